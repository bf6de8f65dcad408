import { wordSet } from '../../../memory/text/words.ts';
import { TOOL_ROWS } from './tool-families.ts';

export interface ToolFamily {
  readonly job: string;
  /** Words that show that a sentence is about this job. A name that is also an everyday word needs one. */
  readonly about: string;
  /** `a|b` are two names of one tool; `?` marks a name that is also an everyday word. */
  readonly tools: string;
  /** Projects often use several of these side by side, so only a ban or an "only" makes them rivals. */
  readonly mayCoexist?: boolean;
}

export const TOOL_FAMILIES: readonly ToolFamily[] = TOOL_ROWS.trim()
  .split(/\n\s*/)
  .map((row) => {
    const [job = '', about = '', tools = '', remark] = row.split('; ');
    return { job, about, tools, mayCoexist: remark !== undefined };
  });

/** Tools that take the same arguments, so that one name can stand in for the other. */
export const DROP_INS = ['docker podman nerdctl', 'terraform tofu', 'npx bunx', 'gofmt gofumpt'].map((names) =>
  names.split(' '),
);

/** In prose, one of these after such a name makes it a command. */
export const SUBCOMMANDS = wordSet('compose run build exec pull push ps logs init plan apply destroy fmt validate');

/** How each JavaScript package manager says the same thing. */
export const PACKAGE_COMMANDS: ReadonlyMap<string, Readonly<Record<string, string>>> = new Map(
  Object.entries({
    npm: { install: 'install', add: 'install', remove: 'uninstall', frozen: 'ci' },
    pnpm: { install: 'install', add: 'add', remove: 'remove', frozen: 'install --frozen-lockfile' },
    yarn: { install: 'install', add: 'add', remove: 'remove', frozen: 'install --frozen-lockfile' },
    bun: { install: 'install', add: 'add', remove: 'remove', frozen: 'install --frozen-lockfile' },
  }),
);
