import { addTo, perObject, unique } from '../../../memory/collections.ts';
import type { Config } from '../../../memory/config/config.ts';
import type { Span } from '../../../memory/text/spans.ts';
import { anyPhrase, escapeRegExp, wordList } from '../../../memory/text/words.ts';
import { type Claim, type ClaimKind, goesOnAsAnotherName } from '../claim.ts';
import { type Clause, maskCode, subjectTerms } from '../clauses.ts';
import { isUndoing } from '../orders.ts';
import { blockTextOf, type Statement } from '../statements.ts';
import { EXCLUSIVE, FIRM } from '../tables/grammar.ts';
import { PACKAGE_COMMANDS, TOOL_FAMILIES, type ToolFamily } from '../tables/tools.ts';
import { isBrief, specific, termCountOf } from '../topic.ts';
import { packageTasksIn, translateCommands } from './tool-commands.ts';

interface Tool {
  readonly id: string;
  readonly family: ToolFamily;
  /** 1 for a name that is also an everyday word; 2 for one so common that a nearby topic word proves nothing. */
  readonly doubt: number;
}

interface ToolClaim extends Claim {
  readonly tool: Tool;
  readonly written: string;
  readonly stance: 'used' | 'banned' | 'named';
}

/** A sentence this short, on the tool's own job, names it for a purpose. */
const TERSE_TERMS = 8;
const BEFORE_USE =
  /(?:\b(?:use[sd]?|using|reach for|stick to|with|via|into|from|through|runs?|running|in|on|by|as|is|are|a|prefers?|likes?|wants?|always|only|call|invoke|add|pick|choose|an|own|edit)(?: the| a| our)?|^|[:|→=]|->|&&)[\s*`]*(?:\w+\/)?$/i;
const AFTER_USE = /^[`*]*(?: (?:is|only|handles|does|for|to|manages|runs|install|run|add|test|build)\b|:|-)/i;
/** The registry, the company or a file that shares the tool's name. */
const NAMESAKE =
  /^[`*]* ?(?:\\|:[\w`]|trunk|plugin|central|listing|feed|gallery|page|registry|org|downloads?|scope|token|account|badge|hub|index|packages?\b(?! manag)|module|version|publish|audit|view|link|-g\b|(?:install|i|init)(?: -y)? (?:-g|--global|--prefix))/i;
/** "Don't leak SQLite specifics" bans those, not the tool. */
const MODIFIES =
  /^[`*]* (?:specifics|details|internals|types?|errors?|output|logs?|files?|config\w*|syntax|cache|warnings?)\b/i;
const BEFORE_COMMAND = /(?:^`+|&&|\|\|?|;| -m|\b(?:npx|bunx|sudo|exec|run|new|[A-Z_]+=\S*)|\.\/|\bbin\/|\bxargs)\s*$/;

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

