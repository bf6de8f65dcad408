import { isArchived } from '../../memory/stores/notes.ts';
import { firstDayIn } from '../../memory/text/dates.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, defineCheck, wholeFile } from '../check.ts';

export const archiveTtl: Check = defineCheck({
  id: 'archive-ttl',
  title: 'Expired archive files',
  severities: ['warning'],
  needs: ['state', 'today'],
  finds: 'a file under `archive/` that is more than 180 days old, by `archived_at` or else by its time',
  why: 'It is a candidate for deletion.',
  spares: '`*.archive.md`, which registries depend on.',
  fixes: 'None: memtend never deletes a file.',
  example: {
    given: 'The note is under `archive/`, and its file is a week old.',
    flagged: '---\narchived_at: 2024-01-10\n---\nThe old rota.',
    spared: 'The old rota.',
  },
  run: (store, { today, config, state }) =>
    store.documents
      .filter((note) => isArchived(store, note) && !/\.archive\.md$/i.test(note.path))
      .flatMap((note) => {
        const age = today - (firstDayIn(note.header?.text('archived_at')) ?? state.ages().fileDay(note));
        const message = `Archived ${plural(age, 'day')} ago. Delete it yourself if you no longer need it.`;
        return age > config.ages.archive ? { ...wholeFile(note), subject: store.nameOf(note), message } : [];
      }),
});
