import { wordList } from '../../../memory/text/words.ts';
import { FILE_ENDINGS, NOT_NAMES } from '../tables/general-words.ts';
import type { Clause } from './clauses.ts';
import type { Filler } from './filler.ts';
import { tokensOf } from './tokens.ts';

const ENDING = String.raw`\.(?:${wordList(FILE_ENDINGS).join('|')})\b`;
const FORMS_IN_PROSE = {
  path: String.raw`[~.]?/?(?:[\w.-]+/)+[\w.-]*\w`,
  file: String.raw`[\w-]+${ENDING}`,
  identifier: String.raw`[a-z]+[A-Z]\w+`,
  locale: String.raw`[a-z]{2}-[A-Z]{2}\b`,
  numbered: String.raw`[A-Za-z]+-?\d(?:[\w.]*\w)?|[a-z]+(?:-[a-z]+)+-\d\b`,
  capitalised: String.raw`[A-Z][\w+#]*(?:[ .-][A-Z][\w+#]*|-[a-z]\b)*`,
};
const NAME = new RegExp(`\`([^\`]+)\`|(?<![\\w/.~-])(${Object.values(FORMS_IN_PROSE).join('|')})`, 'g');
const IS_PATH = new RegExp(String.raw`^\S*/\S*$|^[\w.-]+${ENDING}$`);
const ASSIGNED = /^"?[\w.:$-]+"? ?(?:=|: ) ?["':]?([^\s"']+)["']?$/;
const PROGRAM =
  /^(?:\w+=\S+ |\.\/|vendor\/bin\/|(?:sudo|npx|bundle exec|python3? -m|cargo|mix|git|go|dotnet) )*([a-z][\w.-]*)(?: |$)/;
const AFTER_PREPOSITION =
  /\b(?:by|with|through|via|using|from|in|on|is|are|to|as|under|be)(?: (?:the|an?|our|your|their|its))? ([a-z][a-z.-]*[a-z])\b(?<!ed|ing)/g;

/** The capital that starts a clause makes no name, unless the clause goes on as in "Mimic is the…". */
const withoutOpening = (name: string, clause: string, at: number): string =>
  !/\w/.test(clause.slice(0, at)) &&
  /^[A-Z][a-z]+\b/.test(name) &&
  !/^\W*\w+ (?:is (?:the|our|how|what)|handles|does)\b/.test(clause)
    ? name.replace(/^\w+\W?/, '')
    : name;

/** The names and paths of a clause. A command goes by its program, and a setting by its value. */
export function namesIn({ text, words }: Clause, opensSentence: boolean): Filler[] {
  return [...text.matchAll(NAME)].flatMap(({ 1: code, 2: prose = '', index }): Filler[] => {
    const whole = code ?? (opensSentence ? withoutOpening(prose, text, index) : prose);
    const program = code?.includes(' ') ? PROGRAM.exec(code)?.[1] : undefined;
    const assigned = ASSIGNED.exec(whole)?.[1];
    const written = assigned ?? program ?? whole;
    const value = written.toLowerCase();
    if (!/\p{L}/u.test(written) || /^\d/.test(written) || NOT_NAMES.has(value)) return [];
    const parts = new Set(tokensOf(assigned ?? whole).map((token) => token.text));
    const own = words.filter((word) => parts.has(word.text) && (code === undefined || word.code === code));
    const sort = IS_PATH.test(written) ? 'path' : 'name';
    return [{ sort, family: sort, value, written, words: own }];
  });
}

/** Plain words that may be names: "managed by chezmoi", "on the render thread". */
export const nounsIn = ({ text, words }: Clause): Filler[] =>
  [...text.matchAll(AFTER_PREPOSITION)].flatMap(({ 1: written = '' }): Filler[] => {
    const own = words.filter((word) => word.code === undefined && written.split(/[.-]/).includes(word.text));
    return own.some(({ isTelling }) => isTelling)
      ? [{ sort: 'noun', family: 'name', value: written, written, words: own }]
      : [];
  });
