// No list of the options that take a password is complete, so everything here asks the opposite: is this plainly none?
// Leaving a suggestion out costs little, and printing a password costs much.
import { onFirstUse } from '../../memory/text/matchers.ts';
import { hasSecret } from '../../memory/text/secrets.ts';
import { STOP_WORDS } from '../../memory/text/stop-words.ts';
import {
  COMMON_ARGUMENTS,
  CREDENTIAL_WORDS,
  NAME_WITH_DIGITS,
  NAMING_OPTIONS,
  programOf,
  TASK_RUNNERS,
  TOOLCHAINS,
} from './command-words.ts';

const WORD = onFirstUse(
  () => /^(?:\p{Lu}{1,16}s?|\p{Lu}{0,4}\p{Ll}{1,20}(?:\p{Lu}{1,4}\p{Ll}{2,20}){0,5}\p{Lu}{0,4}|\p{Lo}+|\d{0,5})$/u,
);
const VARIABLE = /^(?:\$(?:env:)?[A-Z_]+|\$\{\w+\}|%[A-Z_]+%)$/;
const SMALL = /^(?:[a-z]{0,3}|\d{1,3}[a-z]?|v?\d{1,3}(?:\.\d{1,3}){1,3}|\d{2,5}:\d{2,5})$/i;
const PATH =
  /^(?:\.{1,2}|~|\$\w+|[A-Za-z]:|https?:\/)?[\\/]|^\.{1,2}$|^\.env|^[\w@.-]+[\\/]|\.(?:[cm]?[jt]sx?|py|rb|go|rs|sh|ps1|php|sql|json|ya?ml|toml|ini|cfg|conf|xml|md|txt|csv|sln|csproj)$/;
const ASSIGNMENT = /^(-{0,2}[A-Za-z][\w.:-]*)=(.*)$/s;
const OPTION = /^--?[A-Za-z]/;
/** Words between a task runner and the name of the task. */
const BEFORE_TASK = /^(?:run|exec|up|-m|-d)$/;
/** A word and a number joined, as in `blue-horse-42`. */
const WORD_AND_NUMBER = onFirstUse(() => /\p{L}{4}[-_.]\d|\d[-_]\p{L}{4}.*[-_]/u);

const piecesOf = (text: string): string[] => text.split(/[-_./\\:,= ~*$]+|^@/);
const lowerPiecesOf = (text: string): string[] => piecesOf(text.replace(/(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase());
const namesCredential = (text: string): boolean => lowerPiecesOf(text).some((piece) => CREDENTIAL_WORDS.has(piece));

/** Made of words and small numbers, with nothing that a generator of passwords would put in. */
export const isWordy = (text: string): boolean =>
  piecesOf(text).every((piece) => WORD.test(piece) || NAME_WITH_DIGITS.test(piece));

const isCommon = (text: string): boolean =>
  SMALL.test(text) ||
  lowerPiecesOf(text).every(
    (piece) => COMMON_ARGUMENTS.has(piece) || NAMING_OPTIONS.has(piece) || /^[a-z]{0,2}$/.test(piece),
  );

/** `option` is what the value is given to. Where `isName`, the place shows that any wordy value is a name. */
function isPlainValue(value: string, option: string, isName: boolean): boolean {
  if (VARIABLE.test(value)) return true;
  if (!isWordy(value)) return false;
  if (namesCredential(option)) return /^[.~]{0,2}[\\/]/.test(value);
  return isName || isCommon(value) || PATH.test(value) || NAMING_OPTIONS.has(lowerPiecesOf(option).at(-1) ?? '');
}

/** A word after one dash may be an option with its value attached, as in `-phunter`. */
const isPlainOption = (option: string, isName: boolean): boolean =>
  /^-[A-Za-z]{1,3}\d{0,2}$/.test(option) ||
  (isWordy(option) && (option.startsWith('--') || isName || isCommon(option)));

/** Whether every word of a command, with the variables set before it, is plainly not a credential. */
export function isPlainCommand(words: readonly string[]): boolean {
  let [hasProgram, awaitsTask, isToolchain, isNearCredential] = [false, false, false, false];
  let previous = '';
  function isPlain(word: string): boolean {
    const [, name, value = ''] = ASSIGNMENT.exec(word) ?? [];
    if (name !== undefined)
      return isPlainOption(name.replace(/^(?!-)/, '--'), isToolchain) && isPlainValue(value, name, isToolchain);
    if (awaitsTask && BEFORE_TASK.test(word)) return true;
    if (OPTION.test(word)) return isPlainOption(word, isToolchain);
    const option = OPTION.test(previous) && !previous.includes('=') && !BEFORE_TASK.test(previous) ? previous : '';
    const tool = programOf(word);
    if (!hasProgram || (!isNearCredential && (TASK_RUNNERS.has(tool) || TOOLCHAINS.has(tool)))) {
      [hasProgram, awaitsTask, isToolchain] = [true, TASK_RUNNERS.has(tool), TOOLCHAINS.has(tool)];
      return isWordy(word);
    }
    if (isNearCredential) return VARIABLE.test(word) || (isPlainValue(word, option, false) && !SMALL.test(word));
    const isName = isToolchain || (awaitsTask && option === '');
    awaitsTask &&= option !== '';
    // What follows `cargo run` goes to the project's own program, which may take anything.
    isToolchain &&= word !== 'run';
    return isPlainValue(word, option, isName);
  }
  const arePlain = words.every((word) => {
    const verdict = isPlain(word);
    previous = word;
    isNearCredential ||= !PATH.test(word) && !word.includes('=') && namesCredential(word);
    return verdict;
  });
  return arePlain && !hasSecret(words.join(' '));
}

/** In prose a password can be any word, so a sentence that speaks of a particular one is never quoted. */
const GIVES_CREDENTIAL =
  /\b(?:pass(?:word|wd|phrase|code)|pwd?)\b(?! (?:manager|hash|reset|field))|(?:token|secret|key|pin|pass|login|cred(?:ential)?s?)\b(?: is\b| are\b| ?[:=]| [`"'\d])|\b(?:log|sign)(?:ging|ing)? ?in\b.* (?:with|as|using)\b|\b(?:as|for) (?:the|my|our) (?:\w+ )?(?:token|secret|key|pin)\b/i;

/** Whether every word of a sentence is plainly not a credential. */
export function isPlainProse(sentence: string): boolean {
  const words = sentence.split(/\s+/).map((word) => word.replace(/^[^\w$~.-]+|\W*$/g, ''));
  const arePlain = words.every((word, at) => {
    const previous = words[at - 1] ?? '';
    const [, name, value = ''] = ASSIGNMENT.exec(word) ?? [];
    if (name !== undefined) return isPlainValue(value, name, false);
    if (OPTION.test(word)) return isPlainOption(word, false);
    if (OPTION.test(previous) && !previous.includes('=') && !STOP_WORDS.has(word))
      return isPlainValue(word, previous, previous.startsWith('--'));
    return !WORD_AND_NUMBER.test(word) && word.split(/[^\p{L}\p{N}!@#%&^]+/u).every(isWordy);
  });
  return arePlain && !GIVES_CREDENTIAL.test(sentence) && !hasSecret(sentence);
}
