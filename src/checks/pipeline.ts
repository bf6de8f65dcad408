import type { Fix } from '../actions/edit.ts';
import { editsInstructions } from '../actions/fixes.ts';
import { cached, compareText, groupBy, isPresent, once } from '../memory/collections.ts';
import { type Config, SEVERITIES, type Severity } from '../memory/config/config.ts';
import { causeOf, UserError } from '../memory/errors.ts';
import { isInside } from '../memory/paths.ts';
import type { Store, StoreLocation } from '../memory/stores/store.ts';
import { digest } from '../memory/text/hash.ts';
import { didYouMean } from '../memory/text/nearest.ts';
import type { Check, Context, Draft, Finding, Need } from './check.ts';
import { keyOf } from './check.ts';
import { checksNamedIn, isIgnoredInline } from './inline-ignores.ts';
import { CHECKS } from './list.ts';
import { CHECK_IDS } from './selection.ts';
import { suppliesFor } from './supplies.ts';
import type { Workspace } from './workspace.ts';

export interface StoreResult {
  readonly store: Store;
  /** Dismissed ones too, marked as such. */
  readonly findings: readonly Finding[];
  readonly caveats: readonly string[];
}

const ID_LENGTH = 12;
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

function isWanted(store: Store, check: Check, { file, line }: Draft): boolean {
  const document = store.at(file);
  if (store.ignored.has(file) || (document && isIgnoredInline(document, check.id, line))) return false;
  return store.location.focus?.some((focus) => isInside(focus, file)) ?? true;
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

/** Instruction files are written by people, who may have their reasons: no error there, and no safe fix. */
function severityOf(store: Store, check: Check, { severity = check.severities[0] }: Draft): Severity {
  return store.location.holdsInstructions && severity === 'error' ? 'warning' : severity;
}

function fixesOf(store: Store, draft: Draft): Fix[] {
  const fixes = (draft.fixes?.() ?? []).filter(isPresent);
  return store.location.holdsInstructions
    ? fixes.map((fix) => editsInstructions({ ...fix, safe: false }, { path: draft.file }))
    : fixes;
}

function toFindings(
  store: Store,
  check: Check,
  drafts: readonly Draft[],
  workspace: Workspace,
  config: Config,
): Finding[] {
  const level = config.severity[check.id];
  const repeats = new Map<string, number>();
  const lineHashes = new Map<string, string>();

  function idOf(key: string, { file, line, endLine }: Draft, text: Store['documents'][number] | undefined): string {
    const ownLines = (): string =>
      text && line !== null
        ? digest(text.text.slice(text.lineSpan(line).start, text.lineSpan(endLine ?? line).end))
        : '';
    const seed = `${key} ${cached(lineHashes, `${file} ${line} ${endLine}`, ownLines)}`;
    const earlier = repeats.get(seed) ?? 0;
    repeats.set(seed, earlier + 1);
    return digest(store.path, seed, String(earlier)).slice(0, ID_LENGTH);
  }

  return drafts.map((draft): Finding => {
    const key = keyOf(check, draft.identity ?? `${draft.file}\0${draft.subject}`);
    return {
      ...draft,
      id: idOf(key, draft, store.at(draft.file)),
      key,
      check,
      severity: level && level !== 'off' ? level : severityOf(store, check, draft),
      store: store.location,
      related: draft.related ?? [],
      evidence: draft.evidence ?? [],
      rank: draft.rank ?? 0,
      isDismissed: Object.hasOwn(workspace.dismissals, key),
      fixes: once(() => fixesOf(store, draft)),
    };
  });
}

export async function checkStore(workspace: Workspace, store: Store, checks: readonly Check[]): Promise<StoreResult> {
  const { config, mistake } = workspace.configOf(store.location);
  const fitting = checks.filter(({ readsInstructions }) => readsInstructions || !store.location.holdsInstructions);
  const wanted = fitting.filter(({ id }) => config.severity[id] !== 'off');
  const switchedOff = wanted.length === 0 ? fitting.map(({ id }) => `${id} is off in the configuration`) : [];
  const caveats = new Set<string>([
    ...(mistake ? [mistake.replace(/[.?]$/, '')] : []),
    ...switchedOff,
    ...misspeltIgnores(store),
  ]);
  const context: Context<Need> = {
    ...suppliesFor(store, workspace, config),
    config,
    caveat: (text) => caveats.add(text),
  };

  async function run(check: Check): Promise<Finding[]> {
    try {
      const drafts = (await check.run(store, context)).filter((draft) => isWanted(store, check, draft));
      return toFindings(store, check, drafts, workspace, config);
    } catch (error) {
      if (error instanceof UserError) throw error;
      caveats.add(`${check.id} failed (${causeOf(error)})`);
      return [];
    }
  }

  // Started together, so that one check works while another waits for git.
  const findings = await Promise.all(wanted.map(run));
  return { store, findings: findings.flat().sort(compareFindings), caveats: [...caveats].sort() };
}

export async function checkStores(
  workspace: Workspace,
  locations: readonly StoreLocation[],
  checks: readonly Check[],
): Promise<StoreResult[]> {
  const results = new Map<StoreLocation, StoreResult>();
  const check = async (location: StoreLocation): Promise<unknown> =>
    results.set(location, await checkStore(workspace, workspace.store(location), checks));
  // A project's stores go together, so that they share its git calls.
  for (const together of groupBy(locations, ({ project }) => project).values()) await Promise.all(together.map(check));
  return locations.flatMap((location) => results.get(location) ?? []);
}

/** The findings to act on, worst first. */
export const openFindings = (results: readonly StoreResult[]): Finding[] =>
  results
    .flatMap(({ findings }) => findings)
    .filter(({ isDismissed }) => !isDismissed)
    .sort(compareFindings);
