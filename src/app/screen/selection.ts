import { type Fix, needsValue, type Patch } from '../../actions/edit.ts';
import { asEditable } from '../../actions/editable.ts';
import { type FileDiff, previewEdits } from '../../actions/preview.ts';
import { whyOutOfBounds } from '../../actions/write/apply.ts';
import type { Finding } from '../../checks/check.ts';
import { cached, perObject } from '../../memory/collections.ts';
import { causeOf } from '../../memory/errors.ts';
import { type Item, type ListRow, listOf, type Mark, markOf } from './list.ts';
import type { State } from './state.ts';

/** The shown fix, built. With a `problem`, it cannot be applied as it is. */
export interface Preview {
  readonly patch: Patch | undefined;
  readonly diffs: readonly FileDiff[];
  readonly problem: string | undefined;
}

/** What the state's selection stands for. */
export interface Selection {
  readonly row: ListRow | undefined;
  readonly item: Item | undefined;
  readonly mark: Mark | undefined;
  readonly fixes: readonly Fix[];
  readonly fix: Fix | undefined;
  /** Undefined where there is no fix, or the fix still lacks the user's words. */
  readonly preview: Preview | undefined;
}

const previews = perObject((_: Fix) => new Map<string | undefined, Preview>());

export const editableOf = perObject((fix: Fix): Fix | undefined => {
  try {
    return asEditable(fix);
  } catch {
    return undefined;
  }
});

function previewOf({ store }: Finding, fix: Fix, value: string | undefined): Preview | undefined {
  if (needsValue(fix) && (!value?.trim() || value === fix.input?.draft)) return undefined;
  return cached(previews(fix), value, () => {
    try {
      const patch = (value === undefined ? fix : (editableOf(fix) ?? fix)).build(value ?? fix.input?.initial ?? '');
      return { patch, diffs: previewEdits(patch.edits), problem: whyOutOfBounds({ store, patch }) };
    } catch (error) {
      return { patch: undefined, diffs: [], problem: causeOf(error) };
    }
  });
}

export const selectionOf = perObject((state: State): Selection => {
  const { rows, rowOf } = listOf(state);
  const row = rows[rowOf.get(state.selected ?? '') ?? -1];
  const item = row?.kind === 'item' ? row : undefined;
  const mark = item && markOf(state, item);
  const fixes = item && (mark === 'open' || mark === 'skipped') ? item.finding.fixes() : [];
  const fix = fixes[state.fixAt] ?? fixes[0];
  return { row, item, mark, fixes, fix, preview: item && fix && previewOf(item.finding, fix, state.value) };
});
