import { SERVICE_HOME } from '../../../claims/path-words.ts';
import type { Claim, ClaimKind } from '../claim.ts';
import { assertionsOf, blockTextOf, neighboursOf, type Statement } from '../reading/statements.ts';
import { isBrief, sizeOf, subjectOf } from '../reading/topic.ts';
import { swapHome } from '../rewording.ts';
import {
  ABOUT_PATHS,
  ABOUT_SPELLING,
  HOME_FOLDER,
  HOME_VARIABLE,
  OTHER_MACHINE,
  OTHER_PATHS,
  PORTABLE,
  SPELLED_HOME,
  TIED_TO_A_MACHINE,
} from '../tables/home-words.ts';

/** A rule to write `$HOME`, or a memory that spells a home folder out. */
interface HomeClaim extends Claim {
  /** In a memory, the folder that it spells out. In a rule, those that it allows. */
  readonly folders: readonly string[];
  /** The rule wants portable paths, and does not name the home folder. */
  readonly isAtLarge?: boolean;
}

/** A sentence with fewer words than this leans on its neighbours: "No absolute ones." */
const LEAST_ON_ITS_OWN = 4;

const keys = ['home'];

/** A note that names a variable in its place is putting the folder right. */
function spellsOut(statement: Statement): HomeClaim[] {
  const paragraph = blockTextOf(statement);
  const namesVariable = (): boolean => HOME_VARIABLE.test(paragraph) || /\b(?:to|with|for) `?\$[A-Z]/.test(paragraph);
  return assertionsOf(statement).flatMap((clause) => {
    const folders = (clause.text.match(HOME_FOLDER) ?? []).filter((folder) => !SERVICE_HOME.test(folder));
    const isOwn = folders.length > 0 && !clause.isNegative && !OTHER_MACHINE.test(statement.text) && !namesVariable();
    return isOwn && statement.holdsNow ? [{ statement, clause, keys, folders }] : [];
  });
}

const bansHomeFolders = (rule: Statement): boolean =>
  (isBrief(rule) && rule.clauses.some(({ isNegative, text }) => isNegative && SPELLED_HOME.test(text))) ||
  (rule.holdsNow && HOME_VARIABLE.test(rule.text) && ABOUT_SPELLING.test(blockTextOf(rule)));

const wantsPortablePaths = (rule: Statement): boolean =>
  rule.holdsNow &&
  isBrief(rule) &&
  !OTHER_PATHS.test(rule.text) &&
  rule.clauses.some(({ isNegative, text }) => (isNegative ? TIED_TO_A_MACHINE : PORTABLE).test(text)) &&
  (sizeOf(rule) < LEAST_ON_ITS_OWN ? neighboursOf(rule) : [rule]).some(({ text }) =>
    ABOUT_PATHS.some((words) => words.test(text)),
  );

function rulesOnPaths(statement: Statement): HomeClaim[] {
  const isPlain = bansHomeFolders(statement);
  if (statement.block.kind === 'code' || !(isPlain || wantsPortablePaths(statement))) return [];
  const folders = assertionsOf(statement).flatMap(({ isNegative, text }) =>
    isNegative ? [] : (text.match(HOME_FOLDER) ?? []),
  );
  return [{ statement, keys, folders, isAtLarge: !isPlain }];
}

export const homeKind: ClaimKind<HomeClaim> = {
  read: (statement, side) => (side === 'rule' ? rulesOnPaths(statement) : spellsOut(statement)),
  clash(rule, memory) {
    const folder = memory.folders.find((one) => !rule.folders.includes(one));
    if (folder === undefined) return undefined;
    return {
      ground: rule.isAtLarge ? 'portablePath' : 'home',
      why: `This spells out the home folder ${folder}, which the other forbids.`,
      values: subjectOf(memory.statement).filter(({ code }) => code?.includes(folder)),
      reword: swapHome(folder),
    };
  },
};
