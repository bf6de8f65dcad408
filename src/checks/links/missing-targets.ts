import path from 'node:path';
import { asLinkTarget } from '../../actions/build/text-edits.ts';
import { readingAt } from '../../claims/reading.ts';
import type { Document } from '../../memory/document.ts';
import { expandHome, startsAtHome } from '../../memory/environment.ts';
import { PLACEHOLDER } from '../../memory/links/link-words.ts';
import { noteNames } from '../../memory/links/names.ts';
import { importsIn, type LocalLink, prefixedLinksIn } from '../../memory/links/references.ts';
import { isInside, relativeName } from '../../memory/paths.ts';
import { isMarkdown, type Store } from '../../memory/stores/store.ts';
import type { Context } from '../check.ts';
import { type DeadLink, isSaidToBeAbsent, spellBare } from './dead-link.ts';

type Evidence = Context<'disk' | 'project'>;

const fileOf = (note: Document, name: string, { disk }: Evidence): string =>
  path.resolve(path.dirname(note.path), expandHome(name, disk.home));

/** Agents also write links from the top of the store or of the project, so each of those may be meant. */
function isMissing(store: Store, note: Document, name: string, evidence: Evidence): boolean {
  const { disk, project, caveat } = evidence;
  const isGone = (file: string): boolean => disk.presenceOf(file) === 'gone';
  const isRooted = startsAtHome(name) || path.isAbsolute(name);
  const file = fileOf(note, name, evidence);
  if (PLACEHOLDER.test(name.replace(/^\$\{?HOME\}?/, '')) || !isGone(file) || !isGone(`${file}.md`)) return false;
  if (!isGone(path.join(store.path, name)) || project?.has(name)) return false;
  if (isRooted) return isInside(store.path, file) || (isInside(disk.home, file) && !store.location.boundary);
  // `[x](note)` is as often a remark in brackets as a link.
  if (!/[./]/.test(name)) return note === store.index && noteNames(store).withStemLike(name).length > 0;
  if (project) return true;
  const isOfTheStore = isMarkdown(name) && (note === store.index || !isGone(path.dirname(file)));
  if (!isOfTheStore && store.location.isAutomatic) caveat('the project is unknown, so links into it are not judged');
  return isOfTheStore || !store.location.isAutomatic;
}

/** A repository's file may link to a neighbouring checkout, or say that its target is on some machines only or to come. */
function needNotResolve(link: DeadLink, { project }: Evidence): boolean {
  const { note, file, name } = link;
  const leavesClone = project !== undefined && isInside(project.root, note.path) && !isInside(project.root, file);
  if (leavesClone && !project.has(name.replace(/^(?:\.\.\/)+/, ''))) return true;
  return isSaidToBeAbsent(note, link);
}

/** `../shop/a.ts`, where no `shop` is in sight, was written from the top of the project about another repository. */
function mayNameSibling(note: Document, name: string, evidence: Evidence): boolean {
  const [way, folder = ''] = /^(?:\.\.\/)+([^/]+)(?=\/)/.exec(name) ?? [];
  return (
    way !== undefined &&
    evidence.disk.presenceOf(fileOf(note, way, evidence)) === 'gone' &&
    !evidence.project?.has(folder)
  );
}

