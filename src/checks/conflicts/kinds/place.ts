import type { Claim, ClaimKind } from '../claim.ts';
import { termTest } from '../reading/lexicon.ts';
import { assertionsOf, type Statement } from '../reading/statements.ts';
import { among, subjectOf, telling, termCountOf, widerTopicOf } from '../reading/topic.ts';
import { ALL_WORK, INSIDE, NO_BOX, ONLY_THERE, OUTSIDE, PLACE_WORDS, REMOTE, WORK } from '../tables/places.ts';

/** Where some work is done: in an isolated environment, or on the machine itself. */
interface PlaceClaim extends Claim {
  readonly isIsolated: boolean;
  readonly work: readonly string[];
}

const MOST_TERMS = 18;

const saysWhere = termTest(PLACE_WORDS);

function read(statement: Statement): PlaceClaim[] {
  if (!statement.holdsNow || termCountOf(statement) > MOST_TERMS) return [];
  const saysMore = statement.clauses.some(({ isNegative }) => !isNegative);
  const sides = assertionsOf(statement).flatMap(({ text, isNegative }) => {
    // "In the container, with keys from the host" names both places.
    if (/\b(?:forwarded|mounted|copied|shared) from\b/i.test(text)) return [];
    if (OUTSIDE.test(text)) return [isNegative];
    // "Going through the container is slow" is a remark on the place that was not chosen.
    if (/^\W*(?:\w+(?<!th)ing|the \w+ (?:takes|is))\b/.test(text)) return [];
    if (INSIDE.test(text) || (REMOTE.test(text) && ONLY_THERE.test(statement.text))) return [!isNegative];
    return isNegative && saysMore && NO_BOX.test(text) ? [false] : [];
  });
  const [isIsolated] = sides;
  if (isIsolated === undefined || sides.includes(!isIsolated)) return [];
  const work = Object.keys(WORK).filter((name) => WORK[name]?.test(statement.text));
  return [
    {
      statement,
      keys: ['place'],
      isIsolated,
      work: ALL_WORK.test(statement.text) ? Object.keys(WORK).filter((name) => name !== 'git') : work,
    },
  ];
}

const sharedWork = (a: PlaceClaim, b: PlaceClaim): string | undefined => a.work.find((work) => b.work.includes(work));
const placeName = ({ isIsolated }: PlaceClaim): string =>
  isIsolated ? 'in a container or another environment' : 'on the host';

export const placeKind: ClaimKind<PlaceClaim> = {
  read,
  clash(rule, memory) {
    if (rule.isIsolated === memory.isIsolated) return undefined;
    const work = sharedWork(rule, memory);
    const done = telling(subjectOf(rule.statement)).filter(({ term }) => !saysWhere(term));
    if (work === undefined && among(done, widerTopicOf(memory.statement)).length === 0) return undefined;
    return {
      ground: 'place',
      why: `This puts ${work ?? 'the same work'} ${placeName(memory)}, and the other ${placeName(rule)}.`,
      values: [rule, memory].flatMap(({ statement }) => subjectOf(statement).filter(({ term }) => saysWhere(term))),
    };
  },
  supports: (rule, memory) => rule.isIsolated === memory.isIsolated && sharedWork(rule, memory) !== undefined,
  binds: ({ statement }) => /^\W*(?:always|never)\b/i.test(statement.text),
};
