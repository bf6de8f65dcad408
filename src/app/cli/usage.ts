export const FORMATS = ['text', 'summary', 'json', 'markdown', 'sarif', 'github'] as const;

/** The parser, the help and the docs all read these two tables. */
export const FLAGS = {
  format: { type: 'string', value: 'NAME', help: `${FORMATS.join(', ')} (health: text, json)` },
  output: { type: 'string', value: 'FILE', help: 'write the report to a file' },
  only: { type: 'string', multiple: true, value: 'IDS', help: 'run only these checks, with commas between them' },
  skip: { type: 'string', multiple: true, value: 'IDS', help: 'leave these checks out' },
  since: {
    type: 'string',
    value: 'WHEN',
    help: 'read transcripts this far back: 14, 14d, 2w or a date (default 7 days)',
  },
  strict: { type: 'boolean', help: 'warnings fail too, and a vault’s seeds need the literal "Activation:"' },
  quiet: { type: 'boolean', short: 'q', help: 'print only the findings and the result' },
  repo: { type: 'boolean', help: 'only what this working tree holds, so that every clone agrees' },
  base: { type: 'string', value: 'REF', help: 'only what the changes since the merge base with REF broke' },
  all: { type: 'boolean', help: 'fix: every project’s stores; review: reviewed notes too' },
  id: { type: 'string', value: 'ID', help: 'one finding, by its id in the report' },
  choice: { type: 'string', value: 'N', help: 'which of its fixes (default 1)' },
  value: { type: 'string', value: 'TEXT', help: 'the words or the folder that the fix asks for' },
  yes: { type: 'boolean', short: 'y', help: 'apply the diff' },
  list: { type: 'boolean', help: 'show the history' },
  accept: { type: 'boolean', help: 'mark the present state as reviewed' },
  inline: { type: 'boolean', help: 'add the files’ text, masked, for a model with no tools' },
  today: { type: 'string', value: 'DATE', help: 'count ages from this day, as YYYY-MM-DD' },
  help: { type: 'boolean', short: 'h', help: 'show the help' },
  version: { type: 'boolean', short: 'v', help: 'show the version' },
} as const;

export type FlagName = keyof typeof FLAGS;

interface Usage {
  readonly operands: '' | '[path…]' | '[ID]' | '[check]';
  readonly does: string;
  readonly flags: readonly FlagName[];
  /** Lines that its own help adds. */
  readonly more?: readonly string[];
}

const REPORT_FLAGS: readonly FlagName[] = ['format', 'output', 'only', 'skip', 'since', 'strict', 'quiet', 'repo'];

export const COMMON_FLAGS: readonly FlagName[] = ['today', 'help', 'version'];

export const COMMANDS = {
  '': {
    operands: '[path…]',
    does: 'guided cleanup on the screen; with no terminal, the same as check',
    flags: REPORT_FLAGS,
  },
  health: { operands: '[path…]', does: 'a quick table and a status', flags: ['format', 'output', 'strict'] },
  check: { operands: '[path…]', does: 'every check, as a report', flags: [...REPORT_FLAGS, 'base'] },
  fix: {
    operands: '[path…]',
    does: 'print the safe fixes as a diff; --yes applies them',
    flags: ['yes', 'all', 'id', 'choice', 'value', 'only', 'skip', 'since', 'strict', 'repo'],
  },
  undo: { operands: '[ID]', does: 'take back the last change, or the named one', flags: ['list'] },
  changes: {
    operands: '[path…]',
    does: 'what others added, rewrote or deleted since the last review',
    flags: ['accept'],
  },
  review: {
    operands: '[path…]',
    does: 'print a brief that has your agent look for false statements',
    flags: ['all', 'inline'],
    more: [
      'Pipe the brief through your agent, then run "memtend" to confirm or dismiss what it proposes:',
      '  memtend review | claude -p --tools Read,Grep,Glob | memtend propose',
      '  memtend review | codex exec --ephemeral --sandbox read-only - | memtend propose',
      'With the Claude Code plugin, type /memtend:review.',
    ],
  },
  propose: {
    operands: '[path…]',
    does: 'verify the agent’s answer on standard input, and keep its proposals',
    flags: [],
    more: ['Give it the paths that "memtend review" got. Exit codes: 0 all kept; 1 some refused; 2 no answer.'],
  },
  explain: { operands: '[check]', does: 'list the checks, or explain one', flags: [] },
  hook: { operands: '', does: 'answer the Claude Code hook event on standard input', flags: [] },
  mcp: { operands: '[path…]', does: 'serve check, review and propose to an agent, over stdio', flags: [] },
  demo: {
    operands: '',
    does: 'try memtend on a sample home in a temporary folder',
    flags: REPORT_FLAGS.filter((flag) => flag !== 'repo'),
  },
} as const satisfies Record<string, Usage>;

export type CommandName = keyof typeof COMMANDS;

export const usageOf = (name: CommandName): string =>
  ['memtend', name, COMMANDS[name].operands].filter(Boolean).join(' ');

export function spellingOf(name: FlagName): string {
  const flag = FLAGS[name];
  return `${'short' in flag ? `-${flag.short}, ` : ''}--${name}${'value' in flag ? ` ${flag.value}` : ''}`;
}

export function helpFor(command: CommandName): string {
  const row = (left: string, right: string): string => `  ${left.padEnd(25)} ${right}`;
  const options = [...COMMANDS[command].flags, ...COMMON_FLAGS].map((name) => row(spellingOf(name), FLAGS[name].help));
  const { does, more }: Usage = COMMANDS[command];
  if (command !== '')
    return [`${usageOf(command)}: ${does}`, ...(more ? ['', ...more] : []), '', 'Options', ...options, ''].join('\n');
  return [
    'memtend finds what is wrong with a coding agent’s Markdown memory, and makes the small edits that you confirm.',
    '',
    'Commands',
    ...(Object.keys(COMMANDS) as CommandName[]).map((name) => row(usageOf(name), COMMANDS[name].does)),
    '',
    'Options ("memtend fix --help" shows a command’s own)',
    ...options,
    '',
    'A path is a store, a file in one, or a project folder. With none, memtend reads every store that it finds.',
    'Exit codes: 0 no errors; 1 errors found, or a fix or undo refused; 2 bad usage or an unreadable path.',
    '',
  ].join('\n');
}
