import { needsValue } from '../../actions/edit.ts';
import { type Check, type Finding, type Place, wholeFile } from '../../checks/check.ts';
import { openFindings, type StoreResult } from '../../checks/pipeline.ts';
import { artifactsOf } from '../../checks/vault/artifacts.ts';
import type { Workspace } from '../../checks/workspace.ts';
import { groupBy, sum } from '../../memory/collections.ts';
import type { Severity } from '../../memory/config/config.ts';
import type { Environment } from '../../memory/environment.ts';
import { isInside, relativeName, withTilde } from '../../memory/paths.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import { excerpt } from '../../memory/text/display.ts';
import { formatCount, plural } from '../../memory/text/words.ts';
import { reviewHint } from '../review/unreviewed.ts';

export type Counts = Readonly<Record<Severity, number>>;

/** The one result that every format is made from. */
export interface Report {
  readonly workspace: Workspace;
  readonly results: readonly StoreResult[];
  readonly findings: readonly Finding[];
  /** Under `--base`, the ref. Findings that its merge base has too are left out. */
  readonly base?: string | undefined;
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

/** The results for folders of notes. The others are for a project's instruction files, which are no store. */
export const storeResults = ({ results }: Report): StoreResult[] =>
  results.filter(({ store }) => !store.location.holdsInstructions);

export const instructionResults = ({ results }: Report): StoreResult[] =>
  results.filter(({ store }) => store.location.holdsInstructions);

type Amount = 'stores' | 'indexes' | 'notes' | 'lines' | 'artifacts' | 'instructionFiles';

export function amountRead(report: Report): Record<Amount, number> {
  const stores = storeResults(report).map(({ store }) => store);
  const indexes = sum(stores.map((store) => (store.index ? 1 : 0) + (registryOf(store)?.files.length ?? 0)));
  const documents = stores.flatMap((store) => store.documents);
  return {
    stores: stores.length,
    indexes,
    notes: documents.length - indexes,
    lines: sum(documents.map(({ lineCount }) => lineCount)),
    artifacts: sum(stores.map((store) => artifactsOf(store).length)),
    instructionFiles: sum(instructionResults(report).map(({ store }) => store.documents.length)),
  };
}

function describeAmount(report: Report): string {
  const { stores, indexes, notes, lines, artifacts, instructionFiles } = amountRead(report);
  const ofVaults = artifacts > 0 ? `, with ${plural(artifacts, 'artifact')}` : '';
  const ofStores = `${plural(indexes, 'index', 'indexes')}, ${plural(notes, 'note')} and ${plural(lines, 'line')} in ${plural(stores, 'store')}${ofVaults}`;
  const ofInstructions = plural(instructionFiles, 'instruction file');
  return instructionFiles === 0 ? ofStores : stores === 0 ? ofInstructions : `${ofStores}, and ${ofInstructions}`;
}

/** What was read, and then whose the stores are: those of this project, and any other that has a finding. */
export function openingOf(report: Report): string[] {
  const named = storeResults(report).filter(
    ({ store: { location }, findings }) =>
      location.agent && (location.isCurrent || findings.some(({ isDismissed }) => !isDismissed)),
  );
  const placeOfStore = ({ store }: StoreResult): string => placeName(wholeFile(store), report.workspace.env);
  return [
    `Read ${describeAmount(report)}.`,
    ...[...groupBy(named, ({ store }) => store.location.agent)].map(
      ([agent, own]) => `${agent}: ${own.map(placeOfStore).join(', ')}`,
    ),
  ];
}

/** How to get a review, unless the report is on one change. */
export const hintOf = (report: Report): string | undefined =>
  report.base === undefined
    ? reviewHint(
        report.workspace,
        storeResults(report).map(({ store }) => store),
      )
    : undefined;

/** A proposal is an opinion, and is never shown without saying so. */
export const noticeOf = (check: Check): string | undefined => (check.id === 'proposal' ? check.why : undefined);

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

/** All that a format with one line for a finding must say. */
export const annotationOf = (finding: Finding): string =>
  `${headlineOf(finding)} ${noticeOf(finding.check) ?? ''}`.trimEnd();

export function actionFor(finding: Finding): string {
  const [fix] = finding.fixes();
  if (!fix) return `Needs a hand (${finding.check.id})`;
  return `${fix.title} (${fix.safe ? 'safe' : needsValue(fix) ? 'needs a hand: give --value' : 'look first'}, --id ${finding.id})`;
}

/** The path that a code host knows a file by; undefined outside the repository. */
export function nameInRepository(file: string, { currentProject, env }: Workspace): string | undefined {
  const root = currentProject ?? env.cwd;
  return isInside(root, file) ? relativeName(root, file) : undefined;
}
