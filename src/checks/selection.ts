import { UserError } from '../memory/errors.ts';
import { didYouMean } from '../memory/text/nearest.ts';
import type { Check, Need } from './check.ts';
import { CHECKS } from './list.ts';

export const CHECK_IDS = CHECKS.map(({ id }) => id);

const needsAny = (check: Check, needs: readonly Need[]): boolean => check.needs.some((need) => needs.includes(need));

/** Waits for git's log or reads transcripts, so the screen lets it join later. */
export const isSlow = (check: Check): boolean => needsAny(check, ['code', 'sessions']);

/** Gives the same result in every clone, on every day. */
export const isReproducible = (check: Check): boolean => !needsAny(check, ['sessions', 'state', 'neighbours', 'today']);

export const HEALTH_CHECKS = CHECKS.filter(({ inHealth }) => inHealth);

export function checkNamed(id: string): Check {
  const check = CHECKS.find((one) => one.id === id);
  if (check) return check;
  throw new UserError(`There is no check "${id}". ${didYouMean(id, CHECK_IDS) || 'See "memtend explain".'}`);
}

export interface CheckFilter {
  readonly only: readonly string[];
  readonly skip: readonly string[];
  readonly repoOnly: boolean;
}

export function selectChecks({ only, skip, repoOnly }: CheckFilter, among = CHECKS): Check[] {
  const [wanted, skipped] = [only.map(checkNamed), skip.map(checkNamed)];
  const [first] = wanted;
  if (repoOnly && first && !wanted.some(isReproducible))
    throw new UserError(`${first.id} does not run under --repo, since clones and days would differ on it.`);
  return among.filter(
    (check) =>
      (only.length === 0 || wanted.includes(check)) && !skipped.includes(check) && (!repoOnly || isReproducible(check)),
  );
}
