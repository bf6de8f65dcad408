import { SERVICE_HOME } from '../../paths/path-words.ts';
import type { Claim, ClaimKind } from '../claim.ts';
import { assertionsOf, blockTextOf, type Statement } from '../statements.ts';

/** A rule to write `$HOME`, or a memory that spells a home folder out. */
interface HomeClaim extends Claim {
  /** In a memory, the folder that it spells out. In a rule, those that it allows. */
  readonly folders: readonly string[];
}

const HOME_FOLDER = /(?<![\w.~-])(?:(?:\/var)?\/home|\/Users|[A-Z]:\\Users)[/\\][a-z][\w.-]*\w/gi;
const HOME_VARIABLE =
  /\$\{?HOME\b|\bHOME (?:env|var)|\bUSERPROFILE\b|\$\(HOME\)|\btilde\b|user\.home|(?<!\S)`?~\/?`?(?![\w/])|\bexpanduser|\bhomedir\b|Path\.home/;
const ABOUT_SPELLING =
  /hard-?cod|absolute|literal|relative to|\/home\b|\/Users\b|home (?:dir|folder|path)|my home|user ?name|\bpaths\b|portab/i;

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
      !/\b(?:ssh|scp|server|remote|container)\b/i.test(text)
      ? [{ statement, keys, folders: own }]
      : [];
  }
  const forbidsLiterals = statement.clauses.some(
    (clause) =>
      clause.isNegative &&
      /(?:hard-?cod|absolute|literal)\w*.*\b(?:home|users?)\b|\buser ?names?\b.*\bpaths?\b|\bhome (?:dir|folder|path)|\/(?:home|Users)\b/i.test(
        clause.text,
      ),
  );
  return forbidsLiterals || (HOME_VARIABLE.test(text) && ABOUT_SPELLING.test(blockTextOf(statement)) && holdsNow)
    ? [{ statement, keys, folders }]
    : [];
}

export const homeKind: ClaimKind<HomeClaim> = {
  read,
  clash(rule, memory) {
    const folder = memory.folders.find((one) => !rule.folders.includes(one));
    return folder
      ? {
          why: `This spells out the home folder ${folder}, which the other forbids.`,
          reword: (text) => text.replaceAll(folder, () => '$HOME'),
        }
      : undefined;
  },
  supports: () => false,
  binds: () => false,
};
