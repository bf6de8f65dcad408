import { isPresent, unique } from '../../../memory/collections.ts';
import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { escapeRegExp, wordsOf } from '../../../memory/text/words.ts';
import { PAST } from '../../shared/context-words.ts';
import { type Claim, type ClaimKind, swapWord } from '../claim.ts';
import { maskCode } from '../clauses.ts';
import { assertionsOf, blockTextOf, type Statement } from '../statements.ts';
import { LIGHT_WORDS } from '../tables/grammar.ts';
import { TOOL_FAMILIES } from '../tables/tools.ts';

/** A name that a rule retires ("use X, not Y", "Y was renamed to X"), or that a memory gives as current. */
interface NameClaim extends Claim {
  readonly name: string;
  readonly fate: 'unwanted' | 'replaced' | 'current' | 'mentioned';
  readonly successor?: string | undefined;
}

/** Code, bold text, an identifier with parts, a path, or a capitalised word inside a sentence. */
const NAME =
  /`([^`]{2,80})`|\*\*([\w./-]{2,40})\*\*|(?<![\w./-])((?:[\w-]+[./_])+[\w-]*\w(?:\(\))?|\w*[a-z][A-Z]\w*(?:\(\))?)|(?<=[\w,:] )([A-Z][a-z]{2,}\w*)/g;
const FILLER = '(?:(?:the|an?|our|old|new|legacy) )*';
const KIND = String.raw`(?: \w+){0,2}?`;
const [OLD, NEW] = ['old', 'next'].map((group) => `${FILLER}§(?<${group}>\\d+)§`);

/** Over a sentence in which each name is written `§n§`. */
const REPLACEMENTS = [
  `${OLD}${KIND},? (?:(?:was|were|is|are|has been|have been|got) )?(?:now )?(?:(?:retired|deprecated|gone|removed|obsolete)[,;]? (?:and )?)?(?:renamed(?: to| as)?|replaced (?:by|with)|superseded by|moved to|merged into|became|now called|now named|now lives in|deprecated in favou?r of) ${NEW}`,
  `${OLD}${KIND} (?:is|are) now ${NEW}`,
  `${OLD}${KIND} (?:is|are|was|were|has been) (?:deprecated|retired|gone|removed|obsolete|dead)\\W+(?:\\w+ ){0,3}?(?:use|it's|call|import|now) ${NEW}`,
  `${NEW}${KIND} (?:replaces|replaced|supersedes|has replaced|took over from) ${OLD}`,
  `(?:renamed|moved|replaced|migrated|switched)(?: from)?:? ${OLD}${KIND} (?:to|with|by|→|->) ${NEW}`,
  `${NEW}${KIND},? \\(?(?:formerly|previously|was|renamed from|used to be)(?: called| named| known as)? ${OLD}`,
  `${OLD}${KIND} (?:is|are) (?:deprecated|retired|obsolete|no longer (?:used|supported))|${OLD?.replace('<old>', '<gone>')} no longer exists`,
].map((source) => new RegExp(source, 'i'));

