import { isArchived, typeOf } from '../../memory/stores/notes.ts';
import { firstDayIn } from '../../memory/text/dates.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, defineCheck, keyPlace } from '../check.ts';

export const staleEvent: Check = defineCheck({
  id: 'stale-event',
  title: 'Past events',
  severities: ['warning'],
  needs: ['today'],
  finds: 'a project note whose `event_date` is more than 30 days ago',
  why: 'The agent may still plan for something that is over.',
  spares: 'Notes of any other type, and notes under `archive/`.',
  fixes: 'None: update the note or move it to `archive/`. memtend never moves a file.',
  example: {
    flagged: '---\ntype: project\nevent_date: 2025-03-01\n---\nThe spring fair needs two stalls.',
    spared: '---\ntype: reference\nevent_date: 2025-03-01\n---\nThe spring fair had two stalls.',
  },
  run: (store, { today, config }) =>
    store.documents.flatMap((note) => {
      const written = note.header?.text('event_date');
      const age = today - (firstDayIn(written) ?? today);
      if (!written || age <= config.ages.staleEvent || typeOf(note) !== 'project' || isArchived(store, note)) return [];
      return {
        ...keyPlace(note, 'event_date'),
        subject: written,
        message: `The event was ${plural(age, 'day')} ago. Update the note, or move it to archive/.`,
      };
    }),
});
