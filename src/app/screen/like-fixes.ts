import { type Fix, needsValue } from '../../actions/edit.ts';
import { asEditable } from '../../actions/editable.ts';
import { textsAfter } from '../../actions/place.ts';
import { type FileDiff, previewEdits } from '../../actions/preview.ts';
import type { Finding } from '../../checks/check.ts';
import { perObject, unique } from '../../memory/collections.ts';
import { causeOf } from '../../memory/errors.ts';
import type { Store } from '../../memory/stores/store.ts';
import { countWhile } from '../../memory/text/spans.ts';
import { type Batch, type Built, batchOf, type Choice, isRewording } from '../batches.ts';
import { indexSizeOf, measureIn } from './index-load.ts';
import type { State } from './state.ts';

/** Fixes, built and compared with the text. If none is taken, the refusals say why. */
export interface Preview extends Batch {
  readonly diffs: readonly FileDiff[];
}

/** The screen joins like fixes itself, so that a fix for all leaves out what is filtered, skipped or dismissed. */
export const ownFixesOf = perObject((finding: Finding): Fix[] =>
  finding.fixes().filter(({ kind }) => !kind.endsWith('-all')),
);

export const editableOf = perObject((fix: Fix): Fix | undefined => {
  try {
    return asEditable(fix);
  } catch {
    return undefined;
  }
});

/**
 * A finding's fix of the shown kind, unless it has a better one that the user has not passed over. So a correction
 * is not removed along with other rows, and a guess does not ride along with what is proved.
 */
function likeFixOf(shown: Choice, finding: Finding): Fix | undefined {
  const [own, others] = [ownFixesOf(shown.finding), ownFixesOf(finding)];
  const passed = own.slice(0, own.indexOf(shown.fix) + 1).map(({ kind }) => kind);
  const better = others.findIndex(({ kind }) => !passed.includes(kind));
  const fixes = better < 0 ? others : others.slice(0, better);
  const alike = fixes.filter((fix) => fix.kind === shown.fix.kind && needsValue(fix) === needsValue(shown.fix));
  const rank = passed.filter((kind) => kind === shown.fix.kind).length - 1;
  return alike.find(({ title }) => title === shown.fix.title) ?? alike[rank];
}

/** The shown fix, and its like for the other findings. Typed words carry over only as a new name for the same thing. */
export function likeChoices(shown: Choice, findings: readonly Finding[], isTyped: boolean): Choice[] {
  const sharesWords = ({ subject, cause }: Finding): boolean =>
    !isRewording(shown.fix) &&
    cause !== undefined &&
    cause === shown.finding.cause &&
    subject === shown.finding.subject;
  return unique([shown.finding, ...findings]).flatMap((finding) => {
    const fix = finding === shown.finding ? shown.fix : (!isTyped || sharesWords(finding)) && likeFixOf(shown, finding);
    const ready = fix && isTyped ? editableOf(fix) : fix;
    return ready ? [{ finding, fix: ready }] : [];
  });
}

function passesTheCut(store: Store, taken: readonly Built[]): boolean {
  const { index } = store;
  const edits = taken.flatMap(({ patch }) => patch.edits).filter(({ file }) => file === index?.path);
  if (!index || edits.length === 0 || indexSizeOf(store)?.cutLine !== undefined) return false;
  return measureIn(store, index.withText(textsAfter(edits).get(index.path) ?? '')).cutLine !== undefined;
}

/** Each fix keeps its index within the load cut, which many together need not. */
function withinTheCut(batch: Batch, results: State['results']): Batch {
  const stores = unique(batch.taken.map(({ store }) => store.path)).flatMap((path) => results.get(path)?.store ?? []);
  const fits = (count: number): boolean =>
    count < 2 || !stores.some((store) => passesTheCut(store, batch.taken.slice(0, count)));
  if (fits(batch.taken.length)) return batch;
  const count = countWhile([...batch.taken.keys()], (at) => fits(at + 1));
  const refusal = `${batch.taken.length - count} more would take the index past the load cut.`;
  return { ...batchOf(batch.taken.slice(0, count)), refusals: [...batch.refusals, refusal] };
}

export function previewOf(batch: Batch): Preview {
  try {
    return { ...batch, diffs: previewEdits(batch.taken.flatMap(({ patch }) => patch.edits)) };
  } catch (error) {
    return { ...batch, taken: [], diffs: [], refusals: [causeOf(error)] };
  }
}

export function previewChoices(choices: readonly Choice[], value: string | undefined, { results }: State): Preview {
  const batch = batchOf(choices, value);
  return previewOf(value === undefined ? withinTheCut(batch, results) : batch);
}
