import path from 'node:path';
import { LOG_VERBS, PAST_HEADING } from '../../../claims/context-words.ts';
import { opensWithDate } from '../../../claims/reading.ts';
import { maskCode } from '../../../memory/text/mask-code.ts';
import { spanAt } from '../../../memory/text/spans.ts';
import { wordsOf } from '../../../memory/text/words.ts';
import { DIRECTIVE, IMPERATIVES, OPENS_FIRMLY } from '../tables/order-words.ts';
import {
  DATED,
  ERROR_TEXT,
  FAULT_LIST,
  FOREIGN_DENIAL,
  GOES_WRONG,
  HISTORY,
  MISHAP,
  NOT_SETTLED,
  OTHER_PROJECT,
  OUTDATED,
  SEEMS_HISTORY,
} from '../tables/report-words.ts';
import type { Clause } from './clauses.ts';
import { rowsOfContrast } from './frames.ts';
import type { Statement } from './statements.ts';

const LEAD_LENGTH = 600;

type Sentence = Omit<Statement, 'holdsNow'>;

const isUnsure = (text: string): boolean => HISTORY.test(text.replace(SEEMS_HISTORY, '')) || NOT_SETTLED.test(text);

/** In "Turn it off, the bill was huge" and "We switched: use Bun" the past is only the reason. */
function opensWithOrder([first, second]: readonly Clause[]): boolean {
  const skipsLabel = first?.isLabel && (!isUnsure(first.text) || /^We\b/.test(first.text));
  const { text = '' } = (skipsLabel ? second : first) ?? {};
  const opening = wordsOf(text).slice(0, 4);
  return IMPERATIVES.has(opening[0] ?? '') && !NOT_SETTLED.test(text) && !HISTORY.test(opening.join(' '));
}

/** The main clauses up to the first that lays something down. What comes after that is its reason. */
function assertedIn(clauses: readonly Clause[]): string {
  const main = clauses.filter(({ role }) => role === 'main');
  const last = main.findIndex(({ isLabel, isNegative, text }) => !isLabel && (isNegative || DIRECTIVE.test(text)));
  return maskCode(
    main
      .slice(0, last < 0 ? undefined : last + 1)
      .map(({ text }) => text)
      .join(', '),
  );
}

function isReported({ document, block, text, clauses }: Sentence, prose: string, isOrder: boolean): boolean {
  const lead = block.kind === 'code' && block.lead ? maskCode(document.slice(block.lead).slice(-LEAD_LENGTH)) : '';
  return (
    (!isOrder && isUnsure(assertedIn(clauses))) ||
    [MISHAP, OTHER_PROJECT].some((words) => words.test(prose) || words.test(lead)) ||
    isUnsure(lead) ||
    GOES_WRONG.test(lead) ||
    ERROR_TEXT.test(text)
  );
}

const isLogged = ({ document, frame, start }: Sentence, prose: string, isOrder: boolean): boolean =>
  [OUTDATED, ...DATED].some((words) => words.test(prose)) ||
  (LOG_VERBS.test(prose) && !/^\W*built (?:with|by|on|using)\b/i.test(prose)) ||
  opensWithDate(prose) ||
  (PAST_HEADING.test(frame.heading) && !isOrder && !/^(?:Each|Every|All|Any)\b/.test(prose)) ||
  FAULT_LIST.test(`${frame.text} ${path.basename(document.path, '.md')}`) ||
  spanAt(document.outline.struck, start) !== undefined;

const isExplanation = (prose: string): boolean =>
  /^\W*(?:why|reason|context|background)\b\W*:/i.test(prose) || /\?\W*$/.test(prose);

/** It names a thing, and does not say whether that is wanted. */
const isUnclear = ({ document, block, frame, text }: Sentence): boolean =>
  FOREIGN_DENIAL.test(maskCode(text)) ||
  (frame.bans === 'perhaps' && block.item !== undefined && !/[a-z]{2} [a-z]/i.test(maskCode(text))) ||
  (block.kind === 'row' && rowsOfContrast(document).has(block));

/** False for history, quoted errors, questions, plans and other projects. */
export function holdsNow(sentence: Sentence): boolean {
  const prose = maskCode(sentence.text).replace(/"[^"]*"|“[^”]*”/g, '§');
  const isOrder = OPENS_FIRMLY.test(prose) || opensWithOrder(sentence.clauses);
  return !(
    isExplanation(prose) ||
    isUnclear(sentence) ||
    isLogged(sentence, prose, isOrder) ||
    isReported(sentence, prose, isOrder)
  );
}
