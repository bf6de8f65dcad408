import {
  ABOUT_PROJECT,
  BOUND_AFTER,
  BOUND_BEFORE,
  IN_USE_BEFORE,
  ONE_CASE_AFTER,
  OPENS_WITH_CASE,
  OVERRIDE_BEFORE,
  REMARK_AFTER,
  TROUBLE,
} from '../../claims/lexicon.ts';
import { isInOtherLanguage, readingAt } from '../../claims/reading.ts';
import { standsInAccount, tellsStory } from '../../claims/records.ts';
import { statementAt } from '../../claims/statements.ts';
import { type ValueClaim, valuesOf } from '../../claims/values.ts';
import { cached, isPresent } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { notesOnToday } from '../../memory/stores/notes.ts';
import { squash } from '../../memory/text/lines.ts';
import { spanAt } from '../../memory/text/spans.ts';
import type { Answer } from '../../project/answer.ts';
import { answerVersion, mayHaveVersion } from '../../project/versions.ts';
import { type Check, type Draft, defineCheck, placeOf } from '../check.ts';
import { alsoNames, correctionFix, isContradiction, isToldOfToday, withRewording } from './contradicted.ts';

const QUOTES_AROUND = 6;

/** A bound, an override or one end of a change does not say what the value is. */
function statesTheValue(note: Document, { kind, nameStart, end }: ValueClaim): boolean {
  const after = note.text.slice(end, end + 30);
  if (BOUND_AFTER.test(after) || (kind === 'version' && REMARK_AFTER.test(after))) return false;
  const { before, clause } = readingAt(note, { start: nameStart, end });
  const code = spanAt(note.outline.codeSpans, nameStart);
  if (kind === 'version')
    return (
      // In a longer piece of code, it is what that code pins or writes.
      (!code || code.end - code.start <= end - nameStart + QUOTES_AROUND) &&
      IN_USE_BEFORE.test(before.toLowerCase()) &&
      !BOUND_BEFORE.test(before) &&
      !OPENS_WITH_CASE.test(before) &&
      !TROUBLE.test(clause)
    );
  const isInCommand = /^ [a-z.]/.test(note.text.slice(end, end + 2)) && /^\w+=/.test(note.text.slice(nameStart, end));
  return !isInCommand && !ONE_CASE_AFTER.test(after) && !OVERRIDE_BEFORE.test(before);
}

/** Another figure of the sentence may have been worked out from the old number, or give the old version again. */
function hasOtherFigures(note: Document, claim: ValueClaim): boolean {
  const own = claim.value.replace(/^[\^~v]/, '');
  const numbers = note.slice(statementAt(note, claim.start) ?? claim).match(/\b\d[\d_.]*\d|\b\d/g) ?? [];
  const isAkin = (one: string): boolean =>
    one === own || (own.includes('.') && one.includes('.') && (one.startsWith(`${own}.`) || own.startsWith(`${one}.`)));
  return numbers.filter((one) => claim.kind === 'number' || isAkin(one)).length > 1;
}

/** A remark of some length after a value often says why it is that one. */
const hasReason = ({ text }: Document, { end }: ValueClaim): boolean =>
  /^[`*]* \([^()]{30}/.test(text.slice(end, end + 40));

/** A release that only mends a dependency changes nothing that an agent would do. */
function isPatchRelease({ kind, name, value }: ValueClaim, today = ''): boolean {
  const series = /^\D*(?!0\.0\.)\d+\.\d+\./.exec(value)?.[0];
  return kind === 'version' && name !== 'version' && series !== undefined && today.startsWith(series);
}

export const staleValue: Check = defineCheck({
  id: 'stale-value',
  title: 'Stale values',
  severities: ['warning', 'info'],
  needs: ['code'],
  readsInstructions: true,
  judgesStatements: true,
  finds: 'a version, or the number of a constant or setting, that the project once had and now gives otherwise',
  why: 'The agent writes code for the wrong version, or reasons from the wrong number.',
  spares:
    'A value that the project never had, a range that still holds, a minimum, a remark on what a version does, an override, history, and a name with several definitions. A dependency that only had a patch release is `info`.',
  fixes: 'Today’s value; reword.',
  example: {
    given: 'A commit raised `go` in `go.mod` from 1.21 to 1.24.',
    flagged: 'The service is on Go 1.21.',
    spared: 'The logger needs Go 1.21 or later.',
  },
  async run(store, context) {
    const { code } = context;
    if (!code) return [];
    const answers = new Map<string, Promise<Answer>>();
    const drafts = notesOnToday(store).flatMap((note) =>
      valuesOf(note).map(async (claim): Promise<Draft | undefined> => {
        const { kind, name, value } = claim;
        const whole = { start: claim.nameStart, end: claim.end };
        const counts = (): boolean => statesTheValue(note, claim) && isToldOfToday(store, note, whole);
        // A manifest's history takes longer to read than the sentence.
        if (kind === 'version' && !((await mayHaveVersion(code.project, name)) && counts())) return undefined;
        const answer = await cached(answers, `${kind} ${name} ${value}`, () =>
          kind === 'version'
            ? answerVersion(code.project, name, value)
            : code.answerValue(name, value.replaceAll('_', '')),
        );
        if (!isContradiction(answer, context) || !counts()) return undefined;
        const { correction } = answer;
        if (alsoNames(note, claim, correction)) return undefined;
        // In a note on one topic, a bare "version" may be that topic's.
        const mayBeOfTopic = name === 'version' && note !== store.index && !ABOUT_PROJECT.test(store.nameOf(note));
        // What stands under a heading is about the version that it names.
        const isHeading = statementAt(note, claim.start)?.block.kind === 'heading';
        // In another language, a setting with its number may as well be a condition.
        const isUnread = kind === 'number' && isInOtherLanguage(note);
        const isInDoubt =
          isHeading || isUnread || (!store.location.holdsInstructions && (mayBeOfTopic || tellsStory(note, whole)));
        return {
          ...placeOf(note, claim),
          subject: squash(note.slice(whole).replace(/[`*|("]/g, '')),
          severity: isInDoubt || isPatchRelease(claim, correction) ? 'info' : 'warning',
          message: answer.message,
          evidence: answer.evidence,
          cause: correction && `${name} is ${correction} now`,
          fixes() {
            const fix = correction === undefined ? undefined : correctionFix(note, claim, correction);
            const isSecond =
              isInDoubt || hasOtherFigures(note, claim) || hasReason(note, claim) || standsInAccount(note, whole);
            return withRewording(fix, note, claim, isSecond);
          },
        };
      }),
    );
    return (await Promise.all(drafts)).filter(isPresent);
  },
});
