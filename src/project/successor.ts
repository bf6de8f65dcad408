import { countShared, isPresent } from '../memory/collections.ts';
import { definedBy } from './definitions.ts';
import type { Removal } from './removals.ts';

const partsOf = (name: string): Set<string> =>
  new Set(name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g)?.map((part) => part.toLowerCase()));

/** Whether two names have at least half the words of the longer in common. */
export function areAkin(one: string, other: string): boolean {
  const [some, others] = [partsOf(one), partsOf(other)];
  return countShared(some, others) * 2 >= Math.max(some.size, others.size);
}

/** The name that took a definition's place: a kindred one, on a line that is otherwise the same. */
export function successorOf(name: string, { text, hunk }: Removal): string | undefined {
  const { removed, added } = hunk();
  const old = new Set(removed.map(definedBy));
  const [only, another] = added
    .map((line) => {
      const next = definedBy(line);
      return (
        next && !old.has(next) && areAkin(name, next) && line.trim() === text.replace(name, () => next).trim() && next
      );
    })
    .filter(isPresent);
  return another === undefined ? only : undefined;
}
