import path from 'node:path';
import { removeLines } from '../../actions/build/removal.ts';
import { create, replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix, LAST_COPY, removeSentenceFix, rewordFix } from '../../actions/fixes.ts';
import { isPresent } from '../../memory/collections.ts';
import { Document } from '../../memory/document.ts';
import { ONLY_POINTS } from '../../memory/links/link-words.ts';
import { noteNames } from '../../memory/links/names.ts';
import { localLinksOf, noteLinkedBy } from '../../memory/links/references.ts';
import { sentenceAt } from '../../memory/markdown/sentences.ts';
import { withoutLeadingDots } from '../../memory/path-set.ts';
import { isMarkdown, type Store } from '../../memory/stores/store.ts';
import { hasSecret } from '../../memory/text/secrets.ts';
import { type Span, spanAt, spansIn } from '../../memory/text/spans.ts';
import { plural } from '../../memory/text/words.ts';
import type { DeadLink } from './dead-link.ts';
import { type Correction, correctionTo, type Whereabouts } from './whereabouts.ts';

/** No row or pointing sentence is longer. */
const LONGEST_ROW = 1000;

/** A name with one of these would bring lines, or marks that no reader sees, into the note. */
export const isPrintable = (name: string): boolean => !/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(name);

/** A label that repeats the path, its end or its start would be left naming what is gone. */
function labelAfterMove(label: string, from: string, to: string): string {
  if (label === from) return to;
  if (label === path.basename(from)) return path.basename(to);
  if (label === withoutLeadingDots(from)) return withoutLeadingDots(to);
  const rest = label.endsWith('/') && from.startsWith(label) ? from.slice(label.length) : '';
  return rest !== '' && to.endsWith(`/${rest}`) ? to.slice(0, -rest.length) : label;
}

function pointAtFix({ note, name: written, address, label, spell }: DeadLink, to: Correction): Fix | undefined {
  const text = isPrintable(to.name) ? spell(to.name + (written.endsWith('/') ? '/' : '')) : undefined;
  if (text === undefined) return undefined;
  const shown = label ? note.slice(label).replaceAll('`', '') : '';
  const renamed = labelAfterMove(shown, written, to.name);
  const relabelled =
    label && renamed !== shown && !/[[\]`|]/.test(renamed)
      ? [
          replace(
            note,
            label,
            note.slice(label).replace(shown, () => renamed),
          ),
        ]
      : [];
  return {
    kind: 'retarget',
    title: `Point at ${text}`,
    safe: to.isProved,
    build: () => ({ edits: [replace(note, address, text), ...relabelled], requires: [{ file: to.file }] }),
  };
}

function guessesFor(store: Store, link: DeadLink, known: Correction | undefined): Fix[] {
  if (!isMarkdown(link.file) && link.name.includes('.')) return [];
  return noteNames(store)
    .similarTo(link.name)
    .filter((target) => target !== link.note && target.path !== known?.file)
    .slice(0, 3)
    .flatMap((target) => pointAtFix(link, correctionTo(link, target.path)) ?? []);
}

export function unlinkFix(note: Document, link: Span, label: Span | undefined): Fix | undefined {
  const text = label ? note.slice(label) : '';
  // A file's name without its link would still be a dead pointer.
  if (text === '' || /\.md\W*$|^`?[\w./-]+(?:\.[a-z]\w*|\/[\w.-]+\/)`?$/i.test(text)) return undefined;
  return editFix('unlink', 'Keep the text, drop the link', () => [replace(note, link, text)]);
}

function restoreFix(store: Store, { note, file }: DeadLink, { lastText, departure }: Whereabouts): Fix | undefined {
  if (!lastText?.trim() || hasSecret(lastText) || !isPrintable(file)) return undefined;
  const restored = new Document(file, { text: lastText, format: note.format }, 0);
  const dead = localLinksOf(restored).filter(
    ({ name }) => /^[^/]+\.md$/.test(name) && name !== path.basename(file) && !noteLinkedBy(store, restored, name),
  );
  return {
    ...editFix('restore', `Restore ${store.nameOf(restored)} from git`, () => [create(file, lastText)]),
    advice: departure
      ? `This is its text before commit ${departure.commit.hash} deleted it.`
      : 'This is its committed text.',
    caution: dead.length > 0 ? `It has ${plural(dead.length, 'link')} to notes that are gone too.` : undefined,
  };
}

/** Only for an index row, or a list item that is little but the link: any other line holds words of its own. */
function removeRowFix(store: Store, { note, start }: DeadLink): Fix | undefined {
  const block = spanAt(note.outline.blocks, start);
  if (!block || !(block.kind === 'row' || block.item?.parts === 1) || block.end - block.start > LONGEST_ROW)
    return undefined;
  if (note !== store.index && start - block.start > 4) return undefined;
  const edit = spansIn(note.outline.links, block).length <= 1 ? removeLines(note, block) : undefined;
  return edit && { ...editFix('remove', 'Remove the row', () => [edit]), caution: LAST_COPY };
}

/** Whether a text around the link only points. A label of some length, such as "Never fire wet clay", is a fact. */
function onlyPoints({ note, start, end, label }: DeadLink, around: Span | undefined): boolean {
  if (!around || around.end - around.start > LONGEST_ROW) return false;
  const others = `${note.text.slice(around.start, start)}§${note.text.slice(end, around.end)}`;
  const shown = label ? note.slice(label) : '';
  const isTitle = shown.split(/\s+/).length <= 2 && !/\b(?:always|never|no|not|don't|use)\b/i.test(shown);
  return isTitle && ONLY_POINTS.test(others.toLowerCase());
}

export const inPlaceFixFor = (link: DeadLink, { correction }: Whereabouts): Fix | undefined =>
  (correction && pointAtFix(link, correction)) ?? unlinkFix(link.note, link, link.label);

/** Correct, keep the words, reword, remove. A removal is first only where nothing else is said, and a guess never. */
export function fixesFor(store: Store, link: DeadLink, found: Whereabouts): Fix[] {
  const { note, start } = link;
  const { correction, departure } = found;
  const restore = restoreFix(store, link, found);
  const elsewhere = found.elsewhere && pointAtFix(link, found.elsewhere);
  const guesses = [elsewhere, ...guessesFor(store, link, correction ?? found.elsewhere)].filter(isPresent);
  const row = removeRowFix(store, link);
  const isIdle = onlyPoints(link, row ? spanAt(note.outline.blocks, start) : sentenceAt(note, start));
  const removal = row ?? (isIdle ? removeSentenceFix(note, start) : undefined);
  // The link's name is the only clue to a file that is still somewhere.
  const isUnlinkBest = !isIdle && !elsewhere;
  const isRemovalBest = isIdle && !elsewhere && (guesses.length === 0 || departure !== undefined);
  const [first, ...rest] = [
    correction && pointAtFix(link, correction),
    // A deletion that was committed was most likely meant.
    !departure && restore,
    isRemovalBest && removal,
    isUnlinkBest && unlinkFix(note, link, link.label),
    departure && restore,
    rewordFix(note, start),
    !isUnlinkBest && unlinkFix(note, link, link.label),
    !isRemovalBest && removal,
  ].filter(isPresent);
  return [first, ...guesses, ...rest].filter(isPresent);
}
