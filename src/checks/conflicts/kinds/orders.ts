import { groupBy, perObject, unique } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import { sentenceAt, sentencesOf } from '../../../memory/markdown/sentences.ts';
import type { Span } from '../../../memory/text/spans.ts';
import { stemOf } from '../../../memory/text/terms.ts';
import { wordSet, wordsOf } from '../../../memory/text/words.ts';
import { type Mention, mentionAt, spansOf } from '../mentions.ts';
import type { Kind, Position } from '../position.ts';
import { FIRM, REMARK } from '../wording.ts';

/** What may stand before an order: a label, or the link of an index row. Then its first word, after any "never". */
const OPENING =
  /^(?:\**\[[^\]]*\]\([^)]*\)\**(?: [—–-]+|:) |\**(?:rule|note|important|how to apply)\**:\** )?\**(?:just |please )?(?:(always|never|do not|don['’]t|no need to)\**\s)?(\w+)/i;
const BAN = /never|do not|don['’]t|no need to/gi;
const FILLER = wordSet(
  'a an the any all every each your our ever directly straight automatically here again always new',
);
/** After one of these the order is complete, and what follows only narrows it. */
const NARROWS = wordSet('for in on at to with when whenever after before so and');
const CONDITION = /\b(?:only|if|once|without|approv\w+|permission|ask(?:s|ed)?)\b/i;
const MAX_WORDS = 12;

interface Opening extends Span {
  readonly verb: string;
  /** "always", "never" and the like. */
  readonly adverb: string | undefined;
}

function openingsOf(document: Document, { start, end }: Span): Opening[] {
  const [whole = '', adverb, verb] = OPENING.exec(document.text.slice(start, end)) ?? [];
  const at = start + whole.length;
  return verb ? [{ start: at - verb.length, end: at, verb: verb.toLowerCase(), adverb: adverb?.toLowerCase() }] : [];
}

const isBan = ({ adverb }: Opening): boolean => adverb !== undefined && adverb !== 'always';

const orderAt = ({ text, after }: Mention): string => text + (after.split(REMARK)[0] ?? '');

const firstClauseOf = (order: string): string => /^(?:`[^`]*`|[^,:(])*/.exec(order)?.[0] ?? '';

/** Flags and other code stay whole, and keep their case. */
const wordsIn = (order: string): string[] =>
  order
    .split(/(`[^`]*`)/)
    .flatMap((piece, at) => (at % 2 === 1 ? [piece] : wordsOf(piece).filter((word) => !FILLER.has(word))));

const keyOf = (words: readonly string[]): string =>
  words.map((word) => (word[0] === '`' ? word : stemOf(word))).join(' ');

const topicOf = ([verb, next = '']: readonly string[]): string => `${verb} ${keyOf([next])}`;

const bansIn = perObject((document: Document): Position[] =>
  unique(spansOf(document, BAN).flatMap(({ start }) => sentenceAt(document, start) ?? []))
    .flatMap((sentence) => openingsOf(document, sentence))
    .filter(isBan)
    .flatMap((opening) => {
      const mention = mentionAt(document, opening);
      const compared = mention ? firstClauseOf(orderAt(mention)) : '';
      const words = wordsIn(compared);
      const isVague = words.length < 2 || /^(?:it|this|that|them|these|those|one)$/.test(words[1] ?? '');
      // An order that ends in a colon is about the list that follows it.
      if (!mention || isVague || /:\W*$/.test(mention.after)) return [];
      // Two words, as in "don't open files", take their sense from their place, unless one side is firm.
      const allows = (order: Position): boolean =>
        words.length < 3 && !FIRM.test(mention.before + order.mention.before);
      const about = [compared];
      return [
        {
          mention,
          topic: topicOf(words),
          side: keyOf(words),
          role: 'bans' as const,
          about,
          allows,
          isGeneral: words.length > 2,
        },
      ];
    }),
);

/** "Push to main for small fixes" also orders "push to main". */
function usesAt(mention: Mention, topics: ReadonlySet<string>): Position[] {
  const order = orderAt(mention);
  if (CONDITION.test(order)) return [];
  const isGeneral = FIRM.test(mention.before);
  const words = wordsIn(firstClauseOf(order));
  const topic = topicOf(words);
  if (!topics.has(topic)) return [];
  return words.slice(0, MAX_WORDS).flatMap((_, at) => {
    const next = words[at + 1];
    const isComplete = next === undefined || NARROWS.has(next);
    return isComplete
      ? [{ mention, topic, side: keyOf(words.slice(0, at + 1)), role: 'uses' as const, isGeneral }]
      : [];
  });
}

const verbsOf = perObject((topics: ReadonlySet<string>) => new Set([...topics].map((topic) => topic.split(' ')[0])));

const ordersByVerb = perObject((document: Document) =>
  groupBy(
    sentencesOf(document)
      .flatMap((sentence) => openingsOf(document, sentence))
      .filter((opening) => !isBan(opening)),
    ({ verb }) => verb,
  ),
);

/** "Never x" against "x" or "always x", in the same words. */
export const oppositeOrders: Kind = {
  rulingsIn: bansIn,
  usesIn(document, topics) {
    const verbs = verbsOf(topics);
    return [...ordersByVerb(document)].flatMap(([verb, openings]) =>
      verbs.has(verb)
        ? openings
            .flatMap((opening) => mentionAt(document, opening) ?? [])
            .flatMap((mention) => usesAt(mention, topics))
        : [],
    );
  },
  describe: ({ role, mention }) =>
    `says ${role === 'bans' ? 'not ' : ''}to ${mention.text.toLowerCase()}${mention.after.split(/[.,;:(]\s|[.!]$|\s[—–]/)[0]}`,
};
