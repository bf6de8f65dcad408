import type { Fix } from '../../actions/edit.ts';
import { rewordFix } from '../../actions/fixes.ts';
import { groupBy, isPresent, unique } from '../../memory/collections.ts';
import { Document } from '../../memory/document.ts';
import { realPath } from '../../memory/paths.ts';
import type { Proposal } from '../../memory/state/proposals.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { plural } from '../../memory/text/words.ts';
import { type Draft, defineCheck, placeOf, relatedAt } from '../check.ts';
import { correctionOf, type Located, standingPlaces } from './corrections.ts';
import { Witness } from './evidence.ts';

/** A fix may write beyond its store only to the files that it names, and never through a link. */
function namingOtherFiles(store: Store, places: readonly Located[], fix: Fix): Fix {
  const reaches = unique(places.map(({ file }) => file)).filter((file) => !store.at(file) && realPath(file) === file);
  if (reaches.length === 0) return fix;
  return {
    ...fix,
    caution: `This edits ${reaches.join(' and ')}, outside the store.`,
    build: (value) => ({ ...fix.build(value), reaches }),
  };
}

function correctionFix(store: Store, places: readonly Located[]): Fix | undefined {
  const edits = places.map(correctionOf).filter(isPresent);
  if (edits.length === 0) return undefined;
  const left = places.length - edits.length;
  const verb = edits.every(({ text }) => text === '') ? 'Remove' : 'Correct';
  const where = places.length === 1 ? '' : ` in ${left > 0 ? `${edits.length} of` : 'all'} ${places.length} places`;
  const corrected = places.filter(({ file }) => edits.some((edit) => edit.file === file));
  return namingOtherFiles(store, corrected, {
    kind: 'proposal',
    title: `${verb} it as proposed${where}`,
    safe: false,
    ...(left > 0 && { advice: `The proposal stays for ${plural(left, 'place')} with no new wording.` }),
    build: () => ({ edits }),
  });
}

async function draftOf(
  store: Store,
  { id, why, evidence }: Proposal,
  places: readonly Located[],
  witness: Witness,
): Promise<Draft | undefined> {
  const [first, ...others] = places;
  if (!first) return undefined;
  const testimonies = await Promise.all(evidence.map((one) => witness.examine(one)));
  if (testimonies.some(({ holds }) => !holds)) return undefined;
  const { document, span } = first;
  return {
    ...placeOf(document, span),
    identity: id,
    subject: squash(document.slice(span)),
    message: why,
    related: others.map((place) => relatedAt(place.document, place.span, 'also stated')),
    evidence: testimonies.map(({ text }) => text),
    fixes: () => [correctionFix(store, places), namingOtherFiles(store, [first], rewordFix(document, span.start))],
  };
}

export const proposal = defineCheck({
  id: 'proposal',
  title: 'Proposed by a review',
  severities: ['warning'],
  needs: ['state', 'neighbours'],
  readsInstructions: true,
  finds: 'a statement that your agent found false in a review ("memtend review"), with its reason and its evidence',
  why: 'This is a model’s opinion; memtend verified only its quotes and evidence.',
  spares: 'A proposal whose quote or evidence has gone, and one that you dismissed, even if it is proposed again.',
  fixes: 'Make the proposed correction in every place at once, or reword the sentence. Neither is ever safe.',
  example: {
    given: 'A review proposed to correct "to cone 6 only", and quoted the line of code that sets a higher one.',
    flagged: 'The kiln fires to cone 6 only.',
    spared: 'The kiln fires to cone 10.',
  },
  async run(store, { state, neighbours }) {
    function documentAt(file: string): Document | undefined {
      const read = store.at(file) ?? neighbours.documents.read(file);
      return read instanceof Document ? read : undefined;
    }
    const own = state.proposals().proposals.filter((one) => one.store === store.path);
    const drafts = [...groupBy(own, ({ root }) => root)].flatMap(([root, proposals]) => {
      const evidence = proposals.flatMap((one) => one.evidence);
      const witness = new Witness(neighbours.project(root), neighbours.home, evidence);
      return proposals.map((one) => draftOf(store, one, standingPlaces(one.places, documentAt), witness));
    });
    return (await Promise.all(drafts)).filter(isPresent);
  },
});
