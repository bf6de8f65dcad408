import path from 'node:path';
import { FOLDER_BEFORE } from '../../claims/path-words.ts';
import { type Mention, mentionsOf, type PathReading } from '../../claims/paths.ts';
import { isPresent } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { expandHome, startsAtHome } from '../../memory/environment.ts';
import { hasExtension } from '../../memory/path-set.ts';
import { isInside, relativeName } from '../../memory/paths.ts';
import { notesOnToday } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { answerPath } from '../../project/paths.ts';
import type { Project } from '../../project/project.ts';
import { type Check, type Context, type Draft, defineCheck } from '../check.ts';
import { isContradiction, readingOutsideLogs, servesAllBranches } from './contradicted.ts';
import { goneFromProject } from './in-project.ts';
import { goneFromMachine } from './on-machine.ts';

type Needs = Context<'disk' | 'project'>;

const isRooted = (name: string): boolean => startsAtHome(name) || name.startsWith('/');

/** The path from the project's root, or undefined if it leads out of the project. */
function nameInProject({ name }: PathReading, project: Project, home: string): string | undefined {
  const whole = isRooted(name) ? path.resolve(expandHome(name, home)) : undefined;
  if (whole !== undefined && !isInside(project.root, whole)) return undefined;
  const relative = whole === undefined ? path.posix.normalize(name) : relativeName(project.root, whole);
  return relative.startsWith('..') || relative === '' ? undefined : relative.replace(/\/$/, '');
}

function isOnDisk(store: Store, note: Document, { name }: PathReading, { disk, project }: Needs): boolean {
  if (isRooted(name)) return disk.presenceOf(name.startsWith('/') ? name : expandHome(name, disk.home)) !== 'gone';
  return (
    (project?.has(name) ?? false) ||
    store.named(name) !== undefined ||
    disk.presenceOf(path.join(path.dirname(note.path), name)) === 'present'
  );
}

const looksLikeAPath = (note: Document, { name, start }: PathReading): boolean =>
  /\.\w|\/$|\/.*\//.test(name) || FOLDER_BEFORE.test(note.text.slice(Math.max(0, start - 8), start));

/** Most slashes in prose only join two words, which are not worth a look at the disk. */
const mayBePath = (note: Document, { readings, inCode }: Mention): boolean =>
  inCode || readings.some((reading) => isRooted(reading.name) || looksLikeAPath(note, reading));

async function judge(store: Store, note: Document, mention: Mention, context: Needs): Promise<Draft | undefined> {
  const { project, disk } = context;
  const [likeliest] = mention.readings;
  const isRelative = !isRooted(likeliest.name);
  if (isRelative && !project && store.location.isAutomatic && likeliest.name.includes('/'))
    context.caveat('the project is unknown, so relative paths are not judged');
  // Where the project is checked out differs from clone to clone.
  if (!isRelative && disk.isConfined) return undefined;
  for (const claim of mention.readings) {
    const name = project && nameInProject(claim, project, disk.home);
    if (!project || name === undefined || !(mention.inCode || looksLikeAPath(note, claim))) continue;
    const gone = await answerPath(project, {
      name,
      isFromRoot: !isRelative,
      acrossBranches: servesAllBranches(store, project),
    });
    if (gone.verdict === 'holds') return undefined;
    if (!isContradiction(gone, context)) continue;
    const isInDoubt =
      !gone.commit &&
      !project.judgesChange &&
      (mention.isArgument || !(hasExtension(name) || claim.name.endsWith('/')));
    const reading = isInDoubt ? undefined : readingOutsideLogs(store, note, claim);
    return reading && goneFromProject({ store, note, claim, name, reading, gone }, project);
  }
  const draft = isRelative || mention.isArgument ? undefined : goneFromMachine(store, note, likeliest, context);
  if (!draft) return undefined;
  const file = path.resolve(expandHome(likeliest.name, disk.home));
  const own = project && isInside(project.root, file) ? [relativeName(project.root, file)] : [];
  return own.length > 0 && (await project?.ignoredAmong(own))?.size ? undefined : draft;
}

export const stalePath: Check = defineCheck({
  id: 'stale-path',
  title: 'Stale paths',
  severities: ['warning', 'info'],
  needs: ['disk', 'project'],
  inHealth: true,
  readsInstructions: true,
  judgesStatements: true,
  finds: 'a file, folder or glob, presented as current in prose or in a shell block, that is gone',
  why: 'The agent trusts the note, looks in the wrong place, and may recreate what was moved.',
  spares:
    'With git, any relative path that history never held, that git ignores, or that another worktree still has; for a store outside the repository, also one that the default branch has. Also history, plans, templates, routes, packages, other machines, network and removable drives, logs, and rules for a kind of file that the project lacks. Paths outside the project are judged only once an agent has run in it on this machine. A deleted path is `info` in the story of a fix, in a long paragraph or one on a day or a change, where the text allows for its absence, after a “do not”, in passing in a note of feedback, and in an instruction file that was added after the deletion.',
  fixes:
    'Point at the new path, which is safe where the rename is proved; reword; mark it as removed; remove the sentence. Rewording comes first where the new path is a guess, or the sentence may be true only of the old one.',
  example: {
    given: '`bin/pack.sh` was deleted.',
    flagged: 'Run `bin/pack.sh` to rename the uploads.',
    spared: 'Last year we ran `bin/pack.sh` before each release.',
  },
  async run(store, context) {
    if (store.location.project !== undefined && context.disk.presenceOf(store.location.project) === 'gone') {
      context.caveat('the project folder is gone, so paths are not judged');
      return [];
    }
    const drafts = notesOnToday(store).flatMap((note) =>
      mentionsOf(note)
        .filter((mention) => mayBePath(note, mention))
        .filter(({ readings }) => !readings.some((reading) => isOnDisk(store, note, reading, context)))
        .map((mention) => judge(store, note, mention, context)),
    );
    return (await Promise.all(drafts)).filter(isPresent);
  },
});
