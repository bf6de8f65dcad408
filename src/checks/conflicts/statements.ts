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
  HISTORY,
  IMPERATIVES,
  MISHAP,
  NEGATIVE_HEADING,
  NOT_SETTLED,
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
const MAX_COMMAND_LINES = 40;
const SHELL_FENCE = /^(?:```+|~~~+)[ \t]*(?:sh|bash|zsh|shell|console|fish|powershell)?[ \t]*\r?\n/;

/** In "Turn it off, the bill was huge" the past is only the reason. */
const opensWithOrder = ([first]: readonly Clause[]): boolean =>
  first !== undefined &&
  IMPERATIVES.has(wordsOf(first.text)[0] ?? '') &&
  !first.isLabel &&
  !HISTORY.test(first.text) &&
  !NOT_SETTLED.test(first.text);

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
  const isOrder = /^\W*(?:always|never|don't|do not)\b|\bmust\b/i.test(prose) || opensWithOrder(clauses);
  const isReported =
    [HISTORY, NOT_SETTLED].some((words) => (words.test(asserted) && !isOrder) || words.test(lead)) ||
    [MISHAP, OTHER_PROJECT].some((words) => words.test(prose) || words.test(lead)) ||
    GOES_WRONG.test(lead);
  const isLog =
    OUTDATED.test(prose) ||
    PAST_HEADING.test(frame.split('\n')[0] ?? '') ||
    LOG_VERBS.test(prose) ||
    /^\W*\S+ \w+ed\b.*\buntil\b/.test(prose) ||
    opensWithDate(prose);
  const isExplanation = /^\W*(?:why|reason|context|background)\b\W*:/i.test(text) || /\?\W*$/.test(prose);
  return (
    !isReported &&
    !isLog &&
    !isExplanation &&
    !/ERR!|\berror:|Error\b:/.test(text) &&
    !spanAt(document.outline.struck, span.start)
  );
}

export function statementAt(document: Document, { start, end }: Span, block: Block): Statement | undefined {
  if (end - start > MAX_LENGTH || block.kind === 'heading') return undefined;
  const written = squash(visibleText(document.text.slice(start, end)));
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
  // Other code holds no commands, but may spell out a home folder.
  if (!isIndented && !SHELL_FENCE.test(text))
    return [...text.matchAll(/^.*["'= ]\/(?:home|Users)\/.*/gm)]
      .slice(0, MAX_COMMAND_LINES)
      .map((line) => spanOfMatch(line, block.start));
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

/** The clauses that say what is or is not to be so. */
export const assertionsOf = ({ clauses }: Statement): Clause[] =>
  clauses.filter(({ role }) => role === 'main' || role === 'contrast' || role === 'lacking');

export const blockTextOf = ({ document, block }: Statement): string => document.slice(block);
