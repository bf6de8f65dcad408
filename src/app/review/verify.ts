import path from 'node:path';
import { correctionOf, type Located, quotableOf } from '../../checks/review/corrections.ts';
import { placesOfQuote } from '../../checks/review/evidence.ts';
import { Refusal } from '../../memory/errors.ts';
import { isInside, isNetworkPath } from '../../memory/paths.ts';
import type { Evidence, Proposal } from '../../memory/state/proposals.ts';
import { display, excerpt, maskSecrets } from '../../memory/text/display.ts';
import { digest } from '../../memory/text/hash.ts';
import { squash } from '../../memory/text/lines.ts';
import { unwrapped } from '../../memory/text/quotes.ts';
import { hasSecret } from '../../memory/text/secrets.ts';
import { type Span, spanAt } from '../../memory/text/spans.ts';
import type { Offered } from './answer.ts';
import { fileIn, type Material, nameIn, type Scope } from './scope.ts';

export type VerifiedPlace = Located & { readonly material: Material };

/** A proposal whose places are found. Its evidence is within bounds, but not yet examined. */
export interface Candidate {
  readonly proposal: Proposal;
  readonly places: readonly VerifiedPlace[];
}

/** The file that an answer names, if it is one of the review's. Even a look at a network path could contact its host. */
export const materialNamed = (scope: Scope, name: string): Material | undefined =>
  isNetworkPath(name) ? undefined : scope.materials.get(fileIn(scope, name));

function checkReplacement(place: Located, replacement: string): void {
  const { document, span, quote } = place;
  const said = `the replacement of "${excerpt(quote, 40)}"`;
  if (hasSecret(replacement) || replacement.includes('••••')) throw new Refusal(`${said} holds a secret; leave it out`);
  if (display(replacement) !== replacement) throw new Refusal(`${said} holds a control character`);
  if (unwrapped(replacement) === unwrapped(quote)) throw new Refusal(`${said} changes nothing`);
  const staysOnLine = span.start < document.bodyStart || spanAt(document.outline.blocks, span.start)?.kind === 'row';
  if (staysOnLine && replacement.includes('\n') && !document.slice(span).includes('\n'))
    throw new Refusal(`${said} must stay on one line`);
}

function locate(scope: Scope, { file, quote, replacement }: Offered['places'][number]): VerifiedPlace {
  const material = materialNamed(scope, file);
  if (!material) throw new Refusal(`${excerpt(file, 200)} is no note or instruction file of this review`);
  const { document } = material;
  const name = nameIn(scope, document.path);
  const [span, another] = placesOfQuote(quotableOf(document), quote);
  if (!span)
    throw new Refusal(`${name} does not say "${excerpt(quote)}"; copy it exactly, with its markup and no secret`);
  if (another) throw new Refusal(`${name} says "${excerpt(quote)}" more than once; quote more of each place`);
  const place = { file: document.path, quote, document, span, material };
  if (typeof replacement !== 'string' || !material.isEditable) return place;
  checkReplacement(place, replacement.trim());
  const corrected = { ...place, replacement: replacement.trim() };
  // A heading, or the last text of a note, cannot simply go. The user can still reword it.
  return correctionOf(corrected) ? corrected : place;
}

function withinBounds(scope: Scope, evidence: Evidence): Evidence {
  if ('commit' in evidence) return evidence;
  if ('absent' in evidence) {
    const { absent } = evidence;
    if (hasSecret(absent) || absent.split(/[\\/]/).includes('..') || absent.trim() !== absent)
      throw new Refusal('"absent" takes a name, or a path from the project\'s root');
    return { absent: isInside(scope.root, absent) ? nameIn(scope, absent) : absent };
  }
  const name = 'exists' in evidence ? evidence.exists : evidence.file;
  const material = materialNamed(scope, name);
  const file = isNetworkPath(name) ? name : fileIn(scope, name);
  const isInProject =
    scope.workspace.project(scope.root) && isInside(scope.root, file) && !file.split(path.sep).includes('.git');
  if (!isInProject && (!material || 'exists' in evidence))
    throw new Refusal(`its evidence, ${excerpt(name, 200)}, is outside the project and its memory`);
  return 'exists' in evidence ? { exists: nameIn(scope, file) } : { file, quote: evidence.quote };
}

/** A statement is no evidence against itself. */
function isOwnPlace(scope: Scope, evidence: Evidence, places: readonly Located[]): boolean {
  if (!('file' in evidence)) return false;
  const document = scope.materials.get(evidence.file)?.document;
  const spans = document ? quotableOf(document).find(evidence.quote) : [];
  const isInPlace = ({ start, end }: Span): boolean =>
    places.some((place) => place.document === document && place.span.start <= start && end <= place.span.end);
  return spans.length > 0 && spans.every(isInPlace);
}

/** Throws a Refusal that says how to mend the proposal. */
export function candidateOf(scope: Scope, offered: Offered): Candidate {
  const places = offered.places.map((place) => locate(scope, place));
  const evidence = offered.evidence
    .map((one) => withinBounds(scope, one))
    .filter((one) => !isOwnPlace(scope, one, places));
  if (evidence.length === 0) throw new Refusal('its only evidence is the statement itself; quote what contradicts it');
  const [first] = places as [VerifiedPlace];
  // Where only a store was named, a proposal on the instructions joins that store's findings.
  const homes = places.map(({ material }) => scope.locations.find((one) => one.path === material.store.path));
  const home = homes.find(Boolean) ?? scope.locations[0];
  return {
    places,
    proposal: {
      id: digest(first.file, unwrapped(first.quote)).slice(0, 16),
      store: home.path,
      root: scope.root,
      why: squash(maskSecrets(offered.why)),
      places: places.map(({ file, quote, replacement }) => ({ file, quote, replacement })),
      evidence,
    },
  };
}
