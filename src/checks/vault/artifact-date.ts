import { firstDayIn, formatDay } from '../../memory/text/dates.ts';
import { type Check, defineCheck } from '../check.ts';
import { ARTIFACT_CHECK, artifactFaults, IN_A_VAULT } from './artifact-faults.ts';
import { cellFix } from './cell-fixes.ts';

/** A date that names one day beyond doubt, which 10/03/2026 and "March 2026" do not. */
function plainDateIn(text: string): string | undefined {
  const day = /^\W*(?:(?:0?\d|1[0-2])\W){2}20|^\D*20\d\d\D*$/.test(text) ? undefined : firstDayIn(text);
  return day === undefined ? undefined : formatDay(day);
}

export const artifactDate: Check = defineCheck({
  ...ARTIFACT_CHECK,
  id: 'artifact-date',
  title: 'Artifacts with no date',
  finds: 'a vault artifact with no `YYYY-MM-DD` in any cell',
  why: 'Its age cannot be judged.',
  fixes: 'The date that the cell gives in another form, else today. What the cell said is kept beside it.',
  needs: ['dateStamp'],
  example: {
    given: IN_A_VAULT,
    flagged: '| 1 | [E] Pots crack. Fix: dry longer | settled | last spring |',
    spared: '| 1 | [E] Pots crack. Fix: dry longer | settled | 2026-03-10 |',
  },
  run: (store, context) =>
    artifactFaults(
      store,
      context,
      ({ note, row }) => !/\d{4}-\d\d-\d\d/.test(note.slice(row)) && 'It has no date in the form YYYY-MM-DD.',
      (artifact) => cellFix(artifact, 'date', plainDateIn(artifact.cells.date?.text ?? '') ?? context.dateStamp),
    ),
});
