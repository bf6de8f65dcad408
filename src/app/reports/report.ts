import { needsValue } from '../../actions/edit.ts';
import { type Finding, type Place, wholeFile } from '../../checks/check.ts';
import { openFindings, type StoreResult } from '../../checks/pipeline.ts';
import { artifactsOf } from '../../checks/vault/artifacts.ts';
import type { Workspace } from '../../checks/workspace.ts';
import { sum } from '../../memory/collections.ts';
import type { Severity } from '../../memory/config/config.ts';
import type { Environment } from '../../memory/environment.ts';
import { isInside, relativeName, withTilde } from '../../memory/paths.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import { excerpt } from '../../memory/text/display.ts';
import { formatCount, plural } from '../../memory/text/words.ts';

export type Counts = Readonly<Record<Severity, number>>;

/** The one result that every format is made from. */
export interface Report {
  readonly workspace: Workspace;
  readonly results: readonly StoreResult[];
  readonly findings: readonly Finding[];
  readonly dismissed: number;
  readonly counts: Counts;
  readonly result: 'CLEAN' | 'SOFT_ONLY' | 'VIOLATIONS_FOUND';
}

export function countsOf(findings: readonly Finding[]): Counts {
  const counts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

export const describeCounts = ({ error, warning, info }: Counts): string =>
  `${plural(error, 'error')}, ${plural(warning, 'warning')}, ${formatCount(info)} info`;

export const exitCodeOf = ({ error, warning }: Counts, isStrict: boolean): number =>
  error > 0 || (isStrict && warning > 0) ? 1 : 0;

export function reportOf(workspace: Workspace, results: readonly StoreResult[]): Report {
  const findings = openFindings(results);
  const counts = countsOf(findings);
  const result = counts.error > 0 ? 'VIOLATIONS_FOUND' : findings.length > 0 ? 'SOFT_ONLY' : 'CLEAN';
  return {
    workspace,
    results,
    findings,
    counts,
    result,
    dismissed: sum(results.map((one) => one.findings.length)) - findings.length,
  };
}

export function amountRead({
  results,
}: Report): Record<'stores' | 'indexes' | 'notes' | 'lines' | 'artifacts', number> {
  const stores = results.map(({ store }) => store);
  const indexes = sum(stores.map((store) => (store.index ? 1 : 0) + (registryOf(store)?.files.length ?? 0)));
  const documents = stores.flatMap((store) => store.documents);
  return {
    stores: stores.length,
    indexes,
    notes: documents.length - indexes,
    lines: sum(documents.map(({ lineCount }) => lineCount)),
    artifacts: sum(stores.map((store) => artifactsOf(store).length)),
  };
}

export function describeAmount(report: Report): string {
  const { stores, indexes, notes, lines, artifacts } = amountRead(report);
  const ofVaults = artifacts > 0 ? `, with ${plural(artifacts, 'artifact')}` : '';
  return `${plural(indexes, 'index', 'indexes')}, ${plural(notes, 'note')} and ${plural(lines, 'line')} in ${plural(stores, 'store')}${ofVaults}`;
}

/** A place as a terminal or an editor can open it. */
export function placeName({ file, line }: Place, { cwd, home }: Environment): string {
  const name = isInside(cwd, file) && cwd !== home && file !== cwd ? relativeName(cwd, file) : withTilde(file, home);
  return line === null ? name : `${name}:${line}`;
}

/** What could not be checked, in one line a store. */
export const caveatsOf = ({ results, workspace: { env } }: Report): string[] =>
  results.flatMap(({ store, caveats }) =>
    caveats.length > 0 ? `${placeName(wholeFile(store), env)}: ${caveats.join('; ')}.` : [],
  );

/** The message, after the subject unless it names that itself. */
export const headlineOf = ({ subject, message }: Finding): string =>
  message.includes(subject) ? message : `${excerpt(subject, 200).replace(/\.$/, '')}: ${message}`;

export function actionFor(finding: Finding): string {
  const [fix] = finding.fixes();
  if (!fix) return `Needs a hand (${finding.check.id})`;
  return `${fix.title} (${fix.safe ? 'safe' : needsValue(fix) ? 'needs a hand: give --value' : 'look first'}, --id ${finding.id})`;
}

export { explanationOf } from './explanation.ts';

/** The path that a code host knows a file by; undefined outside the repository. */
export function nameInRepository(file: string, { currentProject, env }: Workspace): string | undefined {
  const root = currentProject ?? env.cwd;
  return isInside(root, file) ? relativeName(root, file) : undefined;
}
