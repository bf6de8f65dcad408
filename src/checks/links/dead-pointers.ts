import path from 'node:path';
import { PLANNED } from '../../claims/context-words.ts';
import { surroundingsOf, tellsOfThePast } from '../../claims/reading.ts';
import type { Document } from '../../memory/document.ts';
import { NO_POINTER_AFTER, POINTER_LEAD, WELL_KNOWN_FILES } from '../../memory/links/link-words.ts';
import { noteNames } from '../../memory/links/names.ts';
import { type BareName, bareNamesOf, noteNamedBy } from '../../memory/links/references.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { spanAt } from '../../memory/text/spans.ts';
import type { Context } from '../check.ts';

function standsAsPointer(index: Document, pointer: BareName): boolean {
  // `- [Title](file.md)` in backticks shows how to write a row.
  if (index.text.endsWith('](', pointer.start)) return false;
  const around = surroundingsOf(index, pointer);
  const opensRow =
    spanAt(index.outline.blocks, pointer.start)?.kind !== 'heading' && /(?:^|\|)[\s*_`]*$/.test(around.before);
  if (opensRow) return !around.isStruck && !NO_POINTER_AFTER.test(around.after);
  return POINTER_LEAD.test(around.before) && !tellsOfThePast(around) && !PLANNED.test(around.prose);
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
export async function deadPointersIn(
  store: Store,
  context: Context<'disk' | 'project'>,
): Promise<{ index: Document; pointer: BareName }[]> {
  const indexes = [...(store.index ? [store.index] : []), ...(registryOf(store)?.files ?? [])];
  const suspects = indexes.flatMap((index) =>
    bareNamesOf(index)
      .filter(
        (pointer) =>
          !noteNamedBy(store, index, pointer.name) &&
          couldBeANote(store, index, pointer, context) &&
          standsAsPointer(index, pointer),
      )
      .map((pointer) => ({ index, pointer })),
  );
  const { project } = context;
  if (!project || suspects.length === 0) return suspects;
  const files = await project.files();
  return suspects.filter(
    ({ pointer: { name } }) => !project.has(name) && !files.endingIn(name).some((file) => project.has(file)),
  );
}
