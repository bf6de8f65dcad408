import type { Fix, Replacement } from '../../actions/edit.ts';
import { editFix } from '../../actions/fixes.ts';
import { groupBy } from '../../memory/collections.ts';
import { applySplices } from '../../memory/text/spans.ts';
import { plural } from '../../memory/text/words.ts';
import type { Draft } from '../check.ts';

const MOST_ON_A_LINE = 8;

export interface LinkDraft extends Draft {
  /** The best fix that changes the link and nothing else, and so can be added to its neighbours'. */
  readonly inPlace: () => Fix | undefined;
}

/** As one edit, since each edit costs a look at its whole line. */
function editOfLine(drafts: readonly LinkDraft[]): Replacement[] {
  const edits = drafts
    .flatMap(({ inPlace }) => inPlace()?.build('').edits ?? [])
    .filter((edit) => edit.kind === 'replace')
    .sort((a, b) => a.start - b.start)
    // An image in a link is two links, of which only the outer can change.
    .filter(({ start }, at, all) => start >= (all[at - 1]?.end ?? 0));
  const [first, last] = [edits[0], edits.at(-1)];
  if (!first || !last) return [];
  return [{ ...first, end: last.end, text: applySplices(first.base.slice(0, last.end), edits).slice(first.start) }];
}

/** Each finding shows its line, so many on one line become one: else a report grows with the square of the line. */
export function oneForCrowdedLines(drafts: readonly LinkDraft[]): Draft[] {
  return [...groupBy(drafts, ({ file, line }) => `${line} ${file}`).values()].flatMap((own): Draft | Draft[] => {
    const [first] = own;
    if (!first || own.length <= MOST_ON_A_LINE) return own;
    return {
      ...first,
      message: `${plural(own.length, 'link')} on this line lead nowhere.`,
      evidence: [
        ...own.slice(0, MOST_ON_A_LINE).map(({ message }) => message),
        `and ${own.length - MOST_ON_A_LINE} more`,
      ],
      cause: undefined,
      fixes: () => [
        own.some(({ inPlace }) => inPlace()) &&
          editFix('relink', 'Mend or drop all the links on this line', () => editOfLine(own)),
      ],
    };
  });
}
