import { anyPhrase } from '../../memory/text/words.ts';

/** Says that something holds now. A bare "running" or "active" does not: it must be said of something. */
export const HOLDS_NOW =
  /(?<!against (?:the )?|then-)\bcurrent(?:ly)?\b|(?<!\b(?:applies|apply|effective|valid|force) )\bas of\b|当前|目前|进行中|現在|\bstand:? \d|\baktuell|\bWIP\b|\bstill waiting\b|^\W*status\b|\bstatus\W{0,3}[:(]|\b(?:is|are|still|now|remains?) (?:still |now )?(?:active|running|ongoing|blocked|pending|underway)\b|\bin progress\b|(?:^|[:(—–|-])\W{0,3}(?:active|running|ongoing)\W{0,3}(?:[:(),.—–|]|\d|$)|^\W*active \w+\W{0,3}[:(]/i;

export const SETTLED = anyPhrase(`
  was, were, had, done, complete, completed, finished, resolved, closed, shipped, merged, released, fixed, cancelled, canceled,
  superseded, archived, accepted, approved, decided, chose, abandoned, no longer, used to, is verified, eliminated, removed, deleted
`);

/** A date after one of these says when something began or ends, not when it was last seen to hold. */
export const NOT_A_SIGHTING =
  /\b(?:since|from|until|by|before|due|started|added|introduced|created|born|version|api)\W{1,3}(?:on |in )?$/i;
