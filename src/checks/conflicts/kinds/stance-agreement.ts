import { countShared } from '../../../memory/collections.ts';
import { paragraphOf } from '../statements.ts';
import { specific } from '../topic.ts';
import { banAndWish, isCoveredBy, type StanceClaim, stancesIn, strong } from './stance-claims.ts';

const overlap = (one: StanceClaim, other: StanceClaim): number =>
  countShared(strong(one.action), new Set(other.action));

/** In "open PRs as ready, never as drafts" the first clause shares words with "open PRs as drafts", but not its point. */
function isNearer(claim: StanceClaim, own: StanceClaim, other: StanceClaim): boolean {
  const isThePoint = !other.isNegative && own.action.includes(other.action.at(-1) ?? '');
  return !isThePoint && overlap(claim, other) >= Math.max(2, overlap(own, other));
}

/** Another clause of the sentence takes the other's side, and is nearer to it. */
const alsoAgrees = (own: StanceClaim, other: StanceClaim): boolean =>
  stancesIn(own.statement).some(
    (claim) =>
      claim.isNegative === other.isNegative &&
      (isNearer(claim, own, other) || (claim.isDirective && isCoveredBy(other.action, new Set(claim.action)))),
  );

const bansOf = ({ statement }: StanceClaim): StanceClaim[] =>
  stancesIn(statement).filter(({ isNegative }) => isNegative);

/** Both sentences ban one thing, each with a remark of its own. */
const shareBan = (rule: StanceClaim, memory: StanceClaim): boolean =>
  bansOf(rule).some((one) =>
    bansOf(memory).some(
      (other) =>
        isCoveredBy(specific(other.action), new Set(one.action)) && isCoveredBy(specific(one.action), other.context),
    ),
  );

/** "Dark text on accents, never white" has the words of "no white text on accents", and agrees. */
const bansTheRest = (ban: StanceClaim, wish: StanceClaim): boolean =>
  wish.statement.clauses.some(
    ({ isNegative, terms }) =>
      isNegative && specific(terms).some((term) => ban.action.includes(term) && !wish.action.includes(term)),
  );

const isAllowedNearby = ({ statement: rule }: StanceClaim, memory: StanceClaim): boolean =>
  paragraphOf(rule)
    .filter((other) => other !== rule)
    .flatMap(stancesIn)
    .some((claim) => claim.isNegative === memory.isNegative && isCoveredBy(claim.action, memory.context));

/** "Load nothing until it is needed" does not rule loading out. */
const onlyPostpones = ({ isNegative, statement, context }: StanceClaim): boolean =>
  isNegative && /\b(?:until|unless)\b/i.test(statement.text) && !context.has('ask');

/** "Never deploy before the checks" puts two deeds in order, and bans neither. */
const onlyOrders = (ban: StanceClaim, wish: StanceClaim): boolean =>
  /\bbefore\b/i.test(ban.statement.text) && !/\b(?:before|first|without)\b/i.test(wish.statement.text);

const denialsIn = ({ statement }: StanceClaim): string[] =>
  statement.text.toLowerCase().match(/\b(?:not|never|no) (?:an? |the )?\w+/g) ?? [];

/** A memory that copies a rule denies the same word, however differently its clauses fall. */
const denyAlike = (rule: StanceClaim, memory: StanceClaim): boolean =>
  denialsIn(rule).some((denial) => denialsIn(memory).includes(denial) && !/ (?:use|be|run|add)$/.test(denial));

const refusedCodeIn = ({ statement: { text } }: StanceClaim): string[] =>
  /^\W*(?:never|don't|do not)\b/i.test(text) ? (text.match(/`[^`]+`/g) ?? []) : [];

/** "Never skip tests or use `--no-verify`" has too many negations to count, but refuses what the rule refuses. */
const refuseAlike = (rule: StanceClaim, memory: StanceClaim): boolean =>
  / or /.test(`${rule.statement.text} ${memory.statement.text}`) &&
  refusedCodeIn(rule).some((code) => refusedCodeIn(memory).includes(code));

/** A rule that a step is not required does not forbid it. */
const onlyExcuses = ({ isNegative, statement }: StanceClaim): boolean =>
  isNegative && /\b(?:not (?:required|needed|necessary|mandatory)|optional)\W*$/i.test(statement.text);

/** A ban on `api.get()` is not broken by other words on the API. */
function bansOneCall(ban: StanceClaim, wish: StanceClaim): boolean {
  const banned = ban.statement.clauses.find(({ terms }) => terms === ban.action)?.text ?? '';
  const call = /`\.?([\w.]+)\(/.exec(banned)?.[1];
  return call !== undefined && !wish.statement.text.includes(call);
}

/** Another clause of either sentence, or of the rule's paragraph, may take back a seeming clash. */
export const isTakenBack = (rule: StanceClaim, memory: StanceClaim): boolean =>
  onlyPostpones(memory) ||
  onlyExcuses(rule) ||
  denyAlike(rule, memory) ||
  refuseAlike(rule, memory) ||
  shareBan(rule, memory) ||
  [bansTheRest, bansOneCall, onlyOrders].some((test) => test(...banAndWish(rule, memory))) ||
  alsoAgrees(memory, rule) ||
  alsoAgrees(rule, memory) ||
  isAllowedNearby(rule, memory);
