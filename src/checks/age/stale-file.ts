import { create, insertLineAfter } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { perObject } from '../../memory/collections.ts';
import { Document } from '../../memory/document.ts';
import { type Ages, REVIEWS_HEADING, reviewLine } from '../../memory/state/ages.ts';
import { isArchived, isDecisionFile, isPreference } from '../../memory/stores/notes.ts';
import type { Day } from '../../memory/text/dates.ts';
import { PLAIN_UTF8 } from '../../memory/text/encoding.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, defineCheck, wholeFile } from '../check.ts';

const reviewsOf = perObject(({ reviewsFile, reviewsText }: Ages) =>
  reviewsText === undefined ? undefined : new Document(reviewsFile, { text: reviewsText, format: PLAIN_UTF8 }, 0),
);

function reviewedFix(ages: Ages, note: Document, today: Day): Fix {
  return {
    kind: 'review',
    title: 'Reviewed today',
    safe: false,
    advice: 'The note itself is not touched. The date is kept in memtend’s own state.',
    build: () => {
      const [reviews, line] = [reviewsOf(ages), reviewLine(today, note.path)];
      const edit = reviews
        ? insertLineAfter(reviews, reviews.lineCount, line)
        : create(ages.reviewsFile, `${REVIEWS_HEADING}\n${line}\n`);
      return { edits: [edit], reaches: [ages.reviewsFile] };
    },
  };
}

export const staleFile: Check = defineCheck({
  id: 'stale-file',
  title: 'Stale files',
  severities: ['info', 'warning', 'error'],
  needs: ['state', 'today'],
  inHealth: true,
  finds: 'a note untouched for 30 days (in `health` a warning, and an error at 90)',
  why: 'Nobody has confirmed for a while that it still holds.',
  spares:
    '`type: user` and `type: feedback` notes, decision files and `archive/`. Age counts from the header’s `modified`, else the file’s time; memtend’s own edits do not reset it.',
  fixes: 'Reviewed today, which is kept in memtend’s state.',
  example: {
    given: 'The file was last changed 60 days ago.',
    flagged: 'The kiln is booked on Fridays.',
    spared: '---\ntype: feedback\n---\nAsk before booking the kiln.',
  },
  run(store, { today, config, state }) {
    const ages = state.ages();
    return store.documents.flatMap((note) => {
      const age = today - Math.max(ages.modifiedDay(note), ages.reviewedDay(note) ?? 0);
      if (age < config.ages.staleFile || isPreference(note) || isDecisionFile(store, note) || isArchived(store, note))
        return [];
      return {
        ...wholeFile(note),
        subject: store.nameOf(note),
        message: `Untouched for ${plural(age, 'day')}.`,
        rank: age,
        fixes: () => [reviewedFix(ages, note, today)],
      } as const;
    });
  },
});
