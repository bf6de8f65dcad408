import { replace } from '../../actions/build/text-edits.ts';
import { editFix, removeSentenceFix } from '../../actions/fixes.ts';
import { PAST_HEADING } from '../../claims/context-words.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type Sentence, sentenceAt } from '../../memory/markdown/sentences.ts';
import { proseOnToday } from '../../memory/stores/notes.ts';
import { findDates, formatDay, type WrittenDate } from '../../memory/text/dates.ts';
import { squash } from '../../memory/text/lines.ts';
import { spanAt } from '../../memory/text/spans.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';
import { HOLDS_NOW, NOT_A_SIGHTING, SETTLED } from './claim-words.ts';

/** A word further from the date than this is not what the date is for. */
const REACH = 70;

function claimIn(note: Document, sentence: Sentence): WrittenDate | undefined {
  const text = note.slice(sentence);
  const dates = findDates(text).map((date) => ({
    ...date,
    start: sentence.start + date.start,
    end: sentence.start + date.end,
  }));
  const newest = dates.sort((a, b) => b.day - a.day)[0];
  if (!newest || spanAt(note.outline.codeSpans, newest.start) || spanAt(note.outline.struck, newest.start))
    return undefined;
  const before = note.text.slice(Math.max(sentence.start, newest.start - REACH), newest.start);
  const near = (before + note.text.slice(newest.start, Math.min(sentence.end, newest.end + REACH))).replace(
    /`[^`]*`/g,
    '',
  );
  const isInLog = sentence.block.kind !== 'heading' && PAST_HEADING.test(sentence.block.heading?.text ?? '');
  return HOLDS_NOW.test(near) && !SETTLED.test(text) && !NOT_A_SIGHTING.test(before) && !isInLog ? newest : undefined;
}

const claimsOf = perObject((note: Document): { sentence: Sentence; date: WrittenDate }[] => {
  const dated = new Set(Array.from(note.text.matchAll(/20\d\d/g), ({ index }) => sentenceAt(note, index)));
  return [...dated].flatMap((sentence) => {
    const date = sentence && claimIn(note, sentence);
    return date ? [{ sentence, date }] : [];
  });
});

export const staleClaim: Check = defineCheck({
  id: 'stale-claim',
  title: 'Stale claims',
  severities: ['warning'],
  needs: ['today'],
  finds: 'a dated "current", "active", "running" or "status" line over 90 days old',
  why: 'The agent reads it as today’s state of things.',
  spares:
    'Dated history, anything marked done, a date that says when something began, a sentence that also has a newer date, logs, decisions and registry tables. An ambiguous date such as 03/04/2026 is read as the later day.',
  fixes: 'Still true (redate it to today); remove the sentence.',
  run(store, { today, config }) {
    return proseOnToday(store).flatMap((note) =>
      claimsOf(note)
        .filter(
          ({ date, sentence }) =>
            today - date.day > config.ages.staleClaim &&
            !(sentence.block.kind === 'row' && note.path.endsWith('_context.md')),
        )
        .map(({ sentence, date }) => ({
          ...placeOf(note, date),
          subject: squash(note.slice(sentence)),
          message: `It says how things stood ${plural(today - date.day, 'day')} ago.`,
          fixes: () => [
            editFix('redate', 'Still true: date it today', () => [replace(note, date, formatDay(today))]),
            removeSentenceFix(note, date.start),
          ],
        })),
    );
  },
});
