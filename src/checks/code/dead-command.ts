import { commandClaimsOf } from '../../claims/commands.ts';
import { cached, isPresent } from '../../memory/collections.ts';
import { notesOnToday } from '../../memory/stores/notes.ts';
import type { Answer } from '../../project/answer.ts';
import { answerCommand } from '../../project/commands.ts';
import { type Check, type Draft, defineCheck, placeOf } from '../check.ts';
import { alsoNames, causeOf, fixesFor, isContradiction, isToldOfToday } from './contradicted.ts';

export const deadCommand: Check = defineCheck({
  id: 'dead-command',
  title: 'Dead commands',
  severities: ['warning', 'info'],
  needs: ['project'],
  readsInstructions: true,
  judgesStatements: true,
  finds: 'a package script, make target, just recipe or Cargo feature that the project had and no longer has',
  why: 'The agent runs the command as it is written, and it fails.',
  spares:
    'A name that the project never declared, or that any of its manifests still does, unless the command names the workspace. A command that runs outside the project, or that the note bans or tells of in the past. One that went with a whole subproject, which the command does not name, is `info`.',
  fixes: 'The new name, where the commit shows it; reword; mark it as removed.',
  example: {
    given: 'A commit took the script `preview` out of `package.json`.',
    flagged: 'Look at it with `npm run preview`.',
    spared: 'The docs have their own: `cd ../docs-site && npm run preview`.',
  },
  async run(store, context) {
    const { project } = context;
    if (!project) return [];
    const answers = new Map<string, Promise<Answer>>();
    const drafts = notesOnToday(store).flatMap((note) =>
      commandClaimsOf(note).map(async (claim): Promise<Draft | undefined> => {
        const key = JSON.stringify([claim.kind, claim.name, claim.folder, claim.mayBeProgram]);
        const answer = await cached(answers, key, () => answerCommand(project, claim));
        if (!isContradiction(answer, context) || !isToldOfToday(store, note, claim)) return undefined;
        if (alsoNames(note, claim, answer.correction)) return undefined;
        return {
          ...placeOf(note, claim),
          subject: claim.text,
          severity: answer.mayBeForeign ? 'info' : 'warning',
          message: answer.message,
          evidence: answer.evidence,
          cause: causeOf(claim.name, answer),
          fixes: () => fixesFor(note, claim, answer),
        };
      }),
    );
    return (await Promise.all(drafts)).filter(isPresent);
  },
});
