import { ARROW_AFTER, OTHER_REPOSITORY } from '../../claims/lexicon.ts';
import { statementAt } from '../../claims/statements.ts';
import { type SymbolClaim, symbolsOf } from '../../claims/symbols.ts';
import { isPresent, perObject, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { notesOnToday } from '../../memory/stores/notes.ts';
import { spansIn } from '../../memory/text/spans.ts';
import { type Check, type Draft, defineCheck, placeOf } from '../check.ts';
import {
  alsoNames,
  causeOf,
  fixesFor,
  isContradiction,
  isToldOfToday,
  servesAllBranches,
  severityOfGone,
  speaksOfRemoval,
} from './contradicted.ts';

const LEAST_FOREIGN = 2;
/** So far into a note, it says what it is about. */
const OPENING = 400;

/** Any library may have a method of one plain word. */
const isCommonMethod = (note: Document, { name, start }: SymbolClaim): boolean =>
  /^[a-z]+$/.test(name) && note.text[start - 1] === '.';

/** Its sentence also has it as part of a class, a flag or a file's name, which a correction would leave behind. */
function isInOtherName(note: Document, symbol: SymbolClaim): boolean {
  const sentence = note.slice(statementAt(note, symbol.start) ?? symbol);
  return sentence.includes(`-${symbol.name}`) || sentence.includes(`${symbol.name}-`);
}

export const deadSymbol: Check = defineCheck({
  id: 'dead-symbol',
  title: 'Dead symbols',
  severities: ['warning', 'info'],
  needs: ['code'],
  readsInstructions: true,
  judgesStatements: true,
  finds: 'a function, type, constant, field or setting that the project once defined and no longer has',
  why: 'The agent will call, import or search for something that is not there.',
  spares:
    'A name that the project never defined outside its tests and examples, or that still occurs in code (a comment or a document does not count). A name that the note bans, plans, tells of in the past, or got only after its removal. A single plain word counts only with `()`. Only the last 1,000 commits that change code are searched. It is `info` in the story of a fix and in a sentence on one day or change; with no successor also in a long or dated paragraph, after a “do not”, in passing in a note of feedback, in an instruction file that was added after the removal, and where the code only used the name as a key.',
  fixes:
    'The new name, where the commit shows it; reword; mark it as removed; remove the sentence. Rewording comes first where that commit also changed the definition.',
  example: {
    given: 'A commit renamed `snapFare` to `roundFare`.',
    flagged: 'Round each fare with `snapFare()`.',
    spared: 'Fares were once rounded by `snapFare()`, which is gone.',
  },
  async run(store, context) {
    const { code } = context;
    const claims = notesOnToday(store).flatMap((note) => symbolsOf(note).map((symbol) => ({ note, symbol })));
    if (!code || claims.length === 0) return [];
    const { project } = code;
    const answers = await code.answerSymbols(
      unique(claims.map(({ symbol }) => symbol.name)),
      servesAllBranches(store, project),
    );
    // Where most of a note's names never were this project's, or it opens with another repository, one that was may be a namesake.
    const isAboutOtherCode = perObject((note: Document): boolean => {
      const names = unique(symbolsOf(note).map(({ name }) => name));
      const foreign = names.filter((name) => answers.get(name)?.verdict === 'unknown');
      const share = OTHER_REPOSITORY.test(note.text.slice(0, OPENING)) ? 0 : 0.5;
      return foreign.length >= LEAST_FOREIGN && foreign.length > names.length * share;
    });
    // With one name corrected and another gone for good, the sentence would say what never was.
    const standsBesideLost = (note: Document, symbol: SymbolClaim): boolean =>
      spansIn(symbolsOf(note), statementAt(note, symbol.start) ?? symbol).some(({ name }) => {
        const answer = answers.get(name);
        return answer?.verdict === 'contradicted' && answer.correction === undefined;
      });
    const reported = new Set<string>();
    const dead = claims.flatMap(({ note, symbol }) => {
      const answer = answers.get(symbol.name);
      return isContradiction(answer, context) && isToldOfToday(store, note, symbol) ? { note, symbol, answer } : [];
    });
    const drafts = dead.map(async ({ note, symbol, answer }): Promise<Draft | undefined> => {
      if (ARROW_AFTER.test(note.text.slice(symbol.end, symbol.end + 60))) return undefined;
      if (alsoNames(note, symbol, answer.correction) || (await speaksOfRemoval(note, symbol, answer, project)))
        return undefined;
      // What has no successor is mended once in a sentence.
      const place = `${note.path} ${statementAt(note, symbol.start)?.start} ${symbol.name}`;
      if (answer.correction === undefined && reported.has(place)) return undefined;
      reported.add(place);
      const lineAndCommit = `${note.lineAt(symbol.start)} ${answer.commit?.hash ?? symbol.name}`;
      return {
        ...placeOf(note, symbol),
        subject: symbol.name,
        severity:
          isCommonMethod(note, symbol) || isAboutOtherCode(note)
            ? 'info'
            : await severityOfGone(store, note, symbol, answer, project),
        message: answer.message,
        evidence: answer.evidence,
        cause: causeOf(symbol.name, answer),
        oncePer: answer.correction === undefined ? lineAndCommit : undefined,
        fixes: () => fixesFor(note, symbol, answer, standsBesideLost(note, symbol) || isInOtherName(note, symbol)),
      };
    });
    return (await Promise.all(drafts)).filter(isPresent);
  },
});
