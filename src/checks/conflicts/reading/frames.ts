import { cached, perObject } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import type { Block } from '../../../memory/markdown/outline.ts';
import { squash } from '../../../memory/text/lines.ts';
import { BAN_HEADINGS, CONTRAST_COLUMN, LIST_NOUNS, NOT_A_BAN } from '../tables/negation.ts';
import { type Wording, wordingOf } from './words.ts';

/** What stands over a sentence. */
export interface Frame extends Wording {
  readonly heading: string;
  /** The line that introduces its list or its code. */
  readonly lead: string;
  readonly text: string;
  /** "Things we don't do" bans what follows. Under "Never run these unasked:" that is unclear. */
  readonly bans: 'yes' | 'no' | 'perhaps';
}

const MOST_WORDS_OF_BAN = 5;
const MAX_LENGTH = 200;

function bansOf(line: string): Frame['bans'] {
  const last = line.split(/[.;] /).at(-1) ?? '';
  const { negations, words } = wordingOf(last);
  // "No secrets" has its object already.
  const object = /\b(?:no|not|never|don['’]t|avoid\w*|ban|forbid)\b(.*)/i.exec(last)?.[1] ?? '';
  const hasObject = wordingOf(`a ${object}`).words.some(
    ({ isTelling, part, text }) => isTelling && part === 'point' && !LIST_NOUNS.has(text),
  );
  const isBan = negations % 2 === 1 && !hasObject && words.length <= MOST_WORDS_OF_BAN && !NOT_A_BAN.test(last);
  if (isBan || BAN_HEADINGS.test(last)) return 'yes';
  return negations > 0 ? 'perhaps' : 'no';
}

const framesIn = perObject((_: Document) => new Map<string, Frame>());

export function frameOf(document: Document, block: Block): Frame {
  const { start = 0, end = 0 } = block.lead ?? {};
  const before = document.text.slice(Math.max(start, end - MAX_LENGTH), end);
  const lead = /:\W{0,8}$/.test(before) ? squash(before) : '';
  const over = block.heading?.text.slice(0, MAX_LENGTH) ?? '';
  // A later title is that of a pasted document.
  const heading = block.heading?.depth === 1 && block.heading.start !== 0 ? '' : over;
  const text = `${heading}\n${lead}`;
  return cached(framesIn(document), `${over}\n${text}`, () => ({
    ...wordingOf(text),
    heading,
    lead,
    text,
    bans: bansOf(lead || over),
  }));
}

/** Each row under "| Don't | Do |" names a wrong way beside the right one. */
export const rowsOfContrast = perObject((document: Document): ReadonlySet<Block> => {
  let isContrast = false;
  const rows = document.outline.blocks.filter((block, at, all) => {
    if (block.kind === 'row' && all[at - 1]?.kind !== 'row') isContrast = CONTRAST_COLUMN.test(document.slice(block));
    return block.kind === 'row' && isContrast;
  });
  return new Set(rows);
});