const BAN =
  /^\W*(?:(?:don't|do not|never) (?:use|call|import)|avoid(?: using)?|stay away from|stop using)?\s*(?:to |from |in |on )?(?:the |an? )?§(\d+)§(?: \w+)?(?: directly| anywhere| any ?more)?\W*$/i;
const IN_USE =
  /\b(?:use[sd]?|using|calls?|run|through|via|from|to|with|raises?|throws?|imports?|extends?|behind|in|is|by|export|set|gets?)\b/i;

function namesIn(text: string): { names: string[]; template: string } {
  const names: string[] = [];
  const template = text.replace(
    NAME,
    (_, ...groups: (string | undefined)[]) => `§${names.push(groups.slice(0, 4).find(isPresent) ?? '') - 1}§`,
  );
  // A sentence's first word may be a name too, if it is no ordinary opening.
  return {
    names,
    template: template.replace(/^[A-Z][a-z]{2,}(?= (?:replace[sd]|supersedes|is|was|has)\b)/, (name) =>
      STOP_WORDS.has(name.toLowerCase()) ? name : `§${names.push(name) - 1}§`,
    ),
  };
}

/** The table knows their jobs and namesakes, so they are left to it. */
const TOOL_NAMES = new Set(TOOL_FAMILIES.flatMap(({ tools }) => tools.replaceAll('?', '').split(/[ |]/)));

const bare = (name: string): string => name.replace(/\(\)$|\/$/, '').replace(/^\.\//, '');
const keyOfName = (name: string): string => wordsOf(name).at(-1) ?? name;
const nameIn = (text: string, name: string): number =>
  text.search(new RegExp(`(?<![\\w-])${escapeRegExp(bare(name))}(?![\\w-]|\\.\\w)`));

function retiredBy(statement: Statement): NameClaim[] {
  const claim = (name: string | undefined, fate: NameClaim['fate'], successor: string | undefined): NameClaim[] =>
    name && name !== successor && /\p{L}{2}/u.test(name)
      ? [{ statement, keys: [keyOfName(name)], name, fate, successor }]
      : [];
  const { names, template } = namesIn(statement.text);
  const replaced = REPLACEMENTS.map((pattern) => pattern.exec(template)?.groups).find(isPresent);
  if (replaced) return claim(names[Number(replaced.old ?? replaced.gone)], 'replaced', names[Number(replaced.next)]);
  if (!statement.holdsNow) return [];
  // The first word of a contrast is in the middle of its sentence, so a capital there marks a name.
  const clauses = assertionsOf(statement).map((clause) => ({
    clause,
    ...namesIn(`${clause.role === 'contrast' ? ' a ' : '   '}${clause.text}`),
  }));
  const wanted = clauses.find(({ clause, names: own }) => !clause.isNegative && own.length > 0)?.names[0];
  return clauses.flatMap(({ clause, names: own, template: shape }) => {
    const banned =
      clause.isNegative && clause.role !== 'lacking' ? own[Number(BAN.exec(shape.slice(3))?.[1])] : undefined;
    // A plain word is a name to retire only where the rule says what takes its place.
    return banned && !TOOL_NAMES.has(banned.toLowerCase()) && (wanted || /[^a-z]/.test(banned))
      ? claim(banned, 'unwanted', wanted)
      : own.flatMap((name) => (clause.isNegative ? [] : claim(name, 'current', undefined)));
  });
}

function isGivenAsCurrent({ statement }: NameClaim, { name, fate, successor, statement: rule }: NameClaim): boolean {
  const clause = statement.clauses.find(({ text }) => nameIn(text, name) >= 0);
  if (
    !clause ||
    clause.isNegative ||
    clause.role === 'exception' ||
    (successor &&
      nameIn(blockTextOf(statement), successor) >= 0 &&
      !statement.clauses.some((one) => one.isNegative && nameIn(one.text, successor) >= 0))
  )
    return false;
  if (fate === 'replaced') return !PAST.test(maskCode(statement.text));
  // A word that the rule puts in backticks is that name only in backticks.
  const mustBeCode =
    /^[A-Za-z][a-z]*$/.test(name) &&
    (rule.text.includes(`\`${name}\``) || LIGHT_WORDS.has(name) || STOP_WORDS.has(name));
  const isWrittenAsName = !mustBeCode || clause.text.includes(`\`${name}\``);
  return (
    clause.role === 'main' && isWrittenAsName && (IN_USE.test(maskCode(clause.text)) || statement.block.kind === 'code')
  );
}

export const nameKind: ClaimKind<NameClaim> = {
  read: (statement, side) =>
    side === 'rule'
      ? retiredBy(statement)
      : statement.holdsNow
        ? [{ statement, keys: unique(wordsOf(statement.text)), name: '', fate: 'mentioned' }]
        : [],
  clash(rule, memory) {
    const { name, successor, fate } = rule;
    if (fate === 'current' || !isGivenAsCurrent(memory, rule)) return undefined;
    const told =
      fate === 'replaced'
        ? successor
          ? `says that ${successor} has replaced it`
          : 'says that it is retired'
        : successor
          ? `says to use ${successor} instead`
          : 'says not to';
    return {
      why: `This uses ${name}, and the other ${told}.`,
      reword: successor ? swapWord(bare(name), bare(successor)) : undefined,
    };
  },
  supports: (rule, memory) =>
    rule.fate === 'current' && /[^a-z]/.test(rule.name) && nameIn(memory.statement.text, rule.name) >= 0,
  binds: () => false,
};
