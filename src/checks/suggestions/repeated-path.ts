import path from 'node:path';
import { cached } from '../../memory/collections.ts';
import { expandHome, startsAtHome } from '../../memory/environment.ts';
import { isInside, isNetworkPath, withTilde } from '../../memory/paths.ts';
import { linkedTreesOf } from '../../memory/repository.ts';
import type { Store } from '../../memory/stores/store.ts';
import { type Check, type Context, defineCheck } from '../check.ts';
import { UNREMARKABLE_PATH } from './command-words.ts';
import { isWordy } from './credentials.ts';
import { asCode, commandLinesOf, type Habit, tally } from './habits.ts';
import { activityFor, knownDocuments, LEAST_SESSIONS, type Shelf, suggest, whenSeen } from './suggestion.ts';

const PLACES: Shelf = {
  title: 'Files outside the project',
  description: 'Files and configuration elsewhere that the work relies on',
  type: 'reference',
  names: /^(?:paths|locations|files[-_]outside.*)$/i,
};

/** The file that a word names, if it is one worth remembering. */
function outsideFile(word: string, store: Store, { disk, sessions }: Context<'disk' | 'sessions'>): string | undefined {
  const written = word.replace(/^--?[\w-]+=/, '');
  if (!(startsAtHome(written) || path.isAbsolute(written)) || /[*?\n]/.test(written) || isNetworkPath(written))
    return undefined;
  const file = path.resolve(expandHome(written, disk.home));
  const project = sessions.project;
  const own = [
    store.path,
    ...sessions.agentFolders,
    ...(project && project !== disk.home ? [project, ...linkedTreesOf(project)] : []),
  ];
  const name = withTilde(file, disk.home);
  const isOutside = project !== undefined && !own.some((folder) => isInside(folder, file) || isInside(file, folder));
  const isCredentials = /\/\.(?:ssh|gnupg|netrc)\b|credentials|\.pem$/.test(name);
  return isOutside &&
    name.split('/').length > (name.startsWith('~') ? 1 : 2) &&
    !UNREMARKABLE_PATH.test(name) &&
    !isCredentials &&
    disk.presenceOf(file) === 'present'
    ? name
    : undefined;
}

export const repeatedPath: Check = defineCheck({
  id: 'repeated-path',
  title: 'Repeated paths',
  severities: ['info'],
  needs: ['sessions', 'instructions', 'disk'],
  finds: 'a file outside the project that was used in 3 or more recent sessions, and that no memory or rule names',
  why: 'Nothing in the project leads the agent there, so it has to be told or to search each time.',
  spares:
    'Temporary and system folders, caches, key files, the agent’s own folder, paths that no longer exist, and names that could hold a token.',
  fixes: 'Add it to the note that fits best, or to a new one.',
  example: {
    given: 'The agent ran this in three sessions, and the file exists.',
    flagged: 'cat ~/.config/pyro/settings.toml',
    spared: 'cat ~/.cache/pyro/settings.toml',
  },
  async run(store, context) {
    const activity = await activityFor(context);
    if (!activity) return [];
    const uses = [
      ...[...activity.files].map(([file, use]) => ({ words: [file], use })),
      ...(await commandLinesOf(activity)).map(({ commands, use }) => ({
        words: commands.flatMap(({ words }) => words),
        use,
      })),
    ];
    const names = new Map<string, string | undefined>();
    const habits = new Map<string, Habit>();
    for (const { words, use } of uses) {
      for (const word of words) {
        const name = cached(names, word, () => outsideFile(word, store, context));
        if (name)
          tally(
            cached(habits, name, () => ({ sessions: new Map(), failures: 0 })),
            use,
          );
      }
    }
    const isKnown = (name: string): boolean =>
      knownDocuments(store, context).some(({ text }) => text.includes(name.replace(/^~/, '')));
    return [...habits]
      .filter(([name, { sessions }]) => sessions.size >= LEAST_SESSIONS && isWordy(name) && !isKnown(name))
      .map(([name, { sessions }]) => {
        const message = `It was used in ${sessions.size} sessions, and no memory or rule names it.`;
        const evidence = [`used ${whenSeen([...sessions.values()])}`];
        return suggest(
          store,
          {
            subject: name,
            identity: name,
            message,
            evidence,
            sessions: sessions.size,
            entry: `Often needed, outside the project: ${asCode(name)}`,
          },
          PLACES,
        );
      });
  },
});
