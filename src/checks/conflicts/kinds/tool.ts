import type { Config } from '../../../memory/config/config.ts';
import { maskCode } from '../../../memory/text/mask-code.ts';
import { wordsOf } from '../../../memory/text/words.ts';
import type { ClaimKind, Clash } from '../claim.ts';
import type { Statement } from '../reading/statements.ts';
import { isBrief } from '../reading/topic.ts';
import type { Word } from '../reading/words.ts';
import { EXCLUSIVE, FIRM } from '../tables/order-words.ts';
import type { Signs } from '../tables/points.ts';
import { REGISTRY_TALK } from '../tables/tool-words.ts';
import { PACKAGE_COMMANDS, type ToolFamily } from '../tables/tools.ts';
import { type ToolClaim, toolReader } from './tool-claims.ts';
import { packageTasksIn, translateCommands } from './tool-commands.ts';

const isInProse = ({ statement, written }: ToolClaim): boolean =>
  maskCode(statement.text).toLowerCase().includes(written.toLowerCase());

/** That the rules run one script with npm does not forbid running another thing with Bun. */
function isOnlyASample(rule: ToolClaim, memory: ToolClaim): boolean {
  const { text } = rule.statement;
  const tasks = packageTasksIn(text);
  if (!PACKAGE_COMMANDS.has(rule.tool.id) || isInProse(rule) || tasks.length === 0 || tasks.includes('install'))
    return false;
  return !FIRM.test(text) && !packageTasksIn(memory.statement.text).some((task) => tasks.includes(task));
}

const isWanted = ({ stance }: ToolClaim): boolean => stance === 'used' || stance === 'named';

const isRival = (rule: ToolClaim, memory: ToolClaim): boolean =>
  (rule.stance === 'used' || (rule.stance === 'named' && isBrief(rule.statement))) &&
  rule.tool.id !== memory.tool.id &&
  (!rule.tool.family.mayCoexist || EXCLUSIVE.test(rule.statement.text)) &&
  !isOnlyASample(rule, memory);

const nameWordsOf = ({ clause, written }: ToolClaim): Word[] =>
  clause.words.filter(({ text }) => text === written.toLowerCase() || wordsOf(written).includes(text));

function signsOf(rule: ToolClaim, memory: ToolClaim): Signs {
  const { text } = memory.statement;
  const [before = ''] = text.split(memory.written);
  const { isAtItsJob } = memory;
  return {
    toolIsRun: memory.isCommand,
    toolAtItsJob: isAtItsJob,
    toolMayBeWord: memory.tool.doubt > 0 && isInProse(memory) && !isAtItsJob,
    talkOfRegistry: isInProse(memory) && REGISTRY_TALK.test(text),
    toolIsOnlyBanned: rule.stance === 'banned',
    toolIsOnlyNamed: memory.stance === 'named',
    ruleOnlyNamesTool: rule.stance === 'named',
    // "It is on npm" names a registry, and "it runs on Bun" a tool.
    toolIsPlace:
      /\b(?:on|to|at) \W?$/.test(before) && !/\b(?:runs?|built|based|stick|switch|rely|relies)\b/i.test(text),
  };
}

/** Rival tools. */
export function toolKind(rivals: Config['rivals']): ClaimKind<ToolClaim> {
  const read = toolReader(rivals);
  const usedIn = (statement: Statement, family: ToolFamily): ToolClaim | undefined =>
    read(statement).find(({ tool, stance }) => tool.family === family && stance === 'used');

  function rulesOut(rule: ToolClaim, memory: ToolClaim): Pick<Clash, 'why'> | undefined {
    const { family, id } = memory.tool;
    const usesAnother = (usedIn(memory.statement, family)?.tool.id ?? id) !== id;
    return rule.stance === 'used' && rule.tool.id === id && usesAnother
      ? { why: `This rules out ${memory.written}, which the other says to use for ${family.job}.` }
      : undefined;
  }

  function defies(rule: ToolClaim, memory: ToolClaim): Omit<Clash, 'ground'> | undefined {
    const { family, id } = memory.tool;
    const wanted = rule.stance === 'named' ? rule : usedIn(rule.statement, family);
    // "The formatter sorts imports, not the linter" does not ban the linter.
    const isOtherJob = !wanted && read(rule.statement).some(({ stance }) => stance === 'used');
    const isBanned = rule.stance === 'banned' && rule.tool.id === id && !isOtherJob;
    // A memory that names both knows of both.
    const namesBoth = read(memory.statement).some(
      ({ tool, stance }) => tool.id === wanted?.tool.id && stance !== 'banned',
    );
    if (!isWanted(memory) || namesBoth || !(isBanned || isRival(rule, memory))) return undefined;
    const told = wanted ? `says ${wanted.written}` : `rules out ${rule.written}`;
    return {
      why: `This uses ${memory.written} for ${family.job}, and the other ${told}.`,
      signs: signsOf(rule, memory),
      reword: wanted && ((text) => translateCommands(text, id, wanted.tool.id, rule.statement.text)),
    };
  }

  return {
    read,
    clash(rule, memory) {
      const clash = memory.stance === 'banned' ? rulesOut(rule, memory) : defies(rule, memory);
      return clash && { ...clash, ground: 'tool', values: [rule, memory].flatMap(nameWordsOf) };
    },
    supports: (rule, memory) =>
      rule.tool.id === memory.tool.id &&
      (memory.stance === 'banned' ? rule.stance === 'banned' : rule.stance === 'used'),
    binds: ({ statement, stance }) =>
      (stance === 'used' || stance === 'banned') &&
      FIRM.test(maskCode(statement.text)) &&
      /^\W*(?:always |never |don't |do not |only )?use\b/i.test(statement.text),
  };
}
