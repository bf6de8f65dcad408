import type { Fix } from '../../actions/edit.ts';
import { groupBy } from '../../memory/collections.ts';
import { plural } from '../../memory/text/words.ts';
import type { Draft } from '../check.ts';

const MOST_ON_A_LINE = 8;

function fixForLine(drafts: readonly Draft[]): Fix {
  // Only a fix that changes its link and nothing else can be added to its neighbours'.
  const own = (draft: Draft): Fix[] =>
    (draft.fixes?.() ?? []).flatMap((fix) => (fix && /^(?:retarget|unlink)$/.test(fix.kind) ? fix : [])).slice(0, 1);
  return {
    kind: 'relink',
    title: 'Mend or drop all the links on this line',
    safe: false,
    build: () => ({ edits: drafts.flatMap(own).flatMap((fix) => fix.build('').edits) }),
  };
}

/** Each finding shows its line, so many on one line become one: else a report grows with the square of the line. */
export function oneForCrowdedLines(drafts: readonly Draft[]): Draft[] {
  return [...groupBy(drafts, ({ file, line }) => `${line} ${file}`).values()].flatMap((own) => {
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
      fixes: () => [fixForLine(own)],
    };
  });
}
