import { type Fix, needsValue, type Step as PlanStep } from '../../actions/edit.ts';
import type { Finding } from '../../checks/check.ts';
import { cached, perObject } from '../../memory/collections.ts';
import { isRewording } from '../batches.ts';
import { editableOf, likeChoices, ownFixesOf, type Preview, previewChoices } from './like-fixes.ts';
import { dueAmong, type Item, itemsOf, type ListRow, listOf, type Mark } from './list.ts';
import type { State } from './state.ts';

/** What the state's selection stands for. */
export interface Selection {
  readonly row: ListRow | undefined;
  /** The row's findings that an answer is about. */
  readonly due: readonly Item[];
  readonly mark: Mark | undefined;
  /** The first of those, which the detail shows. A folded group shows none. */
  readonly item: Item | undefined;
  readonly fixes: readonly Fix[];
  /** Of a plan, the form without the steps that were left out. */
  readonly fix: Fix | undefined;
  readonly steps: readonly PlanStep[];
  /** Which of them has the cursor. */
  readonly stepAt: number;
  /** Undefined where there is no fix, or the fix still lacks the user's words. */
  readonly preview: Preview | undefined;
}

const previews = perObject(
  (_: Fix) => new Map<string | undefined, { findings: readonly Finding[]; preview: Preview }>(),
);
const replans = perObject((_: Fix) => new Map<string, Fix>());
const stepsOf = perObject(({ plan }: Fix): readonly PlanStep[] => plan?.steps() ?? []);

function replanned(fix: Fix, leftOut: State['leftOut']): Fix {
  const { plan } = fix;
  return plan && leftOut.size > 0
    ? cached(replans(fix), [...leftOut].sort().join('\0'), () => plan.without(leftOut))
    : fix;
}

/** Kept for as long as the fix is for the same findings, since a cause may have thousands. */
function previewFor(due: readonly Item[], fix: Fix, state: State): Preview | undefined {
  const { value } = state;
  if (needsValue(fix) && (!value?.trim() || value === fix.input?.draft)) return undefined;
  const findings = due.map(({ finding }) => finding);
  const kept = previews(fix).get(value);
  if (kept?.findings.length === findings.length && kept.findings.every((one, at) => one === findings[at]))
    return kept.preview;
  const choices = likeChoices({ finding: findings[0] as Finding, fix }, findings, value !== undefined);
  const preview = previewChoices(choices, value, state);
  previews(fix).set(value, { findings, preview });
  return preview;
}

export const selectionOf = perObject((state: State): Selection => {
  const { rows, rowOf } = listOf(state);
  const row = rows[rowOf.get(state.selected ?? '') ?? -1];
  const { mark, due } = dueAmong(state, itemsOf(row));
  const item = row?.kind === 'group' ? undefined : due[0];
  const fixes = item && (mark === 'open' || mark === 'skipped') ? ownFixesOf(item.finding) : [];
  const chosen = fixes[state.fixAt ?? 0] ?? fixes[0];
  const fix = chosen && replanned(chosen, state.leftOut);
  const preview = fix && previewFor(due, fix, state);
  const steps = fix ? stepsOf(fix) : [];
  const stepAt = Math.max(
    0,
    steps.findIndex(({ id }) => id === state.planStep),
  );
  return { row, due, mark, item, fixes, fix, steps, stepAt, preview };
});

/** What `Y`, `N` and `D` reach: all that the filter leaves, or else the group of the selected row. */
export function reachOf(state: State): readonly Item[] {
  const { rows, items, rowOf } = listOf(state);
  return state.filter.trim() ? items : itemsOf(rows[rowOf.get(selectionOf(state).row?.group ?? '') ?? -1]);
}

/** The shown kind of fix for all in reach, with a count of those that have none like it. A text says why there is none. */
export function likeFixesInReach(state: State): { preview: Preview; unlike: number } | string {
  const { item, fix: shown } = selectionOf(state);
  const findings = dueAmong(state, reachOf(state)).due.map(({ finding }) => finding);
  // A folded group shows no fix, so there it is the first that needs no words.
  const finding = item?.finding ?? findings.find((one) => ownFixesOf(one)[0] && !needsValue(ownFixesOf(one)[0] as Fix));
  const fix = shown ?? (finding && ownFixesOf(finding)[0]);
  if (!finding || !fix) return 'These need a look each. Press space to see them.';
  if (needsValue(fix) || state.value !== undefined)
    return 'Your own words suit one finding only. Tab shows another fix.';
  const choices = likeChoices({ finding, fix }, findings, false);
  const preview = previewChoices(choices, undefined, state);
  return preview.taken.length > 0 ? { preview, unlike: findings.length - choices.length } : (preview.refusals[0] ?? '');
}

export const isProposal = (item: Item | undefined): boolean => item?.finding.check.id === 'proposal';

/** The fix whose words `e` edits: the sentence as it stands, unless a fix was picked or proposes words of its own. */
export function textFixOf({ item, fix, fixes }: Selection, { fixAt, value }: State): Fix | undefined {
  const rewording = fixes.find(isRewording);
  const isPicked = fix?.input !== undefined || fixAt !== undefined || value !== undefined || isProposal(item);
  return fix && !fix.plan && (isPicked || !rewording) && editableOf(fix) ? fix : rewording;
}
