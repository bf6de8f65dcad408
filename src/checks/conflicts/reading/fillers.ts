import { addTo, once, perObject } from '../../../memory/collections.ts';
import { wordList } from '../../../memory/text/words.ts';
import { ALTERNATIVES, OPPOSITES } from '../tables/alternatives.ts';
import { amountsIn } from './amounts.ts';
import type { Clause } from './clauses.ts';
import type { Filler } from './filler.ts';
import { namesIn, nounsIn } from './names.ts';
import type { Statement } from './statements.ts';
import { tokensOf } from './tokens.ts';

/** A filler, and what its clause says of it. */
export interface Mention extends Filler {
  readonly clause: Clause;
  readonly use: 'chosen' | 'refused' | 'named';
}

const singular = (word: string): string => word.replace(/(?<=\w{3})s$/, '');

const alternativesByFirstWord = once(() => {
  const index = new Map<string | undefined, { family: string; value: string; phrase: string[] }[]>();
  for (const [family, values] of Object.entries({ ...ALTERNATIVES, ...OPPOSITES })) {
    for (const value of wordList(values)) {
      for (const phrase of value.split('|').map((one) => one.split('_').map(singular)))
        addTo(index, phrase[0], { family, value, phrase });
    }
  }
  return index;
});

export const isOpposite = ({ family }: Filler): boolean => family in OPPOSITES;

/** To refuse one of two opposites is to choose the other. */
function turned(filler: Filler): Filler {
  const value = wordList(OPPOSITES[filler.family] ?? '').find((other) => other !== filler.value) ?? '';
  return { ...filler, value, written: `not ${filler.written}` };
}

function alternativesIn({ text, words, isNegative }: Clause): Filler[] {
  const all = tokensOf(text.replace(/\b(?:one|single) ((?:[\w-]+ ){1,3})per\b/i, '$1 one per')).map(
    (token) => token.text,
  );
  const singulars = all.map(singular);
  return singulars.flatMap((first, at) =>
    (alternativesByFirstWord().get(first) ?? [])
      .filter(({ phrase }) => phrase.every((word, step) => word === singulars[at + step]))
      .map(({ family, value, phrase }): Filler => {
        const own = all.slice(at, at + phrase.length);
        return {
          sort: 'word',
          family,
          value,
          written: own.join(' '),
          words: words.filter((word) => own.includes(word.text)),
        };
      })
      .map((filler) => (isNegative && isOpposite(filler) ? turned(filler) : filler)),
  );
}

function useOf(filler: Filler, { role, isNegative, text }: Clause): Mention['use'] {
  if (isOpposite(filler)) return role === 'aside' ? 'named' : 'chosen';
  // "Never more than 5" sets a limit.
  const isLimit = filler.sort === 'amount' && /\b(?:exceed|above|over|past|beyond|than|below)\b/i.test(text);
  if (isNegative && !isLimit) return 'refused';
  return role === 'main' ? 'chosen' : 'named';
}

export const mentionsIn = perObject(({ clauses }: Statement): Mention[] =>
  clauses.flatMap((clause, at) =>
    [...amountsIn(clause), ...namesIn(clause, at === 0), ...alternativesIn(clause), ...nounsIn(clause)].map(
      (filler) => ({ ...filler, clause, use: useOf(filler, clause) }),
    ),
  ),
);

/** "Postgres" is "PostgreSQL", but "Linux" is not `x86_64-unknown-linux-musl`. */
function isShortFor(short: string, long: string): boolean {
  return long.includes(short) && short.length * 2.5 > long.length;
}

/** Twelve months are a year, though not to the day. */
const areNear = (one: number, other: number): boolean => Math.abs(one - other) < 0.02 * one;

export function isSame(one: Filler, other: Filler): boolean {
  if (one.family !== other.family) return false;
  if (one.family === 'duration') return one.value === other.value || areNear(Number(one.value), Number(other.value));
  if (one.sort === 'amount' || one.sort === 'word') return one.value === other.value;
  return isShortFor(one.value, other.value) || isShortFor(other.value, one.value);
}
