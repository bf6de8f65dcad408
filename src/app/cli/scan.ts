import { forgetSecrets } from '../../actions/write/forget-secrets.ts';
import { interruptedNotice } from '../../actions/write/undo.ts';
import { searchedPlaces } from '../../agents/discover.ts';
import type { Check } from '../../checks/check.ts';
import { CHECK_IDS, selectChecks } from '../../checks/selection.ts';
import { Workspace } from '../../checks/workspace.ts';
import type { Config } from '../../memory/config/config.ts';
import { withTilde } from '../../memory/paths.ts';
import { type Line, line } from '../styled.ts';
import { sinceDays } from './arguments.ts';
import { type Call, remark } from './host.ts';

/** What a command line asks to have checked. */
export interface Scan {
  readonly workspace: Workspace;
  readonly checks: readonly Check[];
  readonly isStrict: boolean;
  /** Opens another working tree with the same settings. */
  readonly openAt: (root: string) => Promise<Workspace>;
}

const idsIn = (lists: readonly string[] = []): string[] =>
  lists.flatMap((list) => list.split(',').map((id) => id.trim()));

export async function prepareScan({ env, host, operands, flags }: Call): Promise<Scan> {
  const repoOnly = flags.repo === true;
  const checks = selectChecks({ only: idsIn(flags.only), skip: idsIn(flags.skip), repoOnly });
  const isStrict = flags.strict === true;
  const since = sinceDays(flags.since, env.today);
  const override = (config: Config): Config => ({
    ...config,
    strictActivation: isStrict || config.strictActivation,
    ages: { ...config.ages, transcripts: since ?? config.ages.transcripts },
  });
  const options = { paths: operands, repoOnly, checkIds: CHECK_IDS, override, judgesChange: flags.base !== undefined };
  const workspace = await Workspace.open(env, options);
  if (!repoOnly) forgetSecrets(env);
  const notice = repoOnly ? undefined : interruptedNotice(env);
  if (notice) remark(host, notice);
  for (const text of workspace.remarks) remark(host, text);
  const openAt = (cwd: string): Promise<Workspace> => Workspace.open({ ...env, cwd }, { ...options, paths: [] });
  return { workspace, checks, isStrict, openAt };
}

export function noMemoryLines({ env, operands, flags }: Call): Line[] {
  if (flags.repo) return [line('This working tree holds no memory store.')];
  if (operands.length > 0)
    return [line(`No memory found in ${operands.join(', ')}. To see what memtend does, run "memtend demo".`)];
  return [
    line('No memory found. memtend looked in:'),
    ...searchedPlaces(env).map((place) => line(`  ${withTilde(place, env.home)}`)),
    line('Name a folder of notes to check it, or run "memtend demo" to try memtend on a sample.'),
  ];
}
