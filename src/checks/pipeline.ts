import { symbolsOf } from '../claims/symbols.ts';
import { compareText, groupBy } from '../memory/collections.ts';
import { SEVERITIES } from '../memory/config/config.ts';
import { causeOf, UserError } from '../memory/errors.ts';
import { isInside } from '../memory/paths.ts';
import type { Store, StoreLocation } from '../memory/stores/store.ts';
import { didYouMean } from '../memory/text/nearest.ts';
import type { Check, Context, Finding, Need } from './check.ts';
import { toFindings } from './findings.ts';
import { checksNamedIn } from './inline-ignores.ts';
import { CHECKS } from './list.ts';
import { withFixesForAll } from './one-cause.ts';
import { CHECK_IDS, isSlow } from './selection.ts';
import { suppliesFor } from './supplies.ts';
import type { Workspace } from './workspace.ts';

export interface StoreResult {
  readonly store: Store;
  /** Dismissed ones too, marked as such. */
  readonly findings: readonly Finding[];
  readonly caveats: readonly string[];
}

const CHECK_ORDER = new Map(CHECKS.map((check, at) => [check, at]));

export function compareFindings(a: Finding, b: Finding): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    (CHECK_ORDER.get(a.check) ?? 0) - (CHECK_ORDER.get(b.check) ?? 0) ||
    Number(b.store.isCurrent) - Number(a.store.isCurrent) ||
    b.rank - a.rank ||
    compareText(a.file, b.file) ||
    (a.line ?? 0) - (b.line ?? 0)
  );
}

function misspeltIgnores(store: Store): string[] {
  return store.documents.flatMap((note) =>
    checksNamedIn(note)
      .filter((id) => !CHECK_IDS.includes(id))
      .map(
        (id) =>
          `${store.nameOf(note)} ignores "${id}", which is no check (${didYouMean(id, CHECK_IDS) || 'see "memtend explain"'})`,
      ),
  );
}

interface Pacing {
  /** Comes before each check. */
  readonly pause?: () => Promise<void>;
  /** Work on an open finding that the caller would do later, and that can be done while other checks wait for git. */
  readonly prepare?: ((finding: Finding) => unknown) | undefined;
}

export async function checkStore(
  workspace: Workspace,
  store: Store,
  checks: readonly Check[],
  { pause = async () => {}, prepare }: Pacing = {},
): Promise<StoreResult> {
  const { config, mistake } = workspace.configOf(store.location);
  const fitting = checks.filter(({ readsInstructions }) => readsInstructions || !store.location.holdsInstructions);
  const wanted = fitting.filter(({ id }) => config.severity[id] !== 'off');
  const switchedOff = wanted.length === 0 ? fitting.map(({ id }) => `${id} is off in the configuration`) : [];
  const caveats = new Set<string>([
    ...(mistake ? [mistake.replace(/[.?]$/, '')] : []),
    ...switchedOff,
    ...workspace.caveatsOf(store.location),
    ...misspeltIgnores(store),
  ]);
  const context: Context<Need> = {
    ...suppliesFor(store, workspace),
    config,
    caveat: (text) => caveats.add(text),
  };

  async function run(check: Check): Promise<Finding[]> {
    try {
      const drafts = await check.run(store, context);
      return toFindings(drafts, { store, check, config, dismissals: workspace.dismissals });
    } catch (error) {
      if (error instanceof UserError) throw error;
      caveats.add(`${check.id} failed (${causeOf(error)})`);
      return [];
    }
  }

  // Those that ask git start first, so that the others work while they wait.
  let turn = Promise.resolve();
  const nextTurn = (): Promise<void> => {
    turn = turn.then(pause);
    return turn;
  };
  const findings = await Promise.all(
    wanted
      .toSorted((a, b) => Number(isSlow(b)) - Number(isSlow(a)))
      .map(async (check) => {
        await nextTurn();
        const own = await run(check);
        if (prepare && own.length > 0) {
          await nextTurn();
          for (const finding of own) if (!finding.isDismissed) prepare(finding);
        }
        return own;
      }),
  );
  if (wanted.some(({ needs }) => needs.includes('project') || needs.includes('code')))
    for (const reason of context.project?.gitFailures ?? [])
      caveats.add(`git failed (${reason}), so what needed it is not judged`);
  return { store, findings: withFixesForAll(findings.flat().sort(compareFindings)), caveats: [...caveats].sort() };
}

/** Takes up git's answers between two checks, so that its next call need not wait for them all. */
const hearFromGit = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Where the instructions name symbols, or the project holds the notes, the history will be needed. Git lists it while they are parsed. */
function askGitEarly(workspace: Workspace, root: string | undefined, locations: readonly StoreLocation[]): void {
  const namesSymbols = (one: StoreLocation): boolean =>
    one.holdsInstructions === true && workspace.store(one).documents.some((rule) => symbolsOf(rule).length > 0);
  const holdsNotes = locations.some((one) => !one.holdsInstructions && root !== undefined && isInside(root, one.path));
  const project = holdsNotes || locations.some(namesSymbols) ? workspace.project(root) : undefined;
  if (project?.hasGit) void Promise.all([project.history(), project.files()]);
}

export async function checkStores(
  workspace: Workspace,
  locations: readonly StoreLocation[],
  checks: readonly Check[],
  prepare?: Pacing['prepare'],
): Promise<StoreResult[]> {
  const results = new Map<StoreLocation, StoreResult>();
  const check = async (location: StoreLocation): Promise<unknown> =>
    results.set(
      location,
      await checkStore(workspace, workspace.store(location), checks, { pause: hearFromGit, prepare }),
    );
  // A project's stores go together, so that they share its git calls.
  for (const [root, together] of groupBy(locations, ({ project }) => project)) {
    if (checks.some(({ needs }) => needs.includes('code'))) askGitEarly(workspace, root, together);
    await Promise.all(together.map(check));
  }
  return locations.flatMap((location) => results.get(location) ?? []);
}

/** The findings to act on, worst first. */
export const openFindings = (results: readonly StoreResult[]): Finding[] =>
  results
    .flatMap(({ findings }) => findings)
    .filter(({ isDismissed }) => !isDismissed)
    .sort(compareFindings);
