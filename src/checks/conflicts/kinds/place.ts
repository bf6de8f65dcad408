import { unique } from '../../../memory/collections.ts';
import { stemsOf } from '../../../memory/text/terms.ts';
import { wordList } from '../../../memory/text/words.ts';
import type { Claim, ClaimKind } from '../claim.ts';
import { subjectTerms } from '../clauses.ts';
import { givesOrder } from '../orders.ts';
import { assertionsOf, type Statement } from '../statements.ts';
import { GENERAL_TERMS } from '../tables/general-words.ts';
import { specific, spelledOut, termCountOf } from '../topic.ts';

/** Where some work is done: in an isolated environment, or on the machine itself. */
interface PlaceClaim extends Claim {
  readonly isIsolated: boolean;
  readonly work: readonly string[];
}

const BOX =
  '(?:dev ?containers?|containers?|docker|podman|distrobox|toolbox|toolbx|image|vm|venv|virtualenv|virtual environment|nix[ -](?:shell|develop)|wsl2?|sail|vagrant|qemu|chroot|ddev)';
const INSIDE = new RegExp(
  String.raw`\b(?:in|inside|within|into|through|use|via)(?: (?!place)[\w\x60*-]+){0,3}? \W{0,2}${BOX}\b|\b(?:docker|podman)(?:[ -]compose)? (?:exec|run)\b|distrobox enter`,
  'i',
);
const OUTSIDE = new RegExp(
  String.raw`\b(?:on|from) (?:the |your |my |an? |\w+'s |the user's )?(?:own |bare |local )?(?:host|mac|macbook|laptop|workstation|desktop|bare metal|(?<=own |local |your |my )(?:machine|disk))\b|\b(?:locally|globally)\b(?<!(?:works|verify) locally)|\s--global\b|\bnatively\b|\bsystem-wide\b|\bsystem (?:python|ruby|node|php|interpreter)|\boutside(?: of)?(?: the| any)?(?: \w+)? \x60?${BOX}|\b(?:local|host) (?:shell|terminal|machine)\b|\brpm-ostree\b|\bsudo (?:apt|apt-get|dnf|pacman|gem|pip3?) `,
  'i',
);

const NO_BOX = new RegExp(String.raw`^\W*no (?:need for )?${BOX}\b`, 'i');

/** "Tests run in CI" does not keep them off a laptop, so such a place counts only where it is the only one. */
const REMOTE =
  /\b(?:in|on|from|via|through|only) (?:the |our |a )?(?:ci|bastion|jump (?:host|box)|build (?:server|box|machine)|pipeline|remote|atlantis)\b/i;
const ONLY_THERE = /\b(?:only|always|must|nowhere else|belongs?|never|not)\b/i;

/** Kinds of work, and the words that show them. */
const WORK: Readonly<Record<string, RegExp>> = {
  tests: /\btests?\b|pytest|jest|vitest|rspec|phpunit|\bspecs?\b/i,
  migrations: /migrat/i,
  linting: /\blint/i,
  builds: /\bbuil[dt]|compil(?:e|ing)\b/i,
  installing: /\binstall|\blayer\b|\bpackages\b|\btool(?:s|ing)\b/i,
  'the app': /\bapp\b(?![\w\x60 ]*(?:container|make))|\bdev server\b|\bdevelop\b/i,
  git: /\bgit\b/i,
  'the database': /\b(?:database|postgres|mysql|redis)\b/i,
};
/** Any other work is told by a shared word, in a sentence too short to share one by chance. */
const OWN_WORK = 'the same work';
const BRIEF_TERMS = 10;
const MOST_TERMS = 18;
const PLACE_TERMS = stemsOf(
  wordList(
    'host machine container devcontainer docker podman compose exec rm image local locally shell laptop mac native natively outside system command globally workstation desktop ci bastion anyone',
  ),
);
const ALL_WORK = /\b(?:all|every|any)(?: \w+)? commands?\b|\beverything\b/i;

function read(statement: Statement): PlaceClaim[] {
  if (!statement.holdsNow || termCountOf(statement) > MOST_TERMS) return [];
  const sides = assertionsOf(statement).flatMap(({ text, isNegative }) => {
    if (OUTSIDE.test(text)) return [isNegative];
    // "Going through the container is slow" is a remark on the place that was not chosen.
    if (/^\W*(?:\w+(?<!th)ing|the \w+ (?:takes|is))\b/.test(text)) return [];
    if (INSIDE.test(text) || (REMOTE.test(text) && ONLY_THERE.test(statement.text))) return [!isNegative];
    return isNegative && NO_BOX.test(text) ? [false] : [];
  });
  const [isIsolated] = sides;
  if (isIsolated === undefined || sides.includes(!isIsolated)) return [];
  const terms = assertionsOf(statement).flatMap((clause) => [
    ...clause.terms,
    ...subjectTerms(spelledOut(clause.text)),
  ]);
  const own =
    specific(unique(terms)).length <= BRIEF_TERMS &&
    (givesOrder(statement) || /\b(?:runs?|belongs?|not|never|only|nowhere)\b|`\w+ /i.test(statement.text))
      ? terms.filter((term) => !PLACE_TERMS.has(term) && !GENERAL_TERMS.has(term))
      : [];
  const work = [
    ...Object.keys(WORK).filter((name) => WORK[name]?.test(statement.text)),
    ...own.map((term) => `${OWN_WORK} ${term}`),
  ];
  return [
    {
      statement,
      keys: ['place'],
      isIsolated,
      work: ALL_WORK.test(statement.text) ? Object.keys(WORK).filter((name) => name !== 'git') : work,
    },
  ];
}

const sharedWork = (a: PlaceClaim, b: PlaceClaim): string | undefined => a.work.find((work) => b.work.includes(work));
const placeName = ({ isIsolated }: PlaceClaim): string =>
  isIsolated ? 'in a container or another environment' : 'on the host';

export const placeKind: ClaimKind<PlaceClaim> = {
  read,
  clash(rule, memory) {
    const work = rule.isIsolated === memory.isIsolated ? undefined : sharedWork(rule, memory);
    return work
      ? {
          why: `This puts ${work.startsWith(OWN_WORK) ? OWN_WORK : work} ${placeName(memory)}, and the other ${placeName(rule)}.`,
        }
      : undefined;
  },
  supports: (rule, memory) => rule.isIsolated === memory.isIsolated && sharedWork(rule, memory) !== undefined,
  binds: ({ statement }) => /^\W*(?:always|never)\b/i.test(statement.text),
};
