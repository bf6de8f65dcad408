import { insert } from '../../actions/build/text-edits.ts';
import { editFix, removeSentenceFix, rewordFix } from '../../actions/fixes.ts';
import { datedClaimsOf } from '../../claims/dates.ts';
import { STATE_OF_WORK } from '../../claims/lexicon.ts';
import { opensWithDate, readingAt } from '../../claims/reading.ts';
import { saysFinished, standingAt } from '../../claims/standing.ts';
import type { Statement } from '../../claims/statements.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { isPreference, proseOnToday } from '../../memory/stores/notes.ts';
import { formatDay } from '../../memory/text/dates.ts';
import { squash } from '../../memory/text/lines.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';

/** A note with a status line that says that its work is done only keeps the older states. */
const recordsItsEnd = perObject((note: Document) =>
  (note.text.match(/^[^\w\r\n]*status\b.*/gim) ?? []).some((line) => saysFinished(line)),
);

const LONGEST_STATUS = 200;

/** In a longer sentence the date is as likely that of a source, and in a table it may be data. */
const isOpenState = (note: Document, sentence: Statement): boolean =>
  sentence.end - sentence.start <= LONGEST_STATUS &&
  sentence.block.kind !== 'row' &&
  STATE_OF_WORK.test(note.slice(sentence)) &&
  !isPreference(note) &&
  !recordsItsEnd(note);

export const staleClaim: Check = defineCheck({
  id: 'stale-claim',
  title: 'Stale claims',
  severities: ['warning', 'info'],
  needs: ['today'],
  judgesStatements: true,
  finds:
    'a dated "current", "active", "running" or "status" line over 90 days old; one that names no work under way, a long sentence, a table’s row, a plan or a rule is `info`',
  why: 'The agent reads it as today’s state of things.',
  spares:
    'Dated history, anything marked done, the date of an event or a release, a sentence that also has a newer date, logs, decisions and registry tables. An ambiguous date such as 03/04/2026 is read as the later day.',
  fixes: 'Reword; still true (today’s date is added beside the old one); remove the sentence.',
  example: {
    flagged: 'Status (3 Jan 2025): the backfill is running.',
    spared: 'The backfill is running, started 3 Jan 2025.',
  },
  run: (store, { today, config }) =>
    proseOnToday(store).flatMap((note) =>
      datedClaimsOf(note)
        .filter(
          ({ date }) => today - date.day > config.ages.staleClaim && standingAt(store, note, date.start) !== 'log',
        )
        .filter(({ sentence, date }) => !opensWithDate(note.slice(sentence)) && !readingAt(note, date).isQuoted)
        .filter(({ sentence }) => !(sentence.block.kind === 'row' && note.path.endsWith('_context.md')))
        .map(({ sentence, date }) => ({
          ...placeOf(note, date),
          subject: squash(note.slice(sentence)),
          severity: isOpenState(note, sentence) ? 'warning' : 'info',
          message: `It says how things stood ${plural(today - date.day, 'day')} ago.`,
          fixes: () => [
            rewordFix(note, date.start),
            editFix('confirm', 'Still true: add today’s date', () => [
              insert(note, date.end, `, confirmed ${formatDay(today)}`),
            ]),
            removeSentenceFix(note, date.start),
          ],
        })),
    ),
});
