import path from 'node:path';
import { replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix, retargetFix, rewordFix } from '../../actions/fixes.ts';
import { isCalledGone } from '../../claims/records.ts';
import { isPresent, once, perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type LocalLink, localLinksOf, noteLinkedBy } from '../../memory/links/references.ts';
import { anchorKey, anchorsOf } from '../../memory/markdown/anchors.ts';
import { isInside, relativeName } from '../../memory/paths.ts';
import { LOG_NAME } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { NearestNames } from '../../memory/text/nearest.ts';
import { cite } from '../../project/history.ts';
import type { Project } from '../../project/project.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';
import { causeOfMove } from '../one-cause.ts';
import { type LinkDraft, oneForCrowdedLines } from './crowded-lines.ts';
import type { DeadLink } from './dead-link.ts';
import { deadPointersIn } from './dead-pointers.ts';
import { notesLeftBehind, reportLeftBehind } from './left-behind.ts';
import { fixesFor, inPlaceFixFor, unlinkFix } from './link-fixes.ts';
import {
  deadImports,
  deadMarkdownLink,
  deadPrefixedLinks,
  deadProjectLinks,
  withoutIgnored,
} from './missing-targets.ts';
import { type Whereabouts, whereaboutsOf } from './whereabouts.ts';

/** `#3` leads a reader to the heading "3. Glazes", though no renderer follows it. */
const anchorKeysOf = perObject((note: Document) => {
  const numbers = note.outline.headings.flatMap(({ text }) => /^\d[\d.]*(?=[.):]? )/.exec(text) ?? []);
  return new Set([...anchorsOf(note), ...numbers].map(anchorKey));
});
const nearestAnchorsOf = perObject((note: Document) => new NearestNames(anchorsOf(note)));

function missingAnchor(note: Document, link: LocalLink, target: Document): LinkDraft[] {
  const { anchor } = link;
  if (anchor === undefined || /^(?:L\d|top$|:~:)/.test(anchor) || anchorKeysOf(target).has(anchorKey(anchor)))
    return [];
  const span = { start: link.target.start + note.slice(link.target).indexOf('#'), end: link.target.end };
  const inPlace = once((): { sure: Fix[]; guesses: Fix[] } => {
    const near = nearestAnchorsOf(target).to(anchor, 0.5);
    // A heading that has only gained some words is still the same heading; any other is a guess.
    const longer = anchorsOf(target).filter(
      (one) => one.startsWith(`${anchor}-`) || (near.includes(one) && anchorKey(one).includes(anchorKey(anchor))),
    );
    const known = longer.length === 1 ? longer : [];
    const pointAt = (one: string): Fix => retargetFix(note, span, `#${one}`, { safe: false });
    const sure = [
      ...known.map(pointAt),
      target !== note && editFix('retarget', 'Point at the top of the note', () => [replace(note, span, '')]),
      unlinkFix(note, link, link.form === 'inline' ? link.label : undefined),
    ];
    return { sure: sure.filter(isPresent), guesses: near.filter((one) => !known.includes(one)).map(pointAt) };
  });
  return [
    {
      ...placeOf(note, link),
      subject: note.slice(link.target),
      message: `${target === note ? 'This note' : path.basename(target.path)} has no heading "${anchor}".`,
      inPlace: () => inPlace().sure[0],
      fixes: () => [...inPlace().sure, rewordFix(note, link.start)].toSpliced(1, 0, ...inPlace().guesses),
    },
  ];
}

/** The links that one move or one commit broke have one cause, and so do those to one file that never was. */
function causeOf(root: string, { file }: DeadLink, { correction, departure, former }: Whereabouts): string {
  const from = former ?? relativeName(root, file);
  if (correction) return causeOfMove(from, relativeName(root, correction.file));
  return departure ? `commit ${departure.commit.hash} deleted their targets` : `${from} is missing`;
}

function draftFor(store: Store, project: Project | undefined, link: DeadLink, found: Whereabouts): LinkDraft {
  const { departure, former } = found;
  const root = project && (former || isInside(project.root, link.file)) ? project.root : store.path;
  return {
    ...placeOf(link.note, link),
    subject: link.subject,
    message: link.message,
    ...(isCalledGone(link.note, link.name) && { severity: 'info' }),
    evidence: departure ? [cite(departure.commit, departure.to ? `renamed it to ${departure.to}` : 'deleted it')] : [],
    cause:
      link.note === store.index && !departure && !found.correction
        ? 'the index lists what is missing'
        : causeOf(root, link, found),
    inPlace: () => inPlaceFixFor(link, found),
    fixes: () => fixesFor(store, link, found),
  };
}

export const brokenLink: Check = defineCheck({
  id: 'broken-link',
  title: 'Broken links',
  severities: ['error', 'warning', 'info'],
  needs: ['disk', 'project'],
  inHealth: true,
  readsInstructions: true,
  judgesStatements: true,
  finds: 'a link, anchor, index pointer, `@import` or `mem:` link with no target',
  why: 'The agent is told that something is written down, looks for it, and finds nothing.',
  spares:
    'Links in code and comments, web addresses, placeholders, links that resolve from the top of the store or the project, links from a repository to what lies beside it, a target that is said to be still unwritten, and files that git ignores. A bare name in the index counts only where it stands as a pointer and the project has no such file. An index that has none of its notes beside it, or in a repository under a third of them, is one finding, with no fix.',
  fixes:
    'Point at where it went; keep the text without the link; restore a deleted note from git; reword; remove the row. A similar name is offered, but never first and never with another number. A retarget is safe along a proved rename, or to the one note that has the name but for case or separators, or but for a type prefix if no row lists it yet.',
  example: {
    given: 'There is no `glazes.md`.',
    flagged: 'The recipes are in [the glaze book](glazes.md).',
    spared: 'Write a link as `[the glaze book](glazes.md)`.',
  },
  async run(store, context) {
    const anchors: LinkDraft[] = [];
    const dead: DeadLink[][] = [await deadPointersIn(store, context)];
    const log = store.named(LOG_NAME);
    for (const note of store.documents.filter((one) => one !== log)) {
      for (const link of localLinksOf(note).filter(({ form }) => form !== 'reference')) {
        const target = noteLinkedBy(store, note, link.name);
        if (target) anchors.push(...missingAnchor(note, link, target));
        else dead.push(deadMarkdownLink(store, note, link, context));
      }
      dead.push(
        deadImports(store, note, context),
        deadProjectLinks(store, note, context),
        deadPrefixedLinks(store, note, context),
      );
    }
    const { project } = context;
    const traced = await whereaboutsOf(store, project, await withoutIgnored(dead.flat(), context));
    const certain = traced.filter(({ link, found }) => !link.needsHistory || found.departure);
    const leftBehind = notesLeftBehind(store, certain);
    const drafts = certain
      .filter(({ link }) => !leftBehind.has(link))
      .map(({ link, found }) => draftFor(store, project, link, found));
    return [...reportLeftBehind([...leftBehind]), ...oneForCrowdedLines([...anchors, ...drafts])];
  },
});
