import { addTo, groupBy, perObject, unique } from '../../../memory/collections.ts';
import type { Config } from '../../../memory/config/config.ts';
import { standsInCode } from '../../../memory/text/mask-code.ts';
import { anyPhrase, wordList } from '../../../memory/text/words.ts';
import { type Claim, goesOnAsAnotherName } from '../claim.ts';
import type { Clause } from '../reading/clauses.ts';
import { isUndoing } from '../reading/orders.ts';
import { neighboursOf, type Statement } from '../reading/statements.ts';
import { isBrief, specific, termCountOf } from '../reading/topic.ts';
import { subjectTerms } from '../reading/words.ts';
import { AFTER_USE, BEFORE_COMMAND, BEFORE_NAMESAKE, BEFORE_USE, MODIFIES, NAMESAKE } from '../tables/tool-words.ts';
import { TOOL_FAMILIES, type ToolFamily } from '../tables/tools.ts';

export interface Tool {
  readonly id: string;
  readonly family: ToolFamily;
  /** 1 for a name that is also an everyday word; 2 for one so common that a nearby topic word proves nothing. */
  readonly doubt: number;
}

export interface ToolClaim extends Claim {
  readonly clause: Clause;
  readonly tool: Tool;
  readonly written: string;
  readonly isCommand: boolean;
  readonly isAtItsJob: boolean;
  /** `named` is in a clause that asserts something else, and `aside` in any other. */
  readonly stance: 'used' | 'banned' | 'named' | 'aside';
}

/** A sentence this short, on the tool's own job, names it for a purpose. */
const TERSE_TERMS = 8;

function toolsByName(families: readonly ToolFamily[]): Map<string, Tool[]> {
  const byName = new Map<string, Tool[]>();
  for (const family of families) {
    for (const names of wordList(family.tools).map((tool) => tool.split('|'))) {
      const id = (names[0] ?? '').replaceAll('?', '');
      for (const name of names)
        addTo(byName, name.replaceAll('?', '').replaceAll('_', ' '), { id, family, doubt: name.split('?').length - 1 });
    }
  }
  return byName;
}

const jobWordsOf = perObject(({ about }: ToolFamily) => new RegExp(`\\b(?:${wordList(about).join('|')})`, 'i'));

/** Beside one of these, a name that is also an everyday word means the tool. */
const plainNamesOf = perObject(({ tools }: ToolFamily) =>
  anyPhrase(
    tools
      .split(/[ |]/)
      .filter((name) => !name.endsWith('?'))
      .join(',') || '§',
  ),
);

/** A tool's name where it stands in a clause. */
interface Sighting {
  readonly statement: Statement;
  readonly clause: Clause;
  readonly before: string;
  readonly written: string;
  readonly after: string;
  readonly isInCode: boolean;
  /** The sentence or its heading speaks of the tool's job. */
  readonly isAtItsJob: boolean;
}

function isCommand({ before, written, after, isInCode }: Sighting): boolean {
  const inSpan = before.slice(before.lastIndexOf('`'));
  return (
    isInCode && BEFORE_COMMAND.test(inSpan) && (after.startsWith(' ') || inSpan.length > 1 || written.includes(' '))
  );
}

const isNamesake = ({ before, after, isInCode }: Sighting): boolean =>
  NAMESAKE.test(isInCode ? after.replace(/^ package\b/, ' ') : after) || BEFORE_NAMESAKE.test(before);

const isProperName = ({ before, written, after }: Sighting): boolean =>
  /^[A-Z][a-z]/.test(written) &&
  (/\w\W+$/.test(before) || /^ (?:only|is (?:how|what|our|the|not)|[a-z]+s(?<!is|as))\b/.test(after));

const isRun = ({ before, after }: Sighting): boolean =>
  /\b(?:run(?:ning)?|reach for|stick (?:with|to)|go with) \W?$/i.test(before) || /^ (?:install|add|run)\b/.test(after);

