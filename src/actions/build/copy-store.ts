import path from 'node:path';
import type { Document } from '../../memory/document.ts';
import { bareNamesOf, localLinksOf, noteLinkedBy, noteNamedBy } from '../../memory/links/references.ts';
import type { Store } from '../../memory/stores/store.ts';
import { holdersIn, statementsOf } from '../../memory/stores/wordings.ts';
import { hasLetterOrDigit } from '../../memory/text/matchers.ts';
import { applySplices, type Span, spansIn } from '../../memory/text/spans.ts';
import { wording } from '../../memory/text/words.ts';
import type { Edit } from '../edit.ts';
import { append, asLinkTarget, create } from './text-edits.ts';

/** The note of `to` that holds the start of `note`, if `to` holds all of it. */
function holderOf(note: Document, to: Store): Document | undefined {
  const twin = to.named(path.basename(note.path));
  if (twin?.text === note.text) return twin;
  const holders = statementsOf(note).map((statement) => holdersIn(to).get(statement));
  return holders.includes(undefined) ? undefined : holders[0];
}

/** For each note, its name in `to`: that of the note that holds it already, or one that overwrites nothing. */
function namesInSuccessor(from: Store, to: Store): Map<Document, { name: string; isNew: boolean }> {
  const taken = new Set([...to.documents, ...to.unreadable].map((file) => to.nameOf(file).toLowerCase()));
  const own = new Set(from.documents.map((note) => from.nameOf(note).toLowerCase()));
  const names = new Map<Document, { name: string; isNew: boolean }>();
  for (const note of from.documents.filter((one) => one !== from.index && one.text.trim() !== '')) {
    const holder = holderOf(note, to);
    const written = from.nameOf(note);
    let name = holder ? to.nameOf(holder) : written;
    for (
      let count = 1;
      !holder && (taken.has(name.toLowerCase()) || (count > 1 && own.has(name.toLowerCase())));
      count++
    ) {
      name = written.replace(/\.\w+$/, (extension) => `-moved${count > 1 ? `-${count}` : ''}${extension}`);
    }
    taken.add(name.toLowerCase());
    names.set(note, { name, isNew: !holder });
  }
  return names;
}

/** The edits that give `to` all that `from` holds. None, once it does. */
export function copyEdits(from: Store, to: Store): Edit[] {
  const names = namesInSuccessor(from, to);
  const renamed = (note: Document, span: Span): string => {
    const pointers = [
      ...spansIn(localLinksOf(note), span)
        .filter(({ form, name }) => form !== 'reference' && name)
        .map((link) => ({
          start: link.target.start,
          end: link.target.start + note.slice(link.target).search(/#|$/),
          target: noteLinkedBy(from, note, link.name),
        })),
      ...(note === from.index ? spansIn(bareNamesOf(note), span) : []).map((bare) => ({
        ...bare,
        target: noteNamedBy(from, note, bare.name),
      })),
    ];
    const splices = pointers
      .sort((a, b) => a.start - b.start)
      .flatMap(({ start, end, target }) => {
        const name = target && names.get(target)?.name;
        const text =
          name &&
          name !== from.nameOf(target) &&
          path.posix.relative(path.posix.dirname(`/${from.nameOf(note)}`), `/${name}`);
        return text ? [{ start: start - span.start, end: end - span.start, text: asLinkTarget(text) }] : [];
      });
    return applySplices(note.slice(span), splices);
  };
  const whole = (note: Document): string => renamed(note, { start: 0, end: note.text.length });
  const notes = [...names].flatMap(([note, { name, isNew }]) =>
    isNew ? [create(to.pathOf(name), whole(note), note.format)] : [],
  );
  const { index } = from;
  if (!index || index.text.trim() === '') return notes;
  if (!to.index) return [...notes, create(to.pathOf(to.indexName ?? from.nameOf(index)), whole(index), index.format)];

  const present = wording(to.index.text);
  const { parts } = index.outline;
  const missing = new Set(
    parts.filter(
      (part) =>
        part.kind !== 'heading' &&
        hasLetterOrDigit(index.slice(part)) &&
        !present.includes(wording(renamed(index, part))),
    ),
  );
  const headings = new Set(
    [...missing]
      .map(({ start }) => index.headingAt(start))
      .flatMap((heading) => (heading && heading.depth > 1 ? [heading.start] : [])),
  );
  const copied = parts.filter((part) => missing.has(part) || headings.has(part.start));
  const text = copied
    .map(
      (part, at) =>
        (part.kind === 'item' && copied[at - 1]?.kind === 'item' ? '' : '\n') + renamed(index, part).trimEnd(),
    )
    .join('\n');
  return copied.length > 0 ? [...notes, append(to.index, text.trimStart())] : notes;
}
