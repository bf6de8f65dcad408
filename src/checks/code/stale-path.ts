import path from 'node:path';
import type { Fix } from '../../actions/edit.ts';
import { removeSentenceFix } from '../../actions/fixes.ts';
import { OTHER_REPOSITORY } from '../../claims/context-words.ts';
import { namesOtherRepository, surroundingsOf, tellsOfThePast } from '../../claims/old-reading.ts';
import { type Mention, mentionsOf, type Reading } from '../../claims/paths.ts';
import type { Document } from '../../memory/document.ts';
import { expandHome, startsAtHome } from '../../memory/environment.ts';
import { sentenceAt } from '../../memory/markdown/sentences.ts';
import { isInside, relativeName } from '../../memory/paths.ts';
import { notesOnToday } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { escapeRegExp } from '../../memory/text/words.ts';
import type { Project } from '../../project/project.ts';
import { type Check, type Context, type Draft, defineCheck, placeOf } from '../check.ts';
import { judgeByDisk, judgeByHistory } from './in-project.ts';
import { judgeOnMachine, mayNotExistYet } from './on-machine.ts';
import type { Verdict } from './verdict.ts';

const isRooted = (name: string): boolean => startsAtHome(name) || name.startsWith('/');

/** The path from the project's root, or undefined if it leads out of the project. */
function nameInProject({ name }: Reading, project: Project, home: string): string | undefined {
  const relative = isRooted(name)
    ? relativeName(project.root, path.resolve(expandHome(name, home)))
    : path.posix.normalize(name);
  return relative.startsWith('..') || relative === '' ? undefined : relative.replace(/\/$/, '');
}

function isOnDisk(
  store: Store,
  note: Document,
  { name }: Reading,
  { disk, project }: Context<'disk' | 'project'>,
): boolean {
  if (isRooted(name)) return disk.presenceOf(name.startsWith('/') ? name : expandHome(name, disk.home)) !== 'gone';
  return (
    (project?.has(name) ?? false) ||
    store.named(name) !== undefined ||
    disk.presenceOf(path.join(path.dirname(note.path), name)) === 'present'
  );
}

async function judgeInProject(
  note: Document,
  mention: Mention,
  project: Project,
  context: Context<'disk' | 'project'>,
): Promise<(Verdict & { name: string }) | undefined> {
  const candidates = mention.readings.flatMap((reading) => {
    const name = nameInProject(reading, project, context.disk.home);
    return name === undefined ? [] : [{ note, reading, name }];
  });
  const [likeliest] = candidates;
  if (!likeliest) return undefined;
  const files = await project.files();
  if (!isRooted(likeliest.reading.name) && candidates.some(({ name }) => files.endingIn(name).length > 0))
    return undefined;
  if (project.isShallow)
    context.caveat('the clone is shallow, so paths that left before its first commit are not judged');
  const history = await project.history();
  if (!history) {
    context.caveat('there is no git history, so paths are judged from the disk alone');
    const verdict = mayNotExistYet(note, likeliest.reading) ? undefined : await judgeByDisk(likeliest, project);
    return verdict && { ...verdict, name: likeliest.name };
  }
  for (const missing of candidates) {
    // In prose, `and/or` can spell a folder that once existed.
    if (!mention.inCode && !/\.\w|\/$|\/.*\//.test(missing.reading.name)) continue;
    const verdict = await judgeByHistory(missing, project, history);
    if (verdict) return { ...verdict, name: missing.name };
  }
  return undefined;
}

async function judge(
  store: Store,
  note: Document,
  mention: Mention,
  context: Context<'disk' | 'project'>,
): Promise<(Verdict & { name?: string }) | undefined> {
  const { project, disk } = context;
  const [reading] = mention.readings;
  const isRelative = !isRooted(reading.name);
  if (isRelative && !project) {
    if (store.location.slug && reading.name.includes('/'))
      context.caveat('the project is unknown, so relative paths are not judged');
    return undefined;
  }
  // Where the project is checked out differs from clone to clone.
  if (!isRelative && disk.isConfined) return undefined;
  const verdict = project && (await judgeInProject(note, mention, project, context));
  if (verdict || isRelative) return verdict;
  const file = path.resolve(expandHome(reading.name, disk.home));
  const elsewhere = judgeOnMachine(store, note, reading, context);
  return elsewhere && project && isInside(project.root, file)
    ? { ...elsewhere, name: relativeName(project.root, file) }
    : elsewhere;
}

/** A list of files loses too much by the removal of its sentence. */
const MOST_PATHS_REMOVED = 2;

function removalFor(note: Document, reading: Reading): Fix | undefined {
  const sentence = sentenceAt(note, reading.start);
  const paths = sentence ? (note.slice(sentence).match(/\w\.[a-z]{1,5}\b(?![.(])/g)?.length ?? 0) : 0;
  return paths > MOST_PATHS_REMOVED ? undefined : removeSentenceFix(note, reading.start);
}

function isPresentedAsCurrent(note: Document, { reading, arrived }: Verdict): boolean {
  const around = surroundingsOf(note, reading);
  // A sentence that names the new place too knows of the move, and a retarget would make nonsense of it.
  if (
    arrived !== undefined &&
    new RegExp(`(?<![\\w/-])${escapeRegExp(arrived)}(?![\\w/-]|\\.\\w)`).test(`${around.before} ${around.after}`)
  )
    return false;
  // A name with no folder could be in any repository that the note speaks of.
  return (
    !tellsOfThePast(around) &&
    !namesOtherRepository(around.prose) &&
    (reading.name.includes('/') || !OTHER_REPOSITORY.test(note.text))
  );
}

export const stalePath: Check = defineCheck({
  id: 'stale-path',
  title: 'Stale paths',
  severities: ['warning'],
  needs: ['disk', 'project'],
  inHealth: true,
  finds: 'a path, presented as current, that is gone',
  why: 'The agent trusts the note, looks in the wrong place, and may recreate what was moved.',
  spares:
    'With git, any relative path that history never held, that ends a path which exists, that the default branch or another worktree still has, or that git ignores. Also history, plans, templates, fenced code, routes, branches, packages, other machines, network and removable drives, logs, retrospectives and archived notes. Paths outside the project are judged only once an agent has run in it on this machine.',
  fixes:
    'Point at the new path; remove the sentence. The retarget is safe when the rename is committed on the default branch.',
  async run(store, context) {
    const { project } = context;
    if (store.location.project !== undefined && context.disk.presenceOf(store.location.project) === 'gone') {
      context.caveat('the project folder is gone, so paths are not judged');
      return [];
    }
    const stale: (Draft & { name?: string | undefined })[] = [];
    for (const note of notesOnToday(store)) {
      for (const mention of mentionsOf(note)) {
        if (mention.readings.some((reading) => isOnDisk(store, note, reading, context))) continue;
        const verdict = await judge(store, note, mention, context);
        if (!verdict || !isPresentedAsCurrent(note, verdict)) continue;
        const { reading, retargets, message, evidence } = verdict;
        const fixes: Draft['fixes'] = () => [...retargets(), removalFor(note, reading)];
        stale.push({
          ...placeOf(note, reading),
          message,
          evidence,
          name: verdict.former ?? verdict.name,
          subject: note.slice(reading),
          fixes,
        });
      }
    }
    const ignored = await project?.ignoredAmong(stale.flatMap(({ name }) => name ?? []));
    return stale.filter(({ name }) => name === undefined || !ignored?.has(name));
  },
});
