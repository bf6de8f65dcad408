import { updateProposals } from '../../actions/write/proposals.ts';
import { keyOf } from '../../checks/check.ts';
import { type Located, overlaps, standingPlaces } from '../../checks/review/corrections.ts';
import { Witness } from '../../checks/review/evidence.ts';
import { proposal as proposalCheck } from '../../checks/review/proposal.ts';
import { isPresent } from '../../memory/collections.ts';
import { Document } from '../../memory/document.ts';
import { Refusal } from '../../memory/errors.ts';
import { presenceOf } from '../../memory/paths.ts';
import type { Proposal, Proposals } from '../../memory/state/proposals.ts';
import { displayLine } from '../../memory/text/display.ts';
import { plural } from '../../memory/text/words.ts';
import { type Answer, filesNamedBy, parseProposal } from './answer.ts';
import type { Material, Scope } from './scope.ts';
import { tryOut } from './trial.ts';
import { isReviewed, markOfDocument } from './unreviewed.ts';
import { type Candidate, candidateOf, materialNamed } from './verify.ts';

export interface Receipt {
  readonly text: string;
  readonly refused: number;
}

/** For each proposal, what holds of it or the reason for its refusal. */
async function judge(scope: Scope, values: readonly unknown[]): Promise<(Candidate | string)[]> {
  const ids = new Map<string, number>();
  const located = values.map((value, at): Candidate | string => {
    const offered = parseProposal(value);
    if (typeof offered === 'string') return offered;
    try {
      const candidate = candidateOf(scope, offered);
      const twin = ids.get(candidate.proposal.id);
      if (twin !== undefined) return `it starts with the same quote as proposal ${twin + 1}; make them one`;
      ids.set(candidate.proposal.id, at);
      return candidate;
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  });
  const { workspace, root } = scope;
  const evidence = candidatesAmong(located).flatMap(({ proposal }) => proposal.evidence);
  const witness = new Witness(workspace.project(root), workspace.env.home, evidence);
  const examined = await Promise.all(
    located.map(async (one) => {
      const testimonies = typeof one === 'string' ? [] : one.proposal.evidence.map((item) => witness.examine(item));
      const failed = (await Promise.all(testimonies)).find(({ holds }) => !holds);
      return failed ? `its evidence fails: ${failed.text}` : one;
    }),
  );
  const faults = await tryOut(scope, candidatesAmong(examined));
  return examined.map((one) => (typeof one === 'string' ? one : (faults.get(one) ?? one)));
}

const candidatesAmong = (verdicts: readonly (Candidate | string)[]): Candidate[] =>
  verdicts.filter((one) => typeof one !== 'string');

function placesOf({ workspace }: Scope, { places }: Proposal): Located[] {
  return standingPlaces(places, (file) => {
    const read = workspace.documents.read(file);
    return read instanceof Document ? read : undefined;
  });
}

const isDismissed = ({ workspace }: Scope, { id }: Proposal): boolean =>
  Object.hasOwn(workspace.dismissals, keyOf(proposalCheck, id));

const touches = (places: readonly Located[], others: readonly Located[]): boolean =>
  places.some((place) => others.some((other) => overlaps(place, other)));

/** A new proposal takes the place of an older one on the same words. Those whose quotes have all gone are forgotten. */
function merged(scope: Scope, stored: Proposals, kept: readonly Candidate[], read: readonly Material[]): Proposals {
  const fresh = kept.flatMap(({ places }) => places);
  const earlier = stored.proposals.filter((one) => {
    if (one.root !== scope.root) return presenceOf(one.store) !== 'gone';
    const places = placesOf(scope, one);
    return places.length > 0 && !touches(places.slice(0, 1), fresh);
  });
  const marks = new Map(read.map(({ document }) => [document.path, markOfDocument(document)]));
  // In the order of reading, which "review --all" follows.
  const others = Object.entries(stored.reviewed).filter(([file]) => !marks.has(file) && presenceOf(file) !== 'gone');
  return {
    reviewed: Object.fromEntries([...others, ...marks]),
    proposals: [...earlier, ...kept.map(({ proposal }) => proposal)],
  };
}

/** The files that were read. One with a refused proposal stays due, or its fault would never be heard of again. */
function readIn(scope: Scope, { reviewed, proposals }: Answer, verdicts: readonly (Candidate | string)[]): Material[] {
  const refused = proposals.filter((_, at) => typeof verdicts[at] === 'string');
  const unsettled = new Set(refused.flatMap(filesNamedBy).map((name) => materialNamed(scope, name)));
  const named = new Set(reviewed.map((name) => materialNamed(scope, name)));
  return [...named].filter(isPresent).filter((material) => !unsettled.has(material));
}

/** Verifies an answer, and stores what holds. No note is written. */
export async function receive(scope: Scope, answer: Answer): Promise<Receipt> {
  const { workspace } = scope;
  const verdicts = await judge(scope, answer.proposals);
  const sound = candidatesAmong(verdicts);
  const declined = workspace.proposals.proposals
    .filter((one) => isDismissed(scope, one))
    .flatMap((one) => placesOf(scope, one));
  const kept = sound.filter(({ proposal, places }) => !isDismissed(scope, proposal) && !touches(places, declined));
  const read = readIn(scope, answer, verdicts);
  updateProposals(workspace.env, (stored) => merged(scope, stored, kept, read));

  const refusals = verdicts.flatMap((one, at) =>
    typeof one === 'string' ? `Refused proposal ${at + 1}: ${one}.` : [],
  );
  const due = [...scope.materials.values()].filter(
    (one) => one.isForReview && !read.includes(one) && !isReviewed(workspace, one.document),
  );
  const lines = [
    ...refusals,
    `Kept ${kept.length} of ${plural(verdicts.length, 'proposal')}, and marked ${plural(read.length, 'file')} as reviewed.`,
    sound.length > kept.length && `Left out ${plural(sound.length - kept.length, 'proposal')} dismissed before.`,
    refusals.length > 0 && 'A refused proposal can be mended and sent again, with its files under "reviewed".',
    due.length > 0 && `${plural(due.length, 'file')} left for the next review.`,
    kept.length > 0 && 'No note was changed. Run "memtend" to confirm or dismiss each proposal.',
  ];
  return { text: `${lines.filter(isPresent).map(displayLine).join('\n')}\n`, refused: refusals.length };
}
