import path from 'node:path';
import { removeLines } from '../../actions/build/removal.ts';
import { asLinkTarget, replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix, LAST_COPY, retargetFix } from '../../actions/fixes.ts';
import type { Document } from '../../memory/document.ts';
import { expandHome, startsAtHome } from '../../memory/environment.ts';
import { noteNames } from '../../memory/links/names.ts';
import {
  type BareName,
  type LocalLink,
  localLinksOf,
  nameFrom,
  nameInStore,
  noteLinkedBy,
} from '../../memory/links/references.ts';
import { anchorKey, anchorsOf } from '../../memory/markdown/anchors.ts';
import { isInside, relativeName } from '../../memory/paths.ts';
import { LOG_NAME } from '../../memory/stores/registry.ts';
import { isMarkdown, type Store } from '../../memory/stores/store.ts';
import { NearestNames } from '../../memory/text/nearest.ts';
import { type Span, spanAt, spansIn } from '../../memory/text/spans.ts';
import { type Check, type Context, type Draft, defineCheck, placeOf } from '../check.ts';
import { deadPointersIn } from './dead-pointers.ts';

const PLACEHOLDER = /[<>{}*$…]|\.{3}|^(?:url|link|path|href|todo|tbd)$|(?:^|\/)path\/to\//i;

function retargets(store: Store, note: Document, name: string, span: Span, spell: (name: string) => string): Fix[] {
  const names = noteNames(store);
  const equal = names.atPathLike(nameInStore(store, note, name));
  return [...new Set([...equal, ...names.similarTo(name)])]
    .filter((target) => target !== note)
    .slice(0, 3)
    .map((target) => {
      const text = (name.startsWith('./') ? './' : '') + spell(nameFrom(store, note, target));
      return retargetFix(note, span, text, {
        safe: equal.length === 1 && equal[0] === target,
        requires: { file: target.path },
      });
    });
}

/** Only for an index row, or a list item that is little but the link: any other line holds words of its own. */
function removeRowFix(store: Store, note: Document, span: Span): Fix | undefined {
  const block = spanAt(note.outline.blocks, span.start);
  if (!block || !(block.kind === 'row' || block.item?.parts === 1)) return undefined;
  if (note !== store.index && span.start - block.start > 4) return undefined;
  const edit = spansIn(note.outline.links, block).length <= 1 ? removeLines(note, block) : undefined;
  return edit && { ...editFix('remove', 'Remove the row', () => [edit]), caution: LAST_COPY };
}

function unlinkFix(note: Document, link: LocalLink): Fix | undefined {
  const label = note.slice(link.label);
  // A file name without its link would still be a dead pointer.
  if (link.form !== 'inline' || label === '' || /\.md\W*$/i.test(label)) return undefined;
  return editFix('unlink', 'Keep the text, drop the link', () => [replace(note, link, label)]);
}

function missingAnchor(note: Document, link: LocalLink, target: Document): Draft[] {
  const { anchor } = link;
  if (anchor === undefined || /^(?:L\d|top$|:~:)/.test(anchor)) return [];
  const anchors = anchorsOf(target);
  if (anchors.some((one) => anchorKey(one) === anchorKey(anchor))) return [];
  const span = { start: link.target.start + note.slice(link.target).indexOf('#'), end: link.target.end };
  const fixes = (): (Fix | undefined | false)[] => [
    ...new NearestNames(anchors).to(anchor, 0.5).map((near) => retargetFix(note, span, `#${near}`, { safe: false })),
    target !== note && editFix('retarget', 'Point at the top of the note', () => [replace(note, span, '')]),
    unlinkFix(note, link),
  ];
  const message = `${target === note ? 'This note' : path.basename(target.path)} has no heading "${anchor}".`;
  return [{ ...placeOf(note, link), subject: note.slice(link.target), message, fixes }];
}

/** Agents also write links from the top of the store or of the project, so each of those may be meant. */
function isMissing(
  store: Store,
  note: Document,
  { name }: LocalLink,
  { disk, project, caveat }: Context<'disk' | 'project'>,
): boolean {
  const isGone = (file: string): boolean => disk.presenceOf(file) === 'gone';
  const isRooted = startsAtHome(name) || path.isAbsolute(name);
  const file = path.resolve(path.dirname(note.path), expandHome(name, disk.home));
  if (PLACEHOLDER.test(name.replace(/^\$\{?HOME\}?/, '')) || !isGone(file) || !isGone(`${file}.md`)) return false;
  if (!isGone(path.join(store.path, name)) || project?.has(name)) return false;
  if (isRooted) return isInside(store.path, file) || (isInside(disk.home, file) && !store.location.boundary);
  // `[x](note)` is as often a remark in brackets as a link.
  if (!/[./]/.test(name)) return note === store.index && noteNames(store).withStemLike(name).length > 0;
  if (project) return true;
  const isOfTheStore = isMarkdown(name) && (note === store.index || !isGone(path.dirname(file)));
  if (!isOfTheStore && store.location.slug) caveat('the project is unknown, so links into it are not judged');
  return isOfTheStore || !store.location.slug;
}

