import path from 'node:path';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Block } from '../../memory/markdown/outline.ts';
import { sentencesOf } from '../../memory/markdown/sentences.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Span, spanAt, spanOfMatch } from '../../memory/text/spans.ts';
import { wordsOf } from '../../memory/text/words.ts';
import { LOG_VERBS, PAST_HEADING } from '../shared/context-words.ts';
import { visibleText } from '../shared/passages.ts';
import { opensWithDate } from '../shared/reading.ts';
import { type Clause, clausesOf, maskCode } from './clauses.ts';
import { GOES_WRONG } from './tables/clause-words.ts';
import {
  FAULT_LIST,
  HISTORY,
  IMPERATIVES,
  MISHAP,
  NEGATIVE_HEADING,
  NEGATORS,
  NOT_SETTLED,
  OPENS_FIRMLY,
  OTHER_PROJECT,
  OUTDATED,
} from './tables/grammar.ts';

/** A sentence, table row or line of a command block, in a rule or in a note. */
export interface Statement extends Span {
  readonly document: Document;
  readonly block: Block;
  /** On one line. A command stands in backticks. */
  readonly text: string;
  /** Its heading, and the line that introduces it. */
  readonly frame: string;
  readonly clauses: readonly Clause[];
  /** False for history, quoted errors, questions, plans and other projects. */
  readonly holdsNow: boolean;
}

const MAX_LENGTH = 600;
/** The name of a note, such as `feedback_never_push.md`, says nothing itself. */
const NOTE_NAME = /\[\[[^\]]*\]\]|\[[\w-]+\.md\](?: [—–-] |: )?/g;
const MAX_COMMAND_LINES = 40;
const MAX_SNIPPET_LINES = 5;
const CONFIG_FENCE = /^(?:```+|~~~+)[ \t]*(?:toml|ya?ml|xml|ini|properties|dockerfile)\b/i;
const SHELL_FENCE = /^(?:```+|~~~+)[ \t]*(?:sh|bash|zsh|shell|console|fish|powershell)?[ \t]*\r?\n/;

const isUnsure = (text: string): boolean => HISTORY.test(text) || NOT_SETTLED.test(text);

/** In "Turn it off, the bill was huge" the past is only the reason. */
function opensWithOrder(clauses: readonly Clause[]): boolean {
  const [first, second] = clauses;
  const { text = '' } = (first?.isLabel && !isUnsure(first.text) ? second : first) ?? {};
  const opening = wordsOf(text).slice(0, 4);
  return IMPERATIVES.has(opening[0] ?? '') && !NOT_SETTLED.test(text) && !HISTORY.test(opening.join(' '));
}

/** Bare items under "Never run these unasked:" may be banned, or not. */
function isItemOfUnclearList(text: string, frame: string, { item }: Block): boolean {
  const [heading = '', lead = ''] = frame.split('\n');
  const isBare = !/[a-z]{2} [a-z]/i.test(maskCode(text));
  return (
    item !== undefined && isBare && (lead || heading).search(NEGATORS) >= 0 && !NEGATIVE_HEADING.test(lead || heading)
  );
}

function holdsNow(
  document: Document,
  span: Span,
  block: Block,
  { text, frame, clauses }: Pick<Statement, 'text' | 'frame' | 'clauses'>,
): boolean {
  const prose = maskCode(text).replace(/"[^"]*"|“[^”]*”/g, '§');
  // A reason or a condition may be in the past while the sentence is not.
  const asserted = maskCode(
    clauses
      .filter(({ role }) => role === 'main')
      .map((clause) => clause.text)
      .join(', '),
  );
  const lead = block.kind === 'code' && block.lead ? maskCode(document.slice(block.lead)) : '';
  const isOrder = OPENS_FIRMLY.test(prose) || opensWithOrder(clauses);
  const isReported =
    (isUnsure(asserted) && !isOrder) ||
    isUnsure(lead) ||
    [MISHAP, OTHER_PROJECT].some((words) => words.test(prose) || words.test(lead)) ||
    GOES_WRONG.test(lead);
  const isLog =
    OUTDATED.test(prose) ||
    PAST_HEADING.test(frame.split('\n')[0] ?? '') ||
    LOG_VERBS.test(prose) ||
    FAULT_LIST.test(`${frame} ${path.basename(document.path, '.md')}`) ||
    /^\W*(?:\S+ \w+ed\b.*\b(?:until|up to|before|back in|in 20\d\d)\b|20\d\d\W*:)/.test(prose) ||
    opensWithDate(prose);
  const isExplanation = /^\W*(?:why|reason|context|background)\b\W*:/i.test(text) || /\?\W*$/.test(prose);
  return (
    !isReported &&
    !isLog &&
    !isExplanation &&
    !isItemOfUnclearList(text, frame, block) &&
    !/ERR!|\berror:|Error\b:/.test(text) &&
    !spanAt(document.outline.struck, span.start)
  );
}

