import { insertLineAfter, replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix } from '../../actions/fixes.ts';
import { groupBy, once, perObject, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { crossedBlockOf, openFenceOf } from '../../memory/markdown/fences.ts';
import { isLog } from '../../memory/stores/notes.ts';
import { wholeLines } from '../../memory/text/lines.ts';
import { onFirstUse } from '../../memory/text/matchers.ts';
import { type Span, spanAt, spanOfMatch, trimSpan } from '../../memory/text/spans.ts';
import { type Check, type Draft, defineCheck, placeOf } from '../check.ts';

/** The tags of a tool call, where nothing else follows them on their line. */
const TOOL_TAGS =
  /(?:<\/?(?:\w+:)?(?:content|invoke|parameter|function_calls|tool_call|tool_use|write_to_file|file_text|new_string)(?: name="[\w-]+")?>[ \t]*){1,9}(?=\r?$)/gm;
const TAG_NAME = /<(\/?)([\w:]+)/g;
/** A line that stands in for text. It is told from a statement by its dots or brackets. */
const PLACEHOLDER =
  /^[ \t>*_-]{0,9}(?:<!--|\/\/|[[(…]|\.{3})[ .…[(]{0,9}(?:keep |all |the ){0,2}(?:rest|remainder|remaining|existing|previous|other)\b(?: of)?(?: the| this)?(?: (?:file|note|document|memory|index|list|content|section|text|entrie|item|line)s?){0,2}(?: (?:is|are|remains?|stays?))? (?:unchanged|the same|as before|omitted|here)[ .…\])*_>-]{0,12}(?=\r?$)/gim;
/** Far quicker than the whole pattern, which takes long even to compile. */
const MAY_HOLD_PLACEHOLDER =
  / (?:unchanged|the same|as before|omitted|here)[ .…\])*_>-]{0,12}\r?$(?<=^[ \t>*_-]{0,9}[</[(….].{0,140})/im;
/** Not joiners, direction marks or soft hyphens, which scripts and emoji need; nor the tags that follow a flag. */
const INVISIBLE = /[\u200b\u2060\ufeff\u202d\u202e]+|(?<![\u{1f3f4}\u{e0020}-\u{e007f}])[\u{e0001}-\u{e007f}]+/gu;
/** A note that speaks of such characters shows them on purpose. */
const NAMES_INVISIBLE = /\bBOM\b|byte.order.mark|zero.width|invisib|\bu\+?(?:feff|200b|2060|202[de])/i;
/** These scripts part their words with a space of no width. */
const UNSPACED_SCRIPT = onFirstUse(() => /[\p{sc=Thai}\p{sc=Khmer}\p{sc=Lao}\p{sc=Myanmar}]/u);

/** A subheading, a bold label, a quotation or a sentence, none of which is code. */
const OPENS_PROSE = /^(?:#{2,6} |\*\*\w|> |[A-Z][a-z]+,? [a-z]+\b)/;

const AS_MARKDOWN = /^\W*(?:md|markdown)\s*$/i;

const isCode = ({ outline }: Document, offset: number): boolean =>
  spanAt(outline.blocks, offset)?.kind === 'code' || spanAt(outline.codeSpans, offset) !== undefined;

function removal(note: Document, span: Span): Fix | undefined {
  const line = wholeLines(note.text, span);
  const isAlone = note.slice(line).trim() === note.slice(span).trim();
  if (isAlone && note.slice(line).trim() === note.text.trim()) return undefined;
  return editFix('remove', 'Remove it', () => [replace(note, isAlone ? line : span, '')]);
}

const leftover = (note: Document, span: Span, message: string): Draft => ({
  ...placeOf(note, span),
  subject: note.slice(trimSpan(note.text, span)),
  message,
  fixes: () => [removal(note, span)],
});

/** Tags that stand on following lines are one leftover. A pair that opens and closes is the note's own markup. */
function toolTags(note: Document): Draft[] {
  if (!note.text.includes('<') || !/>[ \t]*\r?$/m.test(note.text)) return [];
  const matches = [...note.text.matchAll(TOOL_TAGS)].filter(({ index }) => !isCode(note, index));
  if (matches.length === 0) return [];
  const tags = groupBy(note.text.matchAll(TAG_NAME), (tag) => tag[2]);
  const balance = (some: readonly RegExpExecArray[]): boolean =>
    some.filter((tag) => tag[1]).length * 2 === some.length;
  // An example with a fence of its own inside may open in code and close outside it.
  const isPaired = new Map(
    [...tags].map(([name, own]) => [
      name,
      balance(own.filter(({ index }) => !isCode(note, index))) ||
        balance(own.filter(({ index }) => !spanAt(note.outline.codeSpans, index))),
    ]),
  );
  const runs: Span[] = [];
  for (const match of matches) {
    const isAlone = note.lineText(note.lineAt(match.index)).trim() === match[0].trim();
    // At the end of a sentence, an opening tag is only being spoken of.
    if (!isAlone && !match[0].startsWith('</')) continue;
    if ([...match[0].matchAll(TAG_NAME)].every((tag) => isPaired.get(tag[2]))) continue;
    const [span, last] = [spanOfMatch(match), runs.at(-1)];
    if (last && note.text.slice(last.end, span.start).trim() === '') runs[runs.length - 1] = { ...last, end: span.end };
    else runs.push(span);
  }
  return runs.map((span) => leftover(note, span, 'A tool call’s tag was saved with the note.'));
}

const placeholders = (note: Document): Draft[] =>
  (MAY_HOLD_PLACEHOLDER.test(note.text) ? [...note.text.matchAll(PLACEHOLDER)] : [])
    .filter(({ index, 0: text }) => !isCode(note, index + text.length - 1))
    .map((match) => ({
      ...leftover(
        note,
        spanOfMatch(match),
        'This was written in place of the text that it speaks of, which may be lost.',
      ),
      evidence: ['"memtend changes", or the file’s history in git, may still have that text'],
    }));

/** The fence at the end is then no fault, and which one is missing only the note's owner can tell. */
function crossedFences(note: Document, block: Span): Draft {
  const span = note.lineSpan(note.lineAt(block.start));
  const end = note.lineAt(block.end - 1);
  return {
    ...placeOf(note, span),
    subject: note.slice(span),
    // A template in Markdown holds fences of its own, and an agent reads it as it was meant.
    severity: AS_MARKDOWN.test(note.slice(span)) ? 'info' : 'warning',
    message: `This code block ends only at line ${end}, at a fence that was meant for another. From there on, text reads as code and code as text.`,
  };
}

function openFence(note: Document): Draft[] {
  const last = note.outline.blocks.at(-1);
  const fence = openFenceOf(note);
  if (!last || !fence) return [];
  const crossed = crossedBlockOf(note);
  if (crossed) return [crossedFences(note, crossed)];
  const lines = note.slice(last).trimEnd().split('\n');
  const line = note.lineAt(last.start);
  const draft = leftover(
    note,
    note.lineSpan(line),
    'This code fence is never closed, so all that follows reads as code.',
  );
  if (lines.length === 1) return [{ ...draft, severity: 'info', message: 'This code fence closes nothing.' }];
  const language = lines[0]?.trim().slice(fence.length) ?? '';
  const opensProse = (text: string, at: number): boolean =>
    at > 1 && text.trim() === '' && OPENS_PROSE.test(lines[at + 1] ?? '');
  const gap = AS_MARKDOWN.test(language) ? -1 : lines.findIndex(opensProse);
  const length = gap < 0 ? lines.length : gap;
  const close = editFix('close', `Close it after line ${line + length - 1}`, () => [
    insertLineAfter(note, line + length - 1, fence),
  ]);
  const fixes = (): (Fix | undefined)[] => [close, removal(note, note.lineSpan(line))];
  // With no language and no code right below it, the fence was meant to close a block. As Markdown, it wrapped an answer.
  const wrapsAll = AS_MARKDOWN.test(language) && note.outline.blocks.length <= 2;
  const isStray = language === '' ? lines[1]?.trim() === '' : wrapsAll;
  return [
    {
      ...draft,
      severity: gap < 0 && !isStray ? 'info' : 'warning',
      fixes: () => (isStray ? fixes().reverse() : fixes()),
    },
  ];
}

const codePointOf = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

function invisibleCharacters(note: Document): Draft[] {
  const isAboutThem = once(() => NAMES_INVISIBLE.test(note.text));
  const runs = [...note.text.matchAll(INVISIBLE)].filter(({ index, 0: run }) => {
    if (isCode(note, index) && isAboutThem()) return false;
    const around = note.text.slice(Math.max(0, index - 1), index + run.length + 1);
    // Before a backtick or an at sign, one is a known way to switch the markup off. Between spaces, it is being shown.
    return run !== '\u200b' || !(UNSPACED_SCRIPT.test(around) || /[`@]|^ . $/.test(around));
  });
  const [first] = runs;
  if (!first) return [];
  const names = unique(runs.flatMap((run) => [...run[0]]))
    .slice(0, 4)
    .map(codePointOf)
    .join(', ');
  return [
    {
      ...placeOf(note, spanOfMatch(first)),
      subject: 'invisible characters',
      message: `The note has invisible characters (${names}), first on this line. They can hide text, or break a name that is copied.`,
      fixes: () => [editFix('remove', 'Remove them', () => runs.map((run) => replace(note, spanOfMatch(run), '')))],
    },
  ];
}

const debrisIn = perObject((note: Document): Draft[] =>
  [toolTags, placeholders, openFence, invisibleCharacters].flatMap((find) => find(note)),
);

export const debris: Check = defineCheck({
  id: 'debris',
  title: 'Debris',
  severities: ['warning', 'info'],
  needs: [],
  readsInstructions: true,
  finds:
    'what a faulty write left behind: a tool call’s tags, a line such as "[… the rest is unchanged …]", a code fence that is never closed, or invisible characters',
  why: 'The agent reads it as part of the note, and it often marks the place where text was lost.',
  spares:
    'The same in code, tags that open and close, and the invisible characters that emoji and scripts need or that a note about them quotes. In a log it is `info`, and so is an open fence that hides no prose.',
  fixes: 'Remove it; close the fence. Where an earlier fence is the cause, the finding is there, and has no fix.',
  example: { flagged: 'Glaze on Fridays.\n</content>', spared: 'The feed ends with `</content>`.' },
  run: (store) =>
    store.documents.flatMap((note) =>
      debrisIn(note).map((draft): Draft => (isLog(store, note) ? { ...draft, severity: 'info' } : draft)),
    ),
});
