import { compareTwoStrings } from 'string-similarity';
import { addTo, groupBy, perObject } from '../collections.ts';

const SHORTLIST = 24;
/** A run of letters that more names than this share says little, and following it would compare all pairs. */
const MAX_POSTINGS = 200;

/** `phase3` is another thing than `phase11`, however alike. */
const numbersIn = (name: string): string => name.match(/[1-9]\d*(?:[a-z](?![a-z]))?|0(?!\d)/g)?.join() ?? '';

function gramsOf(name: string): Set<string> {
  const padded = ` ${name} `;
  return new Set(Array.from({ length: name.length }, (_, at) => padded.slice(at, at + 3)));
}

const byGramOf = perObject((names: readonly string[]) => {
  const byGram = new Map<string, string[]>();
  for (const name of names) for (const gram of gramsOf(name.toLowerCase())) addTo(byGram, gram, name);
  return byGram;
});

/** Finds the names most like a given one, among those with the same numbers, without scoring every name. */
export class NearestNames {
  readonly #byNumbers: Map<string, string[]>;

  constructor(names: Iterable<string>) {
    this.#byNumbers = groupBy(names, (name) => numbersIn(name.toLowerCase()));
  }

  /** Up to three names, best first, with a likeness (0 to 1) of at least `least`. */
  to(wanted: string, least: number): string[] {
    const lower = wanted.toLowerCase();
    const byGram = byGramOf(this.#byNumbers.get(numbersIn(lower)) ?? []);
    const shared = new Map<string, number>();
    for (const gram of gramsOf(lower)) {
      const names = byGram.get(gram) ?? [];
      if (names.length <= MAX_POSTINGS) for (const name of names) shared.set(name, (shared.get(name) ?? 0) + 1);
    }
    return [...shared]
      .sort((a, b) => b[1] - a[1])
      .slice(0, SHORTLIST)
      .map(([name]) => ({ name, likeness: compareTwoStrings(lower, name.toLowerCase()) }))
      .filter(({ likeness }) => likeness >= least)
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, 3)
      .map(({ name }) => name);
  }
}

/** The end of an error message: the nearest valid word, or else all of them. */
export function didYouMean(written: string, valid: readonly string[]): string {
  const [nearest] = new NearestNames(valid).to(written, 0.25);
  if (nearest) return `Did you mean "${nearest}"?`;
  return valid.length <= 12 ? `Use one of: ${valid.join(', ')}.` : '';
}
