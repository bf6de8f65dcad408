import { rewordFix } from '../../actions/fixes.ts';
import { type StatusClaim, statusesOf } from '../../claims/statuses.ts';
import { isPresent } from '../../memory/collections.ts';
import { notesOnToday } from '../../memory/stores/notes.ts';
import { squash } from '../../memory/text/lines.ts';
import type { Answer } from '../../project/answer.ts';
import type { Project } from '../../project/project.ts';
import { answerAbsent, answerOpen, answerUncommitted } from '../../project/statuses.ts';
import { type Check, type Draft, defineCheck, placeOf } from '../check.ts';
import { isContradiction, readingOutsideLogs } from './contradicted.ts';
import { overtakenSummaries } from './overtaken.ts';

const ANSWERERS: Record<StatusClaim['kind'], (project: Project, name: string) => Promise<Answer>> = {
  absent: answerAbsent,
  uncommitted: answerUncommitted,
  pullRequest: answerOpen,
};

export const staleStatus: Check = defineCheck({
  id: 'stale-status',
  title: 'Stale statuses',
  severities: ['warning', 'info'],
  needs: ['code'],
  readsInstructions: true,
  judgesStatements: true,
  finds:
    'an index row or description that its own note has overtaken; "no `x` yet" or "not committed" of what now exists; a pull request that is called open and was merged',
  why: 'The agent takes finished work for open, and may do it again.',
  spares:
    'Work of which only another part is done, a name that is only in a comment or a stub, and what is told of the past.',
  fixes: 'The note’s description, for a row; reword.',
  example: {
    given: 'The history has the commit "Add lockers (#41)".',
    flagged: 'PR #41 is open and waits for review.',
    spared: 'PR #42 is open and waits for review.',
  },
  async run(store, context) {
    const project = context.code?.project;
    const notes = notesOnToday(store);
    const drafts = notes.flatMap((note) =>
      statusesOf(note).map(async (claim): Promise<Draft | undefined> => {
        const reading = readingOutsideLogs(store, note, claim);
        if (
          !project ||
          !reading ||
          reading.time === 'past' ||
          reading.isElsewhere ||
          reading.isQuoted ||
          reading.isExample
        )
          return undefined;
        const answer = await ANSWERERS[claim.kind](project, claim.name);
        if (!isContradiction(answer, context)) return undefined;
        const { message, evidence } = answer;
        return {
          ...placeOf(note, claim),
          subject: squash(note.slice(claim)),
          message,
          evidence,
          fixes: () => [rewordFix(note, claim.start)],
        };
      }),
    );
    return [...overtakenSummaries(store, notes), ...(await Promise.all(drafts)).filter(isPresent)];
  },
});
