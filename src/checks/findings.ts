import type { Fix } from '../actions/edit.ts';
import { editsInstructions } from '../actions/fixes.ts';
import { isAccount } from '../claims/records.ts';
import { isSyncedAt, type Standing, standingAt, standingOf } from '../claims/standing.ts';
import { cached, isPresent, once } from '../memory/collections.ts';
import type { Config, Severity } from '../memory/config/config.ts';
import type { Document } from '../memory/document.ts';
import { isInside } from '../memory/paths.ts';
import type { Dismissals } from '../memory/state/dismissals.ts';
import type { Store } from '../memory/stores/store.ts';
import { digest } from '../memory/text/hash.ts';
import { type Check, type Draft, type Finding, keyOf } from './check.ts';
import { isIgnoredInline } from './inline-ignores.ts';

/** One check on one store. */
interface Run {
  readonly store: Store;
  readonly check: Check;
  readonly config: Config;
  readonly dismissals: Dismissals;
}

const ID_LENGTH = 12;
/** Each fix reads and shows its whole line, so without a limit the cost would grow with the square of the line. */
const MOST_FIXES_ON_A_LINE = 30;
const WAITS_ITS_TURN = 'A fix is offered once fewer findings stand on this line.';

/** The last character of a line lies in its block, whatever bullet or indent opens it. */
const endOfLine = (note: Document, line: number | null): number =>
  line === null ? 0 : note.lineSpan(line).start + Math.max(0, note.lineText(line).trimEnd().length - 1);

function isWanted({ file, line }: Draft, { store, check }: Run): boolean {
  const note = store.at(file);
  if (store.ignored.has(file) || (note && isIgnoredInline(note, check.id, line))) return false;
  if (note && check.judgesStatements && isSyncedAt(note, endOfLine(note, line))) return false;
  return store.location.focus?.some((focus) => isInside(focus, file)) ?? true;
}

/** A dead link is a fault in an index wherever it stands, and in a live note also beside finished work. */
function isInRecord(store: Store, note: Document, { line }: Draft, severity: Severity): boolean {
  const here = (): Standing => standingAt(store, note, endOfLine(note, line));
  if (severity !== 'error') return here() !== 'live' || isAccount(store, note);
  return standingOf(store, note) !== 'live' || (note !== store.index && here() === 'log');
}

function severityOf(draft: Draft, { store, check, config }: Run, warned: Set<string>): Severity {
  const level = config.severity[check.id];
  if (level && level !== 'off') return level;
  const severity = draft.severity ?? check.severities[0];
  const note = check.judgesStatements && severity !== 'info' ? store.at(draft.file) : undefined;
  if (note && isInRecord(store, note, draft, severity)) return 'info';
  if (severity === 'warning' && draft.oncePer !== undefined) {
    const group = `${draft.file}\0${draft.oncePer}`;
    if (warned.has(group)) return 'info';
    warned.add(group);
  }
  // Instruction files are written by people, who may have their reasons.
  return store.location.holdsInstructions && severity === 'error' ? 'warning' : severity;
}

function fixesOf(draft: Draft, { store }: Run): Fix[] {
  const fixes = (draft.fixes?.() ?? []).filter(isPresent);
  return store.location.holdsInstructions
    ? fixes.map((fix) => editsInstructions({ ...fix, safe: false }, { path: draft.file }))
    : fixes;
}

/** Applies the rules that hold for every check: what is ignored, how severe it may be, and what may be edited. */
export function toFindings(drafts: readonly Draft[], run: Run): Finding[] {
  const { store, check } = run;
  const repeats = new Map<string, number>();
  const warned = new Set<string>();
  const lineHashes = new Map<string, string>();

  function idOf(key: string, { file, line, endLine }: Draft): string {
    const note = store.at(file);
    const ownLines = (): string =>
      note && line !== null
        ? digest(note.text.slice(note.lineSpan(line).start, note.lineSpan(endLine ?? line).end))
        : '';
    const seed = `${key} ${cached(lineHashes, `${file} ${line} ${endLine}`, ownLines)}`;
    const earlier = repeats.get(seed) ?? 0;
    repeats.set(seed, earlier + 1);
    return digest(store.path, seed, String(earlier)).slice(0, ID_LENGTH);
  }

  const openOnLine = new Map<string, number>();
  function waitsItsTurn({ file, line }: Draft): boolean {
    const earlier = openOnLine.get(`${line} ${file}`) ?? 0;
    openOnLine.set(`${line} ${file}`, earlier + 1);
    return line !== null && earlier >= MOST_FIXES_ON_A_LINE;
  }

  return drafts
    .filter((draft) => isWanted(draft, run))
    .map((draft): Finding => {
      const key = keyOf(check, draft.identity ?? `${draft.file}\0${draft.subject}`);
      const isDismissed = Object.hasOwn(run.dismissals, key);
      const whyNoFix = store.readOnlyAdvice(draft.file) ?? (!isDismissed && waitsItsTurn(draft) && WAITS_ITS_TURN);
      return {
        ...draft,
        id: idOf(key, draft),
        key,
        check,
        severity: severityOf(draft, run, warned),
        store: store.location,
        related: draft.related ?? [],
        evidence: [...(draft.evidence ?? []), ...(whyNoFix ? [whyNoFix] : [])],
        rank: draft.rank ?? 0,
        isDismissed,
        fixes: once(() => (whyNoFix ? [] : fixesOf(draft, run))),
      };
    });
}
