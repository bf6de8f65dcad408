import { SERVICE_HOME } from '../../paths/path-words.ts';
import type { Claim, ClaimKind } from '../claim.ts';
import { subjectTerms } from '../clauses.ts';
import { assertionsOf, blockTextOf, type Statement } from '../statements.ts';
import { isBrief, specific, topicOf } from '../topic.ts';

/** A rule to write `$HOME`, or a memory that spells a home folder out. */
interface HomeClaim extends Claim {
  /** In a memory, the folder that it spells out. In a rule, those that it allows. */
  readonly folders: readonly string[];
  /** A rule on paths at large holds only for what it names, such as "build phases". */
  readonly limitedTo?: readonly string[];
}

const HOME_FOLDER = /(?<![\w.~-])(?:(?:\/var)?\/home|\/Users|[A-Z]:\\Users)[/\\][a-z][\w.-]*\w/gi;
const HOME_VARIABLE =
  /\$\{?HOME\b|\bHOME (?:env|var)|\bUSERPROFILE\b|\$\(HOME\)|\btilde\b|user\.home|(?<!\S)`?~\/?`?(?![\w/])|\bexpanduser|\bhomedir\b|Path\.home/;
const ABOUT_SPELLING =
  /hard-?cod|absolute|literal|relative to|\/home\b|[/\\]Users\b|home (?:dir|folder|path)|my home|user ?name|\bpaths\b|portab/i;

const TIED_TO_A_MACHINE = /\b(?:absolute|(?:machine|user|host)[ -]specific|hard-?cod\w+|spell\w*|bake\w*)\b/i;
const PATH_TERMS = new Set(
  subjectTerms(
    'path absolute relative root machine hardcode hard-coded spell bake location directory folder home checkout',
  ),
);

const wantsPortablePaths = ({ text, clauses }: Statement): boolean =>
  /\b(?:paths?|locations?|mounts?|home)\b|_HOME\b/i.test(text) &&
  !/\b(?:imports?|links?|urls?|routes?)\b/i.test(text) &&
  clauses.some((clause) =>
    clause.isNegative
      ? TIED_TO_A_MACHINE.test(clause.text)
      : /\b(?:be|are|is|stay) (?:\w+ )?relative\b/.test(clause.text),
  );

function read(statement: Statement, side: 'rule' | 'memory'): HomeClaim[] {
  const { text, holdsNow } = statement;
  const folders = assertionsOf(statement).flatMap((clause) =>
    clause.isNegative ? [] : (clause.text.match(HOME_FOLDER) ?? []),
  );
  const keys = ['home'];
  if (side === 'memory') {
    const own = folders.filter((folder) => !SERVICE_HOME.test(folder));
    return holdsNow &&
      own.length > 0 &&
      !HOME_VARIABLE.test(blockTextOf(statement)) &&
      !/(?<![\w.])(?:ssh|scp|server|remote|container)\b/i.test(text)
      ? [{ statement, keys, folders: own }]
      : [];
  }
  if (statement.block.kind === 'code') return [];
  const forbidsLiterals = statement.clauses.some(
    (clause) =>
      clause.isNegative &&
      /(?:hard-?cod|absolute|literal)\w*.*\b(?:home|users?(?![ -](?!names?|paths?|dir|folder)\w))\b|\buser ?names?\b.*\bpaths?\b|\bhome (?:dir|folder|path)|\/(?:home|Users)\b/i.test(
        clause.text,
      ),
  );
  if (
    (forbidsLiterals && isBrief(statement)) ||
    (HOME_VARIABLE.test(text) && ABOUT_SPELLING.test(blockTextOf(statement)) && holdsNow)
  )
    return [{ statement, keys, folders }];
  if (!holdsNow || !isBrief(statement) || !wantsPortablePaths(statement)) return [];
  const limitedTo = specific(statement.clauses.flatMap(({ terms }) => terms)).filter((term) => !PATH_TERMS.has(term));
  return [{ statement, keys, folders, limitedTo: /\b(?:notes|memory)\b/i.test(text) ? [] : limitedTo }];
}

export const homeKind: ClaimKind<HomeClaim> = {
  read,
  clash(rule, memory) {
    const folder = memory.folders.find((one) => !rule.folders.includes(one));
    const shared = rule.limitedTo?.filter((term) => topicOf(memory.statement).has(term));
    const isInScope = !rule.limitedTo?.length || Boolean(shared?.length);
    return folder && isInScope
      ? {
          why: `This spells out the home folder ${folder}, which the other forbids.`,
          restsOn: shared,
          reword: (text) => text.replaceAll(folder, () => '$HOME'),
        }
      : undefined;
  },
  supports: () => false,
  binds: () => false,
};
