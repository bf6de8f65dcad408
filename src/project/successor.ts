import { countShared } from '../memory/collections.ts';
import { definedBy } from './definitions.ts';
import type { Removal } from './removals.ts';

/** In a larger change, two declarations of one form may have nothing to do with each other. */
const FEW_LINES = 6;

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
  const lines = new Set(added.map((line) => line.trim()));
  const isUseRenamed = (next: string): boolean =>
    removed.some(
      (line) =>
        line.trim() !== text.trim() && line.includes(name) && lines.has(line.replaceAll(name, () => next).trim()),
    );
  const old = new Set(removed.map(definedBy));
  const isInItsPlace = (line: string, next: string): boolean =>
    line.trim() === text.replace(name, () => next).trim() && (removed.length <= FEW_LINES || isUseRenamed(next));
  const [only, another] = added.flatMap((line) => {
    const next = definedBy(line);
    return next && !old.has(next) && areAkin(name, next) && isInItsPlace(line, next) ? [next] : [];
  });
  // One that was split has several heirs, and a note may mean any of them.
  const likeness = (next: string | undefined): number => countShared(partsOf(next ?? ''), partsOf(name));
  const isRival = (next: string | undefined): boolean =>
    next !== undefined && next !== only && !old.has(next) && likeness(next) >= likeness(only);
  // The old name with several more words is one special case of it, and the commit may have made others elsewhere.
  const isNarrower = likeness(only) === partsOf(name).size && partsOf(only ?? '').size > partsOf(name).size + 1;
  return another === undefined && !isNarrower && !added.map(definedBy).some(isRival) ? only : undefined;
}

/** Whether the commit also changed what the definition says or does. Git heads a change with the definition that it is in. */
export function wasRewritten(name: string, successor: string, { text, hunk }: Removal): boolean {
  const { removed, added, nextHeading } = hunk();
  const lines = new Set(added.map((line) => line.trim()));
  const below = removed.slice(removed.findIndex((line) => line.trim() === text.trim()) + 1);
  return nextHeading.includes(name) || below.some((line) => !lines.has(line.replaceAll(name, () => successor).trim()));
}
