import { replace } from '../../actions/build/text-edits.ts';
import { editFix, retargetFix } from '../../actions/fixes.ts';
import { perObject } from '../../memory/collections.ts';
import { nameKey, noteNames } from '../../memory/links/names.ts';
import { wikilinksOf } from '../../memory/links/references.ts';
import { folderOf, type PathSet } from '../../memory/path-set.ts';
import { isMarkdown, type Store, stemOfFile } from '../../memory/stores/store.ts';
import { type Check, type Context, defineCheck, placeOf } from '../check.ts';

/** A skill is called by its folder, any other document by its file name. */
const namesInProject = perObject(
  ({ files }: PathSet): Set<string> =>
    new Set(
      files.filter(isMarkdown).map((file) => nameKey(stemOfFile(/\/SKILL\.md$/i.test(file) ? folderOf(file) : file))),
    ),
);

async function knownElsewhere(
  store: Store,
  { project, disk }: Context<'disk' | 'project'>,
): Promise<(name: string) => boolean> {
  const inProject = project && namesInProject(await project.files());
  const others = [...disk.userDocumentNames(), ...store.unreadable.map((file) => file.path)];
  const ofUser = new Set(others.map((name) => nameKey(stemOfFile(name))));
  return (name) => {
    const key = nameKey(stemOfFile(name));
    const isAttachment = /\.\w{2,4}$/.test(name) && !isMarkdown(name);
    return isAttachment || ofUser.has(key) || (inProject?.has(key) ?? false) || /^[\w-]+:[\w-]+$/.test(name);
  };
}

export const danglingWikilink: Check = defineCheck({
  id: 'dangling-wikilink',
  title: 'Dangling wikilinks',
  severities: ['info'],
  needs: ['disk', 'project'],
  finds: 'a `[[name]]` that resolves to nothing',
  why: 'It may be a note that was renamed, or only one that is not written yet.',
  spares:
    'A name that matches a file, a header `name`, an alias or a title, in any case, with any separators, with or without a type prefix; a skill or a document of the project; brackets that are code, such as `[[:space:]]`.',
  fixes: 'Point at the nearest name; keep the text without the brackets.',
  async run(store, context) {
    const names = noteNames(store);
    const unresolved = store.documents.flatMap((note) =>
      wikilinksOf(note)
        .filter(({ name }) => names.calledBy(name).length === 0)
        .map((link) => ({ note, link })),
    );
    if (unresolved.length === 0) return [];
    const isKnown = await knownElsewhere(store, context);
    return unresolved
      .filter(({ link }) => !isKnown(link.name))
      .map(({ note, link }) => ({
        ...placeOf(note, link),
        subject: link.name,
        message: `No note is called "${link.name}".`,
        fixes: () => [
          ...names
            .similarTo(link.name)
            .filter((target) => target !== note)
            .map((target) =>
              retargetFix(note, link.nameSpan, stemOfFile(target.path), {
                safe: false,
                requires: { file: target.path },
              }),
            ),
          editFix('unlink', 'Keep the text, drop the link', () => [replace(note, link, link.label)]),
        ],
      }));
  },
});
