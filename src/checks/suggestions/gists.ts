import type { Prompt } from '../../agents/activity.ts';
import { addTo, countShared } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { sentencesOf } from '../../memory/markdown/sentences.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { wordsOf } from '../../memory/text/words.ts';
import { EMPHASIS, EMPTY_WORDS, LEAD_IN } from './preference-words.ts';

/** Two wordings are one preference when this share of the shorter one's terms is in the other. */
const SAME_SHARE = 0.75;
/** Of the texts that share a term, so many are compared. One that is alike shares a rarer term too. */
const MAX_COMPARED = 200;
/** "Use pnpm, never npm" holds both a wish and a ban. */
const BOTH_WAYS = /\S, (?:not|never)\b|instead of|rather than/;

/** One preference, and each time that it was said. */
export interface Stated {
  readonly gist: ReadonlySet<string>;
  readonly said: Prompt[];
}

/** What a preference is about, with the term "not" if it is against that. */
function gistOf(text: string): Set<string> {
  const words = text.replaceAll('’', "'").replace(LEAD_IN, '').replace(EMPHASIS, ' ');
  const isAgainst = /^\W*(?:\w+ ){0,3}?(?:don't|do not|never|stop|quit|no|avoid|hate)\b/i.test(words);
  return termsOf(`${isAgainst ? 'not ' : ''}${words.replace(EMPTY_WORDS, ' ')}`);
}

const sharingATerm = <T>(gist: ReadonlySet<string>, byTerm: ReadonlyMap<string, readonly T[]>): T[] =>
  [...gist].flatMap((term) => byTerm.get(term)?.slice(0, MAX_COMPARED) ?? []);

function isAlike(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const size = Math.min(a.size, b.size);
  return a.has('not') === b.has('not') && countShared(a, b) >= Math.max(Math.min(2, size), size * SAME_SHARE);
}

export function mergeAlike(statements: readonly Prompt[]): Stated[] {
  const byTerm = new Map<string, Stated[]>();
  const all: Stated[] = [];
  for (const statement of statements) {
    const gist = gistOf(statement.text);
    const same = sharingATerm(gist, byTerm).find((other) => isAlike(gist, other.gist));
    if (same) same.said.push(statement);
    else {
      const stated = { gist, said: [statement] };
      all.push(stated);
      for (const term of gist) addTo(byTerm, term, stated);
    }
  }
  return all;
}

const topicOf = ({ gist }: Stated): Set<string> => new Set([...gist].filter((term) => term !== 'not'));

const leastShared = (topic: ReadonlySet<string>): number => Math.max(1, topic.size * SAME_SHARE);

/** The preferences that no sentence of these documents says. */
export function notHeldBy(documents: readonly Document[], all: readonly Stated[]): Stated[] {
  const topics = all.map(topicOf);
  // Stemming is slow, so a sentence must first have enough words that start like the terms.
  const starts = new Set(topics.flatMap((topic) => [...topic].map((term) => term.slice(0, 3))));
  const least = topics.reduce((lowest, topic) => Math.min(lowest, leastShared(topic)), Number.POSITIVE_INFINITY);
  const byTerm = new Map<string, { gist: Set<string>; isBothWays: boolean }[]>();
  for (const document of documents) {
    for (const sentence of sentencesOf(document)) {
      const text = document.slice(sentence);
      if (wordsOf(text).filter((word) => starts.has(word.slice(0, 3))).length < least) continue;
      const held = { gist: gistOf(text), isBothWays: BOTH_WAYS.test(text) };
      for (const term of held.gist) addTo(byTerm, term, held);
    }
  }
  return all.filter((stated) => {
    const topic = topicOf(stated);
    return !sharingATerm(topic, byTerm).some(
      ({ gist, isBothWays }) =>
        countShared(topic, gist) >= leastShared(topic) && (isBothWays || gist.has('not') === stated.gist.has('not')),
    );
  });
}
