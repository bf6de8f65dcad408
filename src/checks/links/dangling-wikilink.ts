import { replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix, retargetFix, rewordFix } from '../../actions/fixes.ts';
import { readingAt } from '../../claims/reading.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { TAG_LEAD } from '../../memory/links/link-words.ts';
import { nameKey, noteNames } from '../../memory/links/names.ts';
import { type Wikilink, wikilinksOf } from '../../memory/links/references.ts';
import { baseNameOf, folderOf, type PathSet } from '../../memory/path-set.ts';
import { isMarkdown, type Store, stemOfFile } from '../../memory/stores/store.ts';
import { type Check, type Context, defineCheck, placeOf } from '../check.ts';
import { oneForCrowdedLines } from './crowded-lines.ts';
import { isPrintable } from './link-fixes.ts';

/** The starts of a name that end in a number: `adr-0007` for `adr-0007-queues`. */
const shortNamesOf = (key: string): string[] =>
  Array.from(key.matchAll(/\d+(?=-)/g), ({ 0: number, index }) => key.slice(0, index + number.length));

/** A skill is called by its folder, any other document by its file name or its number. */
const namesInProject = perObject(({ files }: PathSet): Set<string> => {
  const names = files.filter(isMarkdown).flatMap((file) => {
    const folder = nameKey(baseNameOf(folderOf(file)));
    const key = /\/(?:SKILL|README|index)\.md$/i.test(file) ? folder : nameKey(stemOfFile(file));
    const shorts = shortNamesOf(key);
    return [
      key,
      key.replace(/^[\d-]+-/, ''),
      ...shorts,
      ...shorts.map((short) => `${folder.replace(/s$/, '')}-${short}`),
    ];
  });
  return new Set(names.map(withoutPadding));
});

const withoutPadding = (key: string): string => key.replace(/(?<!\d)0+(?=\d)/g, '');

/** In a list of tags, or a lone word that nothing points at, the brackets only mark a topic. */
function isTag(store: Store, note: Document, link: Wikilink): boolean {
  const { before, isExample } = readingAt(note, link);
  if (TAG_LEAD.test(before) || link.name.startsWith('#')) return true;
  if (/\b(?:see|related|read)\b/i.test(before)) return false;
  // Instructions mostly have wikilinks to show how one is written.
  if (store.location.holdsInstructions) return isExample || !/[-_]/.test(link.name);
  return /^\p{L}+$/u.test(link.name) && noteNames(store).similarTo(link.name).length === 0;
}

const unlinkFix = (note: Document, link: Wikilink): Fix =>
  editFix('unlink', 'Keep the text, drop the link', () => [replace(note, link, link.label)]);

async function knownElsewhere(
  store: Store,
  { project, disk }: Context<'disk' | 'project'>,
): Promise<(name: string) => boolean> {
  const inProject = project && namesInProject(await project.files());
  const others = [...disk.userDocumentNames(), ...store.unreadable.map((file) => file.path)];
  const numbered = new Set(store.documents.flatMap((note) => shortNamesOf(nameKey(stemOfFile(note.path)))));
  const ofUser = new Set(others.map((name) => nameKey(stemOfFile(name))));
  return (name) => {
    const key = nameKey(stemOfFile(name));
    const isAttachment = /\.\w{2,4}$/.test(name) && !isMarkdown(name);
    return (
      isAttachment ||
      ofUser.has(key) ||
      numbered.has(key) ||
      (inProject?.has(withoutPadding(key)) ?? false) ||
      /^[\w-]+:[\w-]+$/.test(name)
    );
  };
}

export const danglingWikilink: Check = defineCheck({
  id: 'dangling-wikilink',
  title: 'Dangling wikilinks',
  severities: ['info'],
  needs: ['disk', 'project'],
  readsInstructions: true,
  judgesStatements: true,
  finds: 'a `[[name]]` that resolves to nothing',
  why: 'It may be a note that was renamed, or only one that is not written yet.',
  spares:
    'A name that matches a file, a header `name`, an alias or a title, in any case, with any separators, with or without a type prefix; a skill or a document of the project, also by its number; a mere tag; brackets that are code, such as `[[:space:]]`.',
  fixes: 'Keep the text without the brackets; point at a similar name; reword.',
  example: {
    given: 'No note has either name.',
    flagged: 'See [[glaze-recipes]].',
    spared: 'Tags: [[glaze-recipes]]',
  },
  async run(store, context) {
    const names = noteNames(store);
    const unresolved = store.documents.flatMap((note) =>
      wikilinksOf(note)
        .filter(({ name }) => names.calledBy(name).length === 0)
        .filter((link) => !isTag(store, note, link))
        .map((link) => ({ note, link })),
    );
    if (unresolved.length === 0) return [];
    const isKnown = await knownElsewhere(store, context);
    const drafts = unresolved
      .filter(({ link }) => !isKnown(link.name))
      .map(({ note, link }) => ({
        ...placeOf(note, link),
        subject: link.name,
        message: `No note is called "${link.name}".`,
        cause: `no note is called "${link.name}"`,
        inPlace: () => unlinkFix(note, link),
        fixes: () => [
          unlinkFix(note, link),
          ...names
            .similarTo(link.name)
            .filter((target) => target !== note && isPrintable(target.path))
            .map(({ path: file }) =>
              retargetFix(note, link.nameSpan, stemOfFile(file), { safe: false, requires: { file } }),
            ),
          rewordFix(note, link.start),
        ],
      }));
    return oneForCrowdedLines(drafts);
  },
});
