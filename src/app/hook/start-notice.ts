import { forgetSecrets } from '../../actions/write/forget-secrets.ts';
import { interruptedNotice } from '../../actions/write/undo.ts';
import { claudeCode } from '../../agents/claude-code/claude-code.ts';
import type { Check } from '../../checks/check.ts';
import { CHECKS } from '../../checks/list.ts';
import { checkStores, openFindings } from '../../checks/pipeline.ts';
import { lostMemory } from '../../checks/recovery/lost-memory.ts';
import { CHECK_IDS } from '../../checks/selection.ts';
import { Workspace } from '../../checks/workspace.ts';
import { groupBy, isPresent } from '../../memory/collections.ts';
import type { Environment } from '../../memory/environment.ts';
import { plural } from '../../memory/text/words.ts';

/** One line for the user on the memory that this session loads. It holds no text of a note. */
export async function startNotice(env: Environment): Promise<string | undefined> {
  forgetSecrets(env);
  const workspace = await Workspace.open(env, { paths: [], repoOnly: false, currentOnly: true, checkIds: CHECK_IDS });
  const loaded = workspace.locations.filter(
    ({ isCurrent, isSwitchedOff, agent = claudeCode.name }) => isCurrent && !isSwitchedOff && agent === claudeCode.name,
  );
  const raised = loaded.map((location) => workspace.configOf(location).config.severity);
  const canFail = (check: Check): boolean =>
    raised.some((severity) => severity[check.id] === 'error') ||
    (check.severities.includes('error') && check.severities[0] !== 'info');
  const checks = CHECKS.filter(
    (check) => check === lostMemory || (canFail(check) && !check.needs.includes('sessions')),
  );
  const findings = openFindings(await checkStores(workspace, loaded, checks));
  const lost = findings.filter(({ check }) => check === lostMemory);
  const errors = findings.filter(({ check, severity }) => severity === 'error' && check !== lostMemory);
  const kinds = [...groupBy(errors, ({ check }) => check)].map(
    ([check, { length }]) => `${check.title.toLowerCase()}: ${length}`,
  );
  const faults = [
    errors.length > 0 && `has ${plural(errors.length, 'error')} (${kinds.join(', ')})`,
    lost.length > 0 && `has lost text from ${plural(lost.length, 'file')}, which can be restored`,
  ].filter(isPresent);
  const found = faults.length > 0 ? `This project’s memory ${faults.join(' and ')}. Run memtend to review.` : undefined;
  return interruptedNotice(env) ?? found;
}
