import { withTilde } from '../../memory/paths.ts';
import { type Check, defineCheck, wholeFile } from '../check.ts';

export const sharedStore: Check = defineCheck({
  id: 'shared-store',
  title: 'Shared stores',
  severities: ['warning'],
  needs: ['neighbours'],
  finds: 'two projects whose paths give one store',
  why: 'Each project’s sessions load the other’s notes as if they were its own.',
  spares: 'The worktrees and subfolders of one repository, a project that is gone, and a store that a setting names.',
  fixes: 'None. The finding gives the way out.',
  example: {
    given: 'The agent has run in `~/dev/kiln-api`, and in the project at this path.',
    flagged: '~/dev/kiln/api',
    spared: '~/dev/kiln-web',
  },
  run(store, { neighbours }) {
    const { sharing } = store.location;
    if (!sharing) return [];
    const names = sharing.projects.map((project) => withTilde(project, neighbours.home)).sort();
    return [
      {
        ...wholeFile(store.index ?? store),
        subject: names.join(', '),
        message: `${names.join(' and ')} share this store, since their paths give one name. ${sharing.wayOut}`,
      },
    ];
  },
});