export function deadMarkdownLink(store: Store, note: Document, link: LocalLink, evidence: Evidence): DeadLink[] {
  const { name, target, start, end } = link;
  if (!isMissing(store, note, name, evidence)) return [];
  const isBracketed = note.text[target.start - 1] === '<';
  const dead: DeadLink = {
    start,
    end,
    note,
    name,
    file: fileOf(note, name, evidence),
    address: { start: target.start, end: target.start + note.slice(target).search(/#|:\d[\d:,-]{0,40}$|$/) },
    subject: note.slice(target),
    message: `${name} does not exist.`,
    needsHistory:
      mayNameSibling(note, name, evidence) || (store.location.holdsInstructions && readingAt(note, link).isExample),
    label: link.form === 'inline' ? link.label : undefined,
    spell: (to) =>
      (name.startsWith('./') && !to.startsWith('.') ? './' : '') +
      (isBracketed && !/[<>]/.test(to) ? to : asLinkTarget(to)),
  };
  return needNotResolve(dead, evidence) ? [] : [dead];
}

/** The `@path` imports of an instruction file. */
export function deadImports(store: Store, note: Document, evidence: Evidence): DeadLink[] {
  if (!store.location.holdsInstructions) return [];
  return importsIn(note)
    .filter(({ name }) => !/\.local\.\w+$/.test(name) && isMissing(store, note, name, evidence))
    .map(({ name, ...span }) => ({
      ...span,
      note,
      name,
      file: fileOf(note, name, evidence),
      address: span,
      subject: `@${name}`,
      message: `It refers to ${name}, which does not exist.`,
      needsHistory: readingAt(note, span).isExample,
      spell: spellBare,
    }))
    .filter((link) => !needNotResolve(link, evidence));
}

/** Links that an agent reads from the top of the project, such as `[x](mdc:src/a.ts)`. */
export function deadProjectLinks(store: Store, note: Document, { project }: Evidence): DeadLink[] {
  const { projectLinkPrefixes = [] } = store.location.rules;
  return note.outline.links.flatMap(({ form, url, start, end, label, target }) => {
    const prefix = projectLinkPrefixes.find((one) => url.startsWith(one));
    const name = prefix && url.slice(prefix.length).replace(/[#:].*/, '');
    if (!project || !prefix || !name || form !== 'inline' || project.has(name)) return [];
    const from = target.start + prefix.length;
    const folder = relativeName(project.root, path.dirname(note.path));
    return {
      start,
      end,
      note,
      name,
      label,
      file: path.join(project.root, name),
      address: { start: from, end: from + note.text.slice(from, target.end).search(/[#:]|$/) },
      subject: url,
      message: `${name} does not exist.`,
      needsHistory: true,
      spell: (to: string) => asLinkTarget(path.posix.join(folder, to)),
    };
  });
}

/** Links in the agent's own form, such as `mem:shop/vat`. */
export function deadPrefixedLinks(store: Store, note: Document, { disk }: Evidence): DeadLink[] {
  const { linkPrefix, linksElsewhere } = store.location.rules;
  if (!linkPrefix) return [];
  const folder = path.posix.dirname(store.nameOf(note));
  return prefixedLinksIn(note, linkPrefix).flatMap(({ name, ...span }) => {
    const file = store.pathOf(isMarkdown(name) ? name : `${name}.md`);
    const isExempt =
      PLACEHOLDER.test(name) || name.endsWith('/') || linksElsewhere?.test(name) || readingAt(note, span).isExample;
    if (store.at(file) || disk.presenceOf(file) !== 'gone' || isExempt) return [];
    return {
      ...span,
      note,
      name,
      file,
      address: span,
      subject: `${linkPrefix}${name}`,
      message: `No note is called "${name}".`,
      spell: (to: string) => (isMarkdown(to) ? spellBare(path.posix.join(folder, to).replace(/\.md$/, '')) : undefined),
    };
  });
}

/** A file that git ignores is absent from most clones, whatever this one has. */
export async function withoutIgnored(links: readonly DeadLink[], { project }: Evidence): Promise<readonly DeadLink[]> {
  if (!project || links.length === 0) return links;
  const nameOf = (file: string): string => relativeName(project.root, file);
  const names = links.flatMap(({ file, note }) => [nameOf(file), nameOf(note.path)]);
  const ignored = await project.ignoredAmong([...new Set(names)].filter((name) => !name.startsWith('..')));
  const files = ignored.size > 0 ? await project.files() : undefined;
  // A note that git ignores and does not track was written beside its neighbours, so they should be there.
  const isPrivate = (name: string): boolean => ignored.has(name) && !files?.has(name);
  return links.filter(
    ({ file, note, name }) => !ignored.has(nameOf(file)) || (isPrivate(nameOf(note.path)) && !name.startsWith('../')),
  );
}