const isAlone = ({ clause: { terms, text, role } }: Sighting): boolean =>
  role !== 'aside' && (terms.length <= 1 || /^\W*(?:always |never |don't |do not )?(?:use )?\W?\w+\W*$/i.test(text));

/** For a name such as "yarn", almost any hint shows that the tool is meant. */
const isHintedAt = (sighting: Sighting, family: ToolFamily): boolean =>
  !/^[A-Z]{3,}$/.test(sighting.written) &&
  (sighting.isAtItsJob ||
    [isProperName, isRun, isAlone].some((test) => test(sighting)) ||
    neighboursOf(sighting.statement).some(({ text }) => plainNamesOf(family).test(text)));

/** A name such as "make" needs more. */
function isPlainlyMeant(sighting: Sighting): boolean {
  const { before, after, clause, isInCode, isAtItsJob } = sighting;
  const isChosen = /(?:^|\b(?:is|with|from|use|via|by) )$/i.test(before) && /^(?: only| for .*)?\W*$/.test(after);
  return (
    (isAlone(sighting) && (clause.isNegative || /\buse \W?$/i.test(before))) ||
    ((isInCode || isProperName(sighting)) && (isAtItsJob || isAlone(sighting))) ||
    (isAtItsJob && isChosen) ||
    after.startsWith(' library')
  );
}

function isCalledFor({ statement, clause, before, after, isAtItsJob }: Sighting): boolean {
  const isTerse = termCountOf(statement) <= TERSE_TERMS && !clause.isLabel;
  // Deep in a long sentence, a tool is more often spoken of than called for.
  const isUpFront = isBrief(statement) || /\buses? \W?$/i.test(before) || statement.clauses[0] === clause;
  return isUpFront && (BEFORE_USE.test(before) || AFTER_USE.test(after) || (isTerse && isAtItsJob));
}

function sight(statement: Statement, clause: Clause, start: number, written: string, family: ToolFamily): Sighting {
  return {
    statement,
    clause,
    before: clause.text.slice(0, start),
    written,
    after: clause.text.slice(start + written.length),
    isInCode: standsInCode(clause.text, start),
    isAtItsJob: jobWordsOf(family).test(`${statement.frame.text} ${statement.text.replace(written, '')}`),
  };
}

function meansTool(sighting: Sighting, { doubt, family }: Tool): boolean {
  const { written, after } = sighting;
  if (isNamesake(sighting)) return false;
  if (isCommand(sighting)) return true;
  // An identifier such as `aG` is not the program `ag`.
  if (/^[a-z]+[A-Z]$/.test(written) || goesOnAsAnotherName(written, after)) return false;
  return doubt === 0 || (doubt === 1 ? isHintedAt(sighting, family) : isPlainlyMeant(sighting));
}

/** "Never run `npm publish` by hand" bans a deed, not the tool. */
const isWholeTool = ({ before, after, isInCode }: Sighting): boolean =>
  (!isInCode || (before.endsWith('`') && /^(?: install| run)?`/.test(after))) && !MODIFIES.test(after);

/** Where a name may start, and its first word. It may open with `@`, `.` or `./`. */
const WORD = /(?<![\w@.-])(?=((?:@|\.\/?)?[\p{L}\p{N}]+))/gu;
/** After a name, these make it part of a longer one. */
const GOES_ON = /^(?:[\w+]|-(?!(?:driven|based|cli|only|managed|backed)\b)|[./][\w$])/;

/** Makes a search for the longest of some names at each word of a text. */
function nameFinder(names: readonly string[]): (text: string) => { written: string; index: number }[] {
  const byFirstWord = groupBy(
    names.toSorted((a, b) => b.length - a.length),
    (name) => [...name.matchAll(WORD)][0]?.[1] ?? name,
  );
  const standsAt = (text: string, index: number, name: string): boolean =>
    text
      .slice(index, index + name.length)
      .toLowerCase()
      .replaceAll('_', ' ') === name && !GOES_ON.test(text.slice(index + name.length));
  return (text) =>
    [...text.matchAll(WORD)].flatMap(({ 1: word = '', index }) => {
      const name = byFirstWord.get(word.toLowerCase())?.find((one) => standsAt(text, index, one));
      return name ? { written: text.slice(index, index + name.length), index } : [];
    });
}

/** Makes a reader of the tools in a statement, from the built-in table and the user's own lists. */
export function toolReader(rivals: Config['rivals']): (statement: Statement) => ToolClaim[] {
  const own = rivals.map((names) => ({
    job: 'the same job',
    about: 'use',
    tools: names.map((name) => name.toLowerCase().replace(/[\s?|]+/g, '_')).join(' '),
  }));
  const byName = toolsByName([...own, ...TOOL_FAMILIES]);
  const findNames = nameFinder([...byName.keys()]);

  /** "Never keep the lock in SQLite" bans one use of it. */
  function isAboutWholeTool({ text, terms }: Clause, family: ToolFamily): boolean {
    const ofTools = new Set(findNames(text).flatMap(({ written }) => subjectTerms(written)));
    const others = terms.filter((term) => !ofTools.has(term));
    const offTheJob = specific(others).filter((term) => !jobWordsOf(family).test(term));
    return others.length <= 3 && offTheJob.length <= (family.mayCoexist || /\binstall\b/.test(text) ? 0 : 1);
  }

  function stanceOf(sighting: Sighting, family: ToolFamily): ToolClaim['stance'] {
    const { statement, clause } = sighting;
    if (!statement.holdsNow || isUndoing(clause.terms) || (clause.role !== 'main' && clause.role !== 'contrast'))
      return 'aside';
    if (clause.isNegative) return isWholeTool(sighting) && isAboutWholeTool(clause, family) ? 'banned' : 'aside';
    return isCommand(sighting) || isCalledFor(sighting) ? 'used' : 'named';
  }

  function claimsAt(statement: Statement, clause: Clause, start: number, written: string): ToolClaim[] {
    return (byName.get(written.toLowerCase().replaceAll('_', ' ')) ?? []).flatMap((tool) => {
      const { family } = tool;
      const sighting = sight(statement, clause, start, written, family);
      if (!meansTool(sighting, tool)) return [];
      return {
        statement,
        clause,
        keys: [`${family.job} ${family.tools}`],
        tool,
        written,
        stance: stanceOf(sighting, family),
        isCommand: isCommand(sighting),
        isAtItsJob: sighting.isAtItsJob,
      };
    });
  }

  const claimsIn = (statement: Statement, clause: Clause): ToolClaim[] =>
    findNames(clause.text).flatMap(({ written: longest, index }) =>
      unique([longest, longest.split(' ')[0] ?? '']).flatMap((written) => claimsAt(statement, clause, index, written)),
    );

  return perObject((statement: Statement) => statement.clauses.flatMap((clause) => claimsIn(statement, clause)));
}