async function whereItWent(
  note: Document,
  link: LocalLink,
  { project }: Context<'disk' | 'project'>,
): Promise<Fix | undefined> {
  if (!project) return undefined;
  const fromNote = relativeName(project.root, path.resolve(path.dirname(note.path), link.name));
  const history = await project.history();
  for (const name of [fromNote, path.posix.normalize(link.name)]) {
    const to = history?.follow(name, (one) => project.has(one)).at(-1)?.to;
    if (!to || !project.has(to)) continue;
    const file = path.join(project.root, to);
    const text = asLinkTarget(name === fromNote ? relativeName(path.dirname(note.path), file) : to);
    return retargetFix(note, addressOf(note, link), text, {
      safe: (await project.defaultBranchFiles()).has(to),
      requires: { file },
    });
  }
  return undefined;
}

function addressOf(note: Document, { target }: LocalLink): Span {
  return { start: target.start, end: target.start + note.slice(target).search(/#|:\d[\d:,-]*$|$/) };
}

async function deadLink(
  store: Store,
  note: Document,
  link: LocalLink,
  context: Context<'disk' | 'project'>,
): Promise<Draft> {
  const mayBeInProject = store.location.boundary !== undefined || link.name.includes('/') || !isMarkdown(link.name);
  const moved = mayBeInProject ? await whereItWent(note, link, context) : undefined;
  const spell = (name: string): string => (note.text[link.target.start - 1] === '<' ? name : asLinkTarget(name));
  const fixes = (): (Fix | undefined)[] => [
    ...(moved
      ? [moved]
      : isMarkdown(link.name) || !link.name.includes('.')
        ? retargets(store, note, link.name, addressOf(note, link), spell)
        : []),
    unlinkFix(note, link),
    removeRowFix(store, note, link),
  ];
  return { ...placeOf(note, link), subject: note.slice(link.target), message: `${link.name} does not exist.`, fixes };
}

function deadPointer(store: Store, index: Document, pointer: BareName): Draft {
  return {
    ...placeOf(index, pointer),
    subject: pointer.name,
    message: `The index points at ${pointer.name}, which does not exist.`,
    fixes: () => [
      ...retargets(store, index, pointer.name, pointer, (name) => name),
      removeRowFix(store, index, pointer),
    ],
  };
}

/** A file that git ignores is absent from most clones, whatever this one has. */
async function withoutIgnored(
  dead: readonly (readonly [Document, LocalLink])[],
  { project }: Context<'disk' | 'project'>,
): Promise<typeof dead> {
  if (!project) return dead;
  const nameOf = ([note, { name }]: (typeof dead)[number]): string =>
    relativeName(project.root, path.resolve(path.dirname(note.path), name));
  const ownName = ([note]: (typeof dead)[number]): string => relativeName(project.root, note.path);
  const ignored = await project.ignoredAmong(
    [...dead.map(nameOf), ...dead.map(ownName)].filter((name) => !name.startsWith('..')),
  );
  // In a store that is ignored as a whole, that says nothing about one of its notes.
  return dead.filter(
    (one) => !ignored.has(nameOf(one)) || (ignored.has(ownName(one)) && !one[1].name.startsWith('../')),
  );
}

export const brokenLink: Check = defineCheck({
  id: 'broken-link',
  title: 'Broken links',
  severities: ['error'],
  needs: ['disk', 'project'],
  inHealth: true,
  finds: 'a link, anchor or index pointer with no target',
  why: 'The agent is told that something is written down, looks for it, and finds nothing.',
  spares:
    'Links in code and comments, web addresses, placeholders, links that resolve from the top of the store or the project, and files that git ignores. A bare name in the index counts only where it stands as a pointer and the project has no such file.',
  fixes:
    'Point at the nearest name; keep the text without the link; remove the row. A retarget is safe when exactly one note has the name but for case, separators or a type prefix, or when git shows the rename on the default branch.',
  async run(store, context) {
    const drafts: Draft[] = [];
    const dead: [Document, LocalLink][] = [];
    for (const note of store.documents.filter((one) => one !== store.named(LOG_NAME))) {
      for (const link of localLinksOf(note).filter(({ form }) => form !== 'reference')) {
        const target = noteLinkedBy(store, note, link.name);
        if (target) drafts.push(...missingAnchor(note, link, target));
        else if (isMissing(store, note, link, context)) dead.push([note, link]);
      }
    }
    for (const [note, link] of await withoutIgnored(dead, context))
      drafts.push(await deadLink(store, note, link, context));
    const pointers = await deadPointersIn(store, context);
    return [...drafts, ...pointers.map(({ index, pointer }) => deadPointer(store, index, pointer))];
  },
});
