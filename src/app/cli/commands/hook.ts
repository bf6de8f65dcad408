import { interruptedNotice } from '../../../actions/write/undo.ts';
import type { Check } from '../../../checks/check.ts';
import { CHECKS } from '../../../checks/list.ts';
import { checkStores, openFindings } from '../../../checks/pipeline.ts';
import { CHECK_IDS } from '../../../checks/selection.ts';
import { Workspace } from '../../../checks/workspace.ts';
import { groupBy } from '../../../memory/collections.ts';
import type { Environment } from '../../../memory/environment.ts';
import { plural } from '../../../memory/text/words.ts';
import type { Call } from '../host.ts';

/** Only the checks' own titles are used, so that no text of a note reaches the session. */
async function noticeFor(env: Environment): Promise<string | undefined> {
  const workspace = await Workspace.open(env, { paths: [], repoOnly: false, checkIds: CHECK_IDS });
  const locations = workspace.locations.filter(({ isCurrent }) => isCurrent);
  const raised = locations.map((location) => workspace.configOf(location).config.severity);
  const canFail = (check: Check): boolean =>
    raised.some((severity) => severity[check.id] === 'error') ||
    (check.severities.includes('error') && check.severities[0] !== 'info');
  const checks = CHECKS.filter((check) => canFail(check) && !check.needs.includes('sessions'));
  const results = await checkStores(workspace, locations, checks);
  const errors = openFindings(results).filter(({ severity }) => severity === 'error');
  const kinds = [...groupBy(errors, ({ check }) => check)].map(
    ([check, { length }]) => `${check.title.toLowerCase()}: ${length}`,
  );
  const found =
    errors.length > 0
      ? `This project’s memory has ${plural(errors.length, 'error')} (${kinds.join(', ')}). Run memtend to review.`
      : undefined;
  return interruptedNotice(env) ?? found;
}

export async function hook({ env, host }: Call): Promise<number> {
  const systemMessage = await noticeFor(env).catch(
    () => 'memtend could not check this project’s memory. Run "memtend check" to see why.',
  );
  if (systemMessage) host.print(`${JSON.stringify({ systemMessage })}\n`);
  return 0;
}
