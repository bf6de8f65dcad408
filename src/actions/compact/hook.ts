import { countShared } from '../../memory/collections.ts';
import { splitSentences } from '../../memory/markdown/sentences.ts';
import { codePointLength, squash } from '../../memory/text/lines.ts';
import { hasSecret } from '../../memory/text/secrets.ts';
import type { Span } from '../../memory/text/spans.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { wordsOf } from '../../memory/text/words.ts';
import { replace } from '../build/text-edits.ts';
import { type Compaction, isProved } from './compaction.ts';
import { OPENS_AS_RULE } from './row-words.ts';
import { isCutOff, shorten } from './shorten.ts';

/** With a hook no longer than this, a row's length is its title and file name, which cannot be cut. */
export const FAIR_HOOK = 80;
export const TOPIC_WORDS = 30;
const LEAST_WORDS = 4;

type Keeping = Pick<Compaction, 'index' | 'targets' | 'keeper' | 'reader'>;

/** The words of a row after its pointer, which tell the agent when to open the note. */
export class Hook {
  readonly text: string;
  readonly #keeping: Keeping;
  readonly #span: Span;

  constructor(keeping: Keeping, span: Span) {
    this.#keeping = keeping;
    this.#span = span;
    this.text = squash(keeping.index.slice(span));
  }

  /** Other words in its place. Each of its sentences that they lack is a cut. */
  replacedBy(words: string): Compaction {
    const cuts = splitSentences(this.text)
      .map(({ start, end }) => this.text.slice(start, end))
      .filter((sentence) => !` ${words} `.includes(` ${sentence} `))
      .map((sentence) => ({ text: sentence, sentence }));
    return { ...this.#keeping, edits: [replace(this.#keeping.index, this.#span, words)], cuts, addsWords: true };
  }

  /** The ways to make it a whole phrase of `aim` characters, or at least of `most`. Best first. */
  shortenings(aim: number, most: number): Compaction[] {
    const longest = Math.max(most, FAIR_HOOK);
    const phraseOf = (text: string, rooms: readonly number[]): ReturnType<typeof shorten> | undefined =>
      rooms
        .map((characters) => shorten(text, { characters, words: TOPIC_WORDS }))
        .find(({ kept, isWhole }) => isWhole && codePointLength(kept) <= longest);
    const own = phraseOf(this.text, [Math.max(aim, FAIR_HOOK), longest]);
    const cut = own?.cuts.length && {
      ...this.#keeping,
      edits: [replace(this.#keeping.index, this.#span, own.kept)],
      cuts: own.cuts,
    };
    const description = squash(this.#keeping.targets[0]?.header?.text('description') ?? '');
    const told =
      /\]\(|\[\[|<!--/.test(description) || hasSecret(description) || isCutOff(description)
        ? undefined
        : phraseOf(description, [longest]);
    const described =
      told && wordsOf(told.kept).length >= LEAST_WORDS && told.kept !== own?.kept && this.replacedBy(told.kept);
    if (!cut || !described) return [cut || described].filter((one) => typeof one === 'object');
    // A rule works only where it is loaded, and the row's own start is better than a piece of the description.
    const isLesser = told.cuts.length > 0 || told.kept.length < own.kept.length / 2;
    // A row may lead to one part of a note that its description does not tell of.
    const isOnOtherTopic = countShared(termsOf(told.kept), termsOf(own.kept)) === 0;
    const prefersOwn = isProved(cut) || OPENS_AS_RULE.test(this.text) || isLesser || isOnOtherTopic;
    return prefersOwn ? [cut, described] : [described, cut];
  }
}
