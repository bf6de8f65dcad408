import { cached, groupBy, perObject } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import type { Block } from '../../../memory/markdown/outline.ts';
import { visibleText } from '../../../memory/markdown/passages.ts';
import { sentencesOf } from '../../../memory/markdown/sentences.ts';
import { squash } from '../../../memory/text/lines.ts';
import { countWhile, type Span, spanOfMatch } from '../../../memory/text/spans.ts';
import { WORDS_OF_A_MESSAGE } from '../tables/report-words.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { type Frame, frameOf } from './frames.ts';
import { holdsNow } from './tense.ts';

/** A sentence, table row or line of a command block, in a rule or in a note. */
export interface Statement extends Span {
  readonly document: Document;
  readonly block: Block;
  /** On one line. A command stands in backticks. */
  readonly text: string;
  readonly frame: Frame;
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

/** A quotation of three words or more. */
const QUOTATION = /(?<![=\w([])["“](?:[^\s"”]+ ){2,}[^"”]*["”](?!`)/g;

const isMessage = (code: string, before: string, after: string): boolean =>
  (code.replace(/"[^"]*"|'[^']*'| #.*/g, '').match(WORDS_OF_A_MESSAGE)?.length ?? 0) >= 2 ||
  /\b(?:says|prints|suggests) $/.test(before) ||
  /^ (?:means|indicates|shows that|tells you)\b/.test(after);

/** The text without what someone else said, or some program printed. */
const ownWordsOf = (text: string): string =>
  text
    .replace(QUOTATION, '§')
    .replace(/`[^`]+`/g, (code, at: number, all: string) =>
      isMessage(code, all.slice(0, at), all.slice(at + code.length)) ? '§' : code,
    );

function isUnderBan(text: string, block: Block, { bans, lead }: Frame): boolean {
  if (/^\W*(?:❌|🚫|⛔)/u.test(text)) return true;
  if (block.kind === 'code') return bans === 'yes' || /\b(?:never|don't|do not|avoid)\b/i.test(lead);
  if (block.kind === 'row') return false;
  // A whole sentence under such a heading speaks for itself.
  return bans === 'yes' && (block.item !== undefined || !/[.!]$/.test(text));
}

function read(document: Document, { start, end }: Span, block: Block): Statement | undefined {
  if (end - start > MAX_LENGTH || block.kind === 'heading') return undefined;
  const written = squash(visibleText(document.text.slice(start, end))).replace(NOTE_NAME, '');
  const text = block.kind === 'code' ? `\`${written.replaceAll('`', '')}\`` : written;
  const frame = frameOf(document, block);
  const clauses = clausesOf(ownWordsOf(text), isUnderBan(text, block, frame));
  const sentence = { document, block, start, end, text, frame, clauses };
  return { ...sentence, holdsNow: holdsNow(sentence) };
}

const readIn = perObject((_: Document) => new Map<number, Statement | undefined>());

export const statementAt = (document: Document, span: Span, block: Block): Statement | undefined =>
  cached(readIn(document), span.start, () => read(document, span, block));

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
  if (/^[ \t]*#[^\w\n]*(?:wrong|bad|don't|never|avoid|❌)/im.test(text)) return [];
  const lines = [...text.matchAll(/^([ \t]*(?:\$ )?)([\w./].*)/gm)].flatMap(
    ({ 1: prompt = '', 2: line = '', index }) => {
      const command = (line.split(/[ \t]#/)[0] ?? '').trimEnd();
      const start = block.start + index + prompt.length;
      // Two spaces and a capital start the description in a listing.
      return / {2}[A-Z]/.test(command) ? [] : { start, end: start + command.length };
    },
  );
  return lines.length <= MAX_COMMAND_LINES ? lines : [];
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

const sentencesByBlock = perObject((document: Document) => groupBy(sentencesOf(document), ({ block }) => block));

/** The sentences of its paragraph, itself among them. */
export const paragraphOf = ({ document, block }: Statement): readonly Span[] =>
  sentencesByBlock(document).get(block) ?? [];

/** The statement, and the sentences next to it in its paragraph. */
export const neighboursOf = perObject((statement: Statement): Statement[] => {
  const { document, block, start } = statement;
  const paragraph = paragraphOf(statement);
  const at = countWhile(paragraph, (sentence) => sentence.start < start);
  if (paragraph[at]?.start !== start) return [statement];
  return paragraph
    .slice(Math.max(0, at - 1), at + 2)
    .flatMap((sentence) => statementAt(document, sentence, block) ?? []);
});

/** The clauses that say what is or is not to be so. */
export const assertionsOf = ({ clauses }: Statement): Clause[] =>
  clauses.filter(({ role }) => role === 'main' || role === 'contrast' || role === 'lacking');

export const blockTextOf = ({ document, block }: Statement): string => document.slice(block);
