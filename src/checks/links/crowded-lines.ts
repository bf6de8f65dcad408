import type { Fix } from '../../actions/edit.ts';
import { editFix } from '../../actions/fixes.ts';
import { groupBy } from '../../memory/collections.ts';
import { plural } from '../../memory/text/words.ts';
import type { Draft } from '../check.ts';

const MOST_ON_A_LINE = 8;

export interface LinkDraft extends Draft {
  /** The best fix that changes the link and nothing else, and so can be added to its neighbours'. */
  readonly inPlace: () => Fix | undefined;
}

const fixForLine = (drafts: readonly LinkDraft[]): Fix =>
  editFix('relink', 'Mend or drop all the links on this line', () =>
    drafts.flatMap(({ inPlace }) => inPlace()?.build('').edits ?? []),
  );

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
      fixes: () => [own.some(({ inPlace }) => inPlace()) && fixForLine(own)],
    };
  });
}
