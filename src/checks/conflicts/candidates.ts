import { perObject } from '../../memory/collections.ts';
import type { Config } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import { type Passage, passagesOf } from '../../memory/markdown/passages.ts';
import { STOP_WORDS } from '../../memory/text/stop-words.ts';
import { vocabulary } from '../../memory/text/vocabulary.ts';
import { wordList, wordsOf } from '../../memory/text/words.ts';
import { KINDRED_WORDS, OWN_CUES } from './tables/cues.ts';
import { SYNONYMS } from './tables/synonyms.ts';
import { TOOL_FAMILIES } from './tables/tools.ts';

/** Inflections of a word share this many letters. */
const PREFIX = 4;

const kindredGroups = perObject((rivals: Config['rivals']): string[][] => [
  ...SYNONYMS.map((phrases) =>
    phrases.map((phrase) => phrase.split(' ').reduce((a, b) => (b.length > a.length ? b : a))),
  ),
  ...KINDRED_WORDS.trim().split('\n').map(wordList),
  ...TOOL_FAMILIES.map(({ tools }) => tools.replace(/[?]|[-_.][\w.-]*/g, '').split(/[ |]/)),
  ...rivals.map((names) => wordsOf(names.join(' '))),
]);

function cueTestFor(rules: readonly Document[], { rivals }: Config): (id: number) => boolean {
  const ruleWords = new Set(rules.flatMap(({ text }) => wordsOf(text.replace(/['’]s\b/g, ''))));
  const kindred = new Set(
    kindredGroups(rivals)
      .filter((group) => group.some((word) => ruleWords.has(word) || ruleWords.has(`${word}s`)))
      .flatMap((group) => group.flatMap((word) => [word, `${word}s`])),
  );
  const isCode = (word: string): boolean => rules.some(({ text }) => text.includes(`\`${word}\``));
  const prefixes = new Set(
    [...ruleWords]
      .filter((word) => !(STOP_WORDS.has(word) && !isCode(word)) && !OWN_CUES.has(word) && word !== 'use')
      .map((word) => word.slice(0, PREFIX)),
  );
  return vocabulary.memo((word) => OWN_CUES.has(word) || kindred.has(word) || prefixes.has(word.slice(0, PREFIX)));
}

/** The sentences that could clash with anything. Reading one costs far more than this look at its words. */
export function candidatesIn(notes: readonly Document[], rules: readonly Document[], config: Config): Passage[] {
  const isCue = cueTestFor(rules, config);
  return notes.flatMap((note) =>
    passagesOf(note).filter(({ block, ids }) => !block.quoted && block.kind !== 'heading' && ids.some(isCue)),
  );
}
