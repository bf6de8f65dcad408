import path from 'node:path';
import type { Activity } from '../../agents/activity.ts';
import { cached, once } from '../../memory/collections.ts';
import { expandHome, startsAtHome } from '../../memory/environment.ts';
import { isInside, isNetworkPath, withTilde } from '../../memory/paths.ts';
import { linkedTreesOf } from '../../memory/repository.ts';
import type { Store } from '../../memory/stores/store.ts';
import { type Check, type Context, defineCheck } from '../check.ts';
import type { Disk } from '../supplies.ts';
import { UNREMARKABLE_PATH } from './command-words.ts';
import { isWordy } from './credentials.ts';
import { asCode, commandLinesOf, commonest, type Habit, tally } from './habits.ts';
import { knownDocuments, type Shelf, type Suggestion, suggest, whenSeen } from './suggestion.ts';

const PLACES: Shelf = {
  title: 'Files outside the project',
  description: 'Files and configuration elsewhere that the work relies on',
  type: 'reference',
  names: /^(?:paths|locations|files[-_]outside.*)$/i,
};

/** The file that a word names in full, in any of the ways in which the shells of this platform write one. */
export function fileNamedBy(word: string, { home, platform }: Pick<Disk, 'home' | 'platform'>): string | undefined {
  const written = word.replace(/^--?[\w-]+=/, '');
  if (/[*?\n]/.test(written) || isNetworkPath(written)) return undefined;
  if (platform !== 'win32')
    return startsAtHome(written) || written.startsWith('/') ? path.resolve(expandHome(written, home)) : undefined;
  const full = written
    .replace(/^(?:~|\$HOME|\$env:USERPROFILE|%USERPROFILE%)(?=[\\/])/i, () => home)
    .replace(/^\/([a-z])(?=\/)/i, '$1:')
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase());
  return /^[A-Z]:[\\/]/.test(full) ? path.win32.resolve(full) : undefined;
}

const ownFolders = (
  store: Store,
  { disk, sessions: { project, agentFolders } }: Context<'disk' | 'sessions'>,
): string[] => [
  store.path,
  ...agentFolders,
  ...(project && project !== disk.home ? [project, ...linkedTreesOf(project)] : []),
];

const isRemarkable = (name: string): boolean =>
  name.split('/').length > (name.startsWith('~') ? 1 : 2) &&
  !UNREMARKABLE_PATH.test(name) &&
  !/\/\.(?:ssh|gnupg|netrc)\b|credentials|\.pem$/.test(name) &&
  isWordy(name);

async function pathsIn(
  activity: Activity,
  store: Store,
  context: Context<'disk' | 'sessions' | 'instructions'>,
): Promise<Suggestion[]> {
  const uses = [
    ...[...activity.files].map(([file, use]) => ({ words: [file], use })),
    ...(await commandLinesOf(activity)).map(({ commands, use }) => ({
      words: commands.flatMap(({ words }) => words),
      use,
    })),
  ];
  const files = new Map<string, string | undefined>();
  const habits = new Map<string, Habit>();
  for (const { words, use } of uses) {
    for (const word of words) {
      const file = cached(files, word, () => fileNamedBy(word, context.disk));
      if (file)
        tally(
          cached(habits, file, () => ({ sessions: new Map(), failures: 0 })),
          use,
        );
    }
  }
  const nameOf = (file: string): string => withTilde(file, context.disk.home).replaceAll('\\', '/');
  const own = once(() => ownFolders(store, context));
  const isWorthKeeping = (file: string): boolean =>
    isRemarkable(nameOf(file)) &&
    !own().some((folder) => isInside(folder, file) || isInside(file, folder)) &&
    context.disk.presenceOf(file) === 'present';
  const known = once(() =>
    knownDocuments(store, context)
      .map(({ text }) => text)
      .join('\n')
      .replaceAll('\\', '/'),
  );
  return commonest(habits, (_, file) => context.sessions.project !== undefined && isWorthKeeping(file))
    .filter(([file]) => !known().includes(nameOf(file).replace(/^~/, '')))
    .map(([file, { sessions }]) => ({
      subject: nameOf(file),
      identity: nameOf(file),
      message: `It was used in ${sessions.size} sessions, and no memory or rule names it.`,
      evidence: [`used ${whenSeen([...sessions.values()])}`],
      sessions: sessions.size,
      entry: `Often needed, outside the project: ${asCode(nameOf(file))}`,
    }));
}

export const repeatedPath: Check = defineCheck({
  id: 'repeated-path',
  title: 'Repeated paths',
  severities: ['info'],
  needs: ['sessions', 'instructions', 'disk'],
  readsInstructions: true,
  finds: 'a file outside the project that was used in 3 or more recent sessions, and that no memory or rule names',
  why: 'Nothing in the project leads the agent there, so it has to be told or to search each time.',
  spares:
    'Temporary and system folders, caches, key files, the agent’s own folder, paths that no longer exist, and names that could hold a token.',
  fixes:
    'Add it to the note that fits best, or to a new one. For an agent with no such memory, add it to its instruction file.',
  example: {
    given: 'The agent ran this in three sessions, and the file exists.',
    flagged: 'cat ~/.config/pyro/settings.toml',
    spared: 'cat ~/.cache/pyro/settings.toml',
  },
  run: (store, context) => suggest(store, context, PLACES, (activity) => pathsIn(activity, store, context)),
});