export function statementAt(document: Document, { start, end }: Span, block: Block): Statement | undefined {
  if (end - start > MAX_LENGTH || block.kind === 'heading') return undefined;
  const written = squash(visibleText(document.text.slice(start, end))).replace(NOTE_NAME, '');
  const text = block.kind === 'code' ? `\`${written.replaceAll('`', '')}\`` : written;
  const lead =
    block.lead && /:\W*$/.test(document.slice(block.lead)) ? squash(document.slice(block.lead)).slice(-200) : '';
  const heading = block.heading?.text ?? '';
  const frame = `${block.heading?.depth === 1 && block.heading.start !== 0 ? '' : heading}\n${lead}`;
  const isUnderBan =
    block.item !== undefined || block.kind === 'code' || !/[.!]$/.test(text)
      ? NEGATIVE_HEADING.test(lead || heading) ||
        (block.kind === 'code' && /\b(?:never|don't|do not|avoid)\b/i.test(lead))
      : false;
  // A long quotation is someone else's sentence.
  const own = text.replace(/["“](?:[^\s"”`]+ ){2,}[^"”`]*["”]/g, '§');
  const clauses = clausesOf(own, isUnderBan || /^\W*(?:❌|🚫|⛔)/u.test(text));
  return {
    document,
    block,
    start,
    end,
    text,
    frame,
    clauses,
    holdsNow: holdsNow(document, { start, end }, block, { text, frame, clauses }),
  };
}

/** The lines of a block of shell commands. */
function commandLinesOf(document: Document, block: Block): Span[] {
  const text = document.slice(block);
  const isIndented = !/^(?:```|~~~)/.test(text);
  // A snippet of configuration says what its lead-in asks for.
  if (block.lead && CONFIG_FENCE.test(text) && text.split('\n').length <= MAX_SNIPPET_LINES)
    return [...text.matchAll(/(?<=\n[ \t-]*)[\w</].*\S/g)].map((line) => spanOfMatch(line, block.start));
  // Other code holds no commands, but may spell out a home folder.
  if (!isIndented && !SHELL_FENCE.test(text))
    return [...text.matchAll(/^.*["'= ]\/(?:home|Users)\/.*/gm)]
      .slice(0, MAX_COMMAND_LINES)
      .map((line) => spanOfMatch(line, block.start));
  // A block that sets a wrong way beside a right one calls for neither as it stands.
  if (/^\s*#\W*(?:wrong|bad|don't|never|avoid|❌)/im.test(text)) return [];
  const lines = [...text.matchAll(/(?<=^[ \t]*(?:\$ )?)[^\s#`~$][^\r\n]*?(?=\s+#|\s*$)/gm)].filter(
    ({ 0: line, index }) => text[index - 1] !== '$' && /^[\w./]/.test(line) && !/ {2}[A-Z]/.test(line),
  );
  return lines.length <= MAX_COMMAND_LINES ? lines.map((line) => spanOfMatch(line, block.start)) : [];
}

export const commandsIn = perObject((document: Document): Statement[] =>
  document.outline.blocks
    .filter(({ kind }) => kind === 'code')
    .flatMap((block) => commandLinesOf(document, block).flatMap((line) => statementAt(document, line, block) ?? [])),
);

export const statementsIn = perObject((document: Document): Statement[] => [
  ...sentencesOf(document).flatMap((sentence) => statementAt(document, sentence, sentence.block) ?? []),
  ...commandsIn(document),
]);

/** The statements of its paragraph, itself among them. */
export const paragraphOf = ({ document, block }: Statement): Statement[] =>
  statementsIn(document).filter((other) => other.block === block);

/** The clauses that say what is or is not to be so. */
export const assertionsOf = ({ clauses }: Statement): Clause[] =>
  clauses.filter(({ role }) => role === 'main' || role === 'contrast' || role === 'lacking');

export const blockTextOf = ({ document, block }: Statement): string => document.slice(block);
