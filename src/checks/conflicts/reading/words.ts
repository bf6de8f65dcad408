import { unique } from '../../../memory/collections.ts';
import { CODE_MEANINGS, LIGHT_WORDS, PREPOSITIONS } from '../tables/general-words.ts';
import { NOT_UNDONE, OFF_VALUES, PERMITS, RIDDING, SAYS_OFF } from '../tables/negation.ts';
import { type Denial, denialsIn, switchedOffIn } from './denials.ts';
import { isGeneral, isLight, rootOf, termAt, termOf } from './lexicon.ts';
import { type Token, tokensOf } from './tokens.ts';

/** A word that carries some of a clause's subject. */
export interface Word {
  /** Its root, with synonyms made alike. */
  readonly term: string;
  readonly text: string;
  /** It is no general word, such as "handle" or "file". */
  readonly isTelling: boolean;
  /** How much it says of the subject, from 0 to 1. */
  readonly weight: number;
  readonly code: string | undefined;
  readonly isProgram: boolean;
  /** Code, or a capitalised word inside a sentence. */
  readonly isName: boolean;
  /** It is turned round by itself: "unsigned", "non-root", `catchup=False`. */
  readonly isDenied: boolean;
  /** "Services never log tokens in production" has a subject, a point and a circumstance. */
  readonly part: 'subject' | 'point' | 'circumstance';
  /** Words with nothing between them have the same number. */
  readonly phrase: number;
  /** So have the words of one item in "A, B or C". */
  readonly item: number;
}

export interface Wording {
  readonly words: readonly Word[];
  readonly negations: number;
  /** It is about being rid of what it names. */
  readonly rids: boolean;
}

const GENERAL_WEIGHT = 0.3;
const ARGUMENT_WEIGHT = 0.6;
/** The parts of an identifier or a path weigh this much together, at most. */
const NAME_WEIGHT = 1.5;

/** `make`, the 3 in "3 retries" and the B in "rev B" count, however light they look. */
const standsAlone = ({ text, code, parts, inCommand, isCapitalised }: Token): boolean =>
  (code !== undefined && parts === 1 && inCommand !== 'argument') ||
  /^\d$/.test(text) ||
  (isCapitalised && /^[a-hj-z]$/.test(text));

function saysNothing(token: Token): boolean {
  const { text, code, parts, inCommand } = token;
  if (standsAlone(token)) return false;
  if (code !== undefined && (OFF_VALUES.has(text) || text === 'true')) return true;
  const isHalfOfName = code !== undefined && parts === 2 && !inCommand && text.length > 2 && !LIGHT_WORDS.has(text);
  return text === 'non' || (isLight(text) && !isHalfOfName);
}

const weightOfToken = ({ parts, inCommand }: Token, isTelling: boolean): number =>
  (isTelling ? 1 : GENERAL_WEIGHT) *
  (inCommand === 'argument' ? ARGUMENT_WEIGHT : 1) *
  Math.min(1 / Math.sqrt(parts), NAME_WEIGHT / parts);

/** "Unsigned" is "signed", denied. */
const undone = ({ text, code }: Token): string | undefined =>
  code !== undefined || NOT_UNDONE.has(text) ? undefined : /^un(?!der)([a-z]{3,}ed)$/.exec(text)?.[1];

/** Where the subject of a denial ends. In "X is not allowed" nothing follows to be denied, so X is the point. */
function endOfSubject(tokens: readonly Token[], denial: Denial | undefined): number {
  if (denial?.denies !== 'ahead') return 0;
  const rest = tokens.slice(denial.at + denial.length).map(({ text }) => text);
  return rest.slice(0, 4).every(isLight) || rest.some((word) => PERMITS.has(word)) ? 0 : denial.at;
}

/** Such a word is the clause's verb: "delete the branch", "outputs are cleared". */
function ridsAt(tokens: readonly Token[], at: number, first: Word | undefined): boolean {
  const [{ text = '', code, isCapitalised } = {}, previous = ''] = [tokens[at], tokens[at - 1]?.text];
  if (code !== undefined || isCapitalised || !RIDDING.has(text)) return false;
  // "Drop it into the folder" puts it there.
  if (text === 'drop' && tokens.slice(at).some((token) => /^(?:in|into|onto)$/.test(token.text))) return false;
  return text.endsWith('ed')
    ? at >= tokens.length - 2 || /^(?:is|are|be|gets?)$/.test(previous)
    : first?.text === text || /^(?:and|then|just)$/.test(previous);
}

function wordsIn(tokens: readonly Token[], denials: readonly Denial[]): Word[] {
  const roots = tokens.map(({ text }) => rootOf(text));
  const subjectEnd = endOfSubject(
    tokens,
    denials.findLast(({ denies }) => denies !== 'nothing'),
  );
  // In "turn it off with `--no-cache`" the flag only repeats the prose.
  const saysOff = denials.some(({ at, length }) => SAYS_OFF.test(tokens[at + length - 1]?.text ?? ''));
  const words: Word[] = [];
  let [phrase, item, isCircumstance] = [0, 0, false];
  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    const { text, code } = token;
    // The program `git` is no other word for "commit".
    const { value, length } = token.inCommand === 'program' ? { value: rootOf(text), length: 1 } : termAt(roots, at);
    const denial = length === 1 ? denials.find((one) => one.at === at) : undefined;
    if (denial) {
      at += denial.length - 1;
      phrase++;
      isCircumstance &&= denial.denies !== 'ahead';
    } else if (length === 1 && saysNothing(token)) {
      if (code !== undefined) continue;
      phrase++;
      if (/^(?:,|or|nor)$/.test(text) && !isCircumstance) item++;
      isCircumstance ||= PREPOSITIONS.has(text) && words.length > 0 && !denials.some((one) => one.at === at - 1);
    } else {
      const base = undone(token);
      const term = base ? termOf(base) : value;
      const isTelling = !isGeneral(term) || (standsAlone(token) && !/^\d/.test(term));
      const isOff = base !== undefined || (code !== undefined && switchedOffIn(code).includes(text));
      words.push({
        term,
        text,
        isTelling,
        weight: weightOfToken(token, isTelling),
        code,
        isProgram: token.inCommand === 'program',
        isName: code !== undefined || token.isCapitalised,
        isDenied: (isOff && !saysOff) || tokens[at - 1]?.text === 'non',
        part: at < subjectEnd ? 'subject' : isCircumstance ? 'circumstance' : 'point',
        phrase,
        item,
      });
      at += length - 1;
    }
  }
  return words;
}

export function wordingOf(text: string): Wording {
  const tokens = tokensOf(CODE_MEANINGS.reduce((result, [code, meaning]) => result.replace(code, meaning), text));
  const denials = denialsIn(tokens);
  const words = wordsIn(tokens, denials);
  return {
    words,
    negations: denials.filter(({ denies }) => denies !== 'nothing').length,
    rids: tokens.some((_, at) => ridsAt(tokens, at, words[0])),
  };
}

/** A command is an example of how, so its words are not among a text's own. */
export const ownTermsOf = (words: readonly Word[]): string[] =>
  unique(words.filter(({ code }) => !code?.includes(' ')).map(({ term }) => term));

export const subjectTerms = (text: string): string[] => ownTermsOf(wordingOf(text).words);
