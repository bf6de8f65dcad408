import path from 'node:path';
import { readingAt } from '../../claims/reading.ts';
import type { Document } from '../../memory/document.ts';
import { NO_POINTER_AFTER, POINTER_LEAD, WELL_KNOWN_FILES } from '../../memory/links/link-words.ts';
import { noteNames } from '../../memory/links/names.ts';
import { type BareName, bareNamesOf, noteNamedBy } from '../../memory/links/references.ts';
import { tablesOf } from '../../memory/markdown/tables.ts';
import { isInside } from '../../memory/paths.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { spanAt } from '../../memory/text/spans.ts';
import type { Context } from '../check.ts';
import { type DeadLink, isSaidToBeAbsent, spellBare } from './dead-link.ts';

function isInColumnOfNames(index: Document, { start }: BareName): boolean {
  return tablesOf(index).some(({ header, rows }) => {
    const column = spanAt(rows, start)?.cells.findIndex((cell) => cell.start <= start && start < cell.end) ?? -1;
    return /\b(?:slug|proposed|planned|suggested)\b/i.test(header.cells[column]?.text ?? '');
  });
}

function standsAsPointer(index: Document, pointer: BareName): boolean {
  // `- [Title](file.md)` in backticks shows how to write a row.
  if (index.text.endsWith('](', pointer.start)) return false;
  // The end of a path on Windows.
  if (index.text[pointer.start - 1] === '\\') return false;
  if (isSaidToBeAbsent(index, pointer)) return false;
  const around = readingAt(index, pointer);
  const opensRow =
    spanAt(index.outline.blocks, pointer.start)?.kind !== 'heading' && /(?:^|\|)[\s*_`]*$/.test(around.before);
  // In a table, a column of slugs only says what something is to be called.
  if (opensRow && isInColumnOfNames(index, pointer)) return false;
  if (opensRow) return !spanAt(index.outline.struck, pointer.start) && !NO_POINTER_AFTER.test(around.after);
  const isInRemark = /\([^()]*[—–] $/.test(around.before);
  return POINTER_LEAD.test(around.before) && !isInRemark && around.time === 'present' && !around.isElsewhere;
}

function couldBeANote(
  store: Store,
  index: Document,
  pointer: BareName,
  { disk }: Context<'disk' | 'project'>,
): boolean {
  const name = pointer.name.replace(`${path.basename(store.path)}/`, '').replace(/^\.\//, '');
  // Capitals are the habit of a project's documents, not of notes.
  if (
    /[*{}<>$@~]|^[/.-]|(?:^|\/)[A-Z][A-Z0-9_-]+\.md$|YYYY|NNN|XXX/.test(name) ||
    WELL_KNOWN_FILES.has(name.toLowerCase())
  )
    return false;
  if (disk.presenceOf(store.pathOf(name)) !== 'gone') return false;
  if (name.includes('/')) return disk.presenceOf(store.pathOf(path.dirname(name))) === 'present';
  const isPartOfLongerName = store.named(
    index.slice(spanAt(index.outline.codeSpans, pointer.start) ?? pointer).replaceAll('`', ''),
  );
  return (
    !isPartOfLongerName &&
    !noteNames(store)
      .withStemLike(name)
      .some((note) => path.basename(note.path) === name)
  );
}

/** The bare or backticked file names of an index that are meant as pointers and lead nowhere. */
export async function deadPointersIn(store: Store, context: Context<'disk' | 'project'>): Promise<DeadLink[]> {
  const indexes = [...(store.index ? [store.index] : []), ...(registryOf(store)?.files ?? [])];
  const suspects = indexes.flatMap((index) =>
    bareNamesOf(index)
      .filter(
        (pointer) =>
          !noteNamedBy(store, index, pointer.name) &&
          couldBeANote(store, index, pointer, context) &&
          standsAsPointer(index, pointer),
      )
      .map(({ name, ...span }) => ({
        ...span,
        note: index,
        name,
        file: path.resolve(path.dirname(index.path), name.replace(`${path.basename(store.path)}/`, '')),
        address: span,
        subject: name,
        message: `The index points at ${name}, which does not exist.`,
        spell: spellBare,
      })),
  );
  const { project } = context;
  if (!project || suspects.length === 0) return suspects;
  const [files, history] = await Promise.all([project.files(), project.history()]);
  // Of a document that the project has lost, stale-path tells.
  const wasDocument = (name: string): boolean =>
    history?.former.endingIn(name).some((file) => !isInside(store.path, path.join(project.root, file))) ?? false;
  const isOfProject = (name: string): boolean =>
    project.has(name) || files.endingIn(name).some((file) => project.has(file)) || wasDocument(name);
  return suspects.filter(({ name }) => !isOfProject(path.posix.normalize(name)));
}