/** Whether a mention names the tool at all, and whether as one to use. */
function readMention(
  statement: Statement,
  clause: Clause,
  { start, end }: Span,
  { doubt, family }: Tool,
): 'use' | 'name' | undefined {
  const { text } = clause;
  const [before, written, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const isInCode = maskCode(text)[start] === '§';
  if (
    NAMESAKE.test(isInCode ? after.replace(/^ package\b/, ' ') : after) ||
    /\b(?:(?:publish\w*|listed|available|hosted) (?:to|on)|uv) \W?$/i.test(before)
  )
    return undefined;
  const inSpan = before.slice(before.lastIndexOf('`'));
  const isCommand =
    isInCode && BEFORE_COMMAND.test(inSpan) && (after.startsWith(' ') || inSpan.length > 1 || written.includes(' '));
  if (isCommand) return 'use';
  if (goesOnAsAnotherName(written, after)) return undefined;
  const isAbout = jobWordsOf(family).test(`${statement.frame} ${statement.text.replace(written, '')}`);
  const isAmongRivals = plainNamesOf(family).test(blockTextOf(statement));
  const isProperName = /^[A-Z][a-z]/.test(written) && (/\w\W+$/.test(before) || /^ is (?:how|what|our)\b/.test(after));
  const isRun =
    /\b(?:run(?:ning)?|reach for|stick (?:with|to)|go with) \W?$/i.test(before) ||
    /^ (?:install|add|run)\b/.test(after);
  const isAlone =
    (clause.terms.length === 1 || /^\W*(?:always |never |don't |do not )?(?:use )?\W?\w+\W*$/i.test(text)) &&
    clause.role !== 'aside';
  if (doubt === 1 && (/^[A-Z]{3,}$/.test(written) || !(isAbout || isAmongRivals || isProperName || isRun || isAlone)))
    return undefined;
  if (
    doubt === 2 &&
    !(isAlone && (clause.isNegative || /\buse \W?$/i.test(before))) &&
    !((isInCode || isProperName) && (isAbout || isAlone)) &&
    !/^ library/.test(after) &&
    !(isAbout && /(?:^|\bis )$/.test(before) && /^(?: only)?\W*$/.test(after))
  )
    return undefined;
  const isTerse = termCountOf(statement) <= TERSE_TERMS && !clause.isLabel;
  const isUsed = BEFORE_USE.test(before) || AFTER_USE.test(after) || (isTerse && isAbout);
  // Deep in a long sentence, a tool is more often spoken of than called for.
  return isUsed && (isBrief(statement) || /\buses? \W?$/i.test(before) || statement.clauses[0] === clause)
    ? 'use'
    : 'name';
}

/** That the rules run one script with npm does not forbid running another thing with Bun. */
function isOnlyASample({ statement, tool, written }: ToolClaim, memory: ToolClaim): boolean {
  const tasks = packageTasksIn(statement.text);
  const isInProse = maskCode(statement.text).toLowerCase().includes(written.toLowerCase());
  if (!(tool.id in PACKAGE_COMMANDS) || isInProse || tasks.length === 0 || tasks.includes('install')) return false;
  return !FIRM.test(statement.text) && !packageTasksIn(memory.statement.text).some((task) => tasks.includes(task));
}

/** Rival tools, from the built-in table and the user's own lists. */
export function toolKind(rivals: Config['rivals']): ClaimKind<ToolClaim> {
  const own = rivals.map((names) => ({
    job: 'the same job',
    about: 'use',
    tools: names.map((name) => name.toLowerCase().replace(/[\s?|]+/g, '_')).join(' '),
  }));
  const byName = toolsByName([...own, ...TOOL_FAMILIES]);
  const names = [...byName.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => escapeRegExp(name).replaceAll(' ', '[ _]'));
  const anyWholeName = new RegExp(`\\b(?:${names.join('|')})\\b`, 'gi');
  const anyName = new RegExp(`(?<![\\w@.-])(?=(${names.join('|')})(?![\\w+]|-(?!(?:driven|based)\\b)|[./]\\w))`, 'gi');

  /** "Never keep the lock in SQLite" bans one use of it. */
  function isAboutWholeTool({ text, terms }: Clause, family: ToolFamily): boolean {
    const others = subjectTerms(text.replace(anyWholeName, '')).filter((term) => terms.includes(term));
    const offTheJob = specific(others).filter((term) => !jobWordsOf(family).test(term));
    return others.length <= 3 && offTheJob.length <= (family.mayCoexist || /\binstall\b/.test(text) ? 0 : 1);
  }

  function mentionsIn(statement: Statement, clause: Clause): ToolClaim[] {
    return [...clause.text.matchAll(anyName)].flatMap(({ 1: longest = '', index }) =>
      unique([longest, longest.split(' ')[0] ?? '']).flatMap((written) =>
        (byName.get(written.toLowerCase().replaceAll('_', ' ')) ?? []).flatMap((tool): ToolClaim[] => {
          const mention = readMention(statement, clause, { start: index, end: index + written.length }, tool);
          const asserts =
            statement.holdsNow && !isUndoing(clause.terms) && (clause.role === 'main' || clause.role === 'contrast');
          // "Never run `npm publish` by hand" bans a deed, not the tool.
          const isWholeTool =
            maskCode(clause.text)[index] !== '§' ||
            (clause.text[index - 1] === '`' && /^(?: install| run)?`/.test(clause.text.slice(index + written.length)));
          const isModifier = MODIFIES.test(clause.text.slice(index + written.length));
          const bansTool =
            asserts && clause.isNegative && isWholeTool && !isModifier && isAboutWholeTool(clause, tool.family);
          const usesTool = asserts && !clause.isNegative && mention === 'use';
          const stance = bansTool ? 'banned' : usesTool ? 'used' : 'named';
          return mention
            ? [{ statement, keys: [`${tool.family.job} ${tool.family.tools}`], tool, written, stance }]
            : [];
        }),
      ),
    );
  }

  const read = perObject((statement: Statement): ToolClaim[] =>
    statement.clauses.flatMap((clause) => mentionsIn(statement, clause)),
  );
  const usedIn = (statement: Statement, family: ToolFamily): ToolClaim | undefined =>
    read(statement).find(({ tool, stance }) => tool.family === family && stance === 'used');

  return {
    read,
    clash(rule, memory) {
      const { family, id } = memory.tool;
      const ruleName = rule.written.toLowerCase();
      if (
        memory.stance === 'banned' &&
        rule.stance === 'used' &&
        rule.tool.id === id &&
        (usedIn(memory.statement, family)?.tool.id ?? id) !== id
      ) {
        return { why: `This rules out ${memory.written}, which the other says to use for ${family.job}.` };
      }
      const wanted = usedIn(rule.statement, family);
      // "The formatter sorts imports, not the linter" does not ban the linter.
      const isOtherJob = !wanted && read(rule.statement).some(({ stance }) => stance === 'used');
      const isBanned = rule.stance === 'banned' && rule.tool.id === id && !isOtherJob;
      const isRival =
        rule.stance === 'used' && rule.tool.id !== id && (!family.mayCoexist || EXCLUSIVE.test(rule.statement.text));
      // A memory that names both knows of both.
      const namesBoth = read(memory.statement).some(
        ({ tool, stance }) => tool.id === wanted?.tool.id && stance !== 'banned',
      );
      if (memory.stance !== 'used' || namesBoth || !(isBanned || (isRival && !isOnlyASample(rule, memory))))
        return undefined;
      const told = wanted ? `says ${wanted.written}` : `rules out ${ruleName}`;
      return {
        why: `This uses ${memory.written} for ${family.job}, and the other ${told}.`,
        reword: wanted && ((text) => translateCommands(text, id, wanted.tool.id, rule.statement.text)),
      };
    },
    supports: (rule, memory) =>
      rule.tool.id === memory.tool.id &&
      (memory.stance === 'banned' ? rule.stance === 'banned' : rule.stance === 'used'),
    binds: ({ statement, stance }) =>
      stance !== 'named' &&
      FIRM.test(maskCode(statement.text)) &&
      /^\W*(?:always |never |don't |do not |only )?use\b/i.test(statement.text),
  };
}
