const name = (group: string): string => `(?:(?:the|an?|our|old|new|legacy|former) )*§(?<${group}>\\d+)§(?: \\w+){0,2}?`;
const [OLD, NEW] = [name('old'), name('next')];

const IS = '(?:(?:was|were|is|are|has been|have been|has|got) )?(?:now |since )?';
const DEAD = '(?:deprecated|retired|gone|removed|obsolete|dead|no more)(?![\\w-])';
const GAVE_WAY_TO =
  '(?:renamed(?: to| as)?|replaced (?:by|with)|superseded by|moved to|merged into|folded into|became|become|now called|now named|now lives in|now goes by|gave way to|rebranded (?:to|as)|deprecated in favou?r of|dropped (?:for|in favou?r of))';
const TOOK_OVER =
  '(?:replaces|replaced|supersedes|superseded|succeeds|took over from|taken over from|takes over from|the (?:new name|successor|replacement) (?:for|of|to))';

/** Ways to say that one name has taken the place of another, over a sentence in which each name is written `§n§`. */
export const REPLACEMENTS = [
  `${OLD},? ${IS}(?:${DEAD}[,;]? (?:and )?)?${GAVE_WAY_TO} ${NEW}`,
  `${OLD} (?:is|are) now ${NEW}`,
  `${OLD} ${IS}${DEAD}\\W+(?:\\w+ ){0,3}?(?:use|it's|call|import|now|is) ${NEW}`,
  `${NEW} ${IS}${TOOK_OVER} ${OLD}`,
  `(?:renamed?|renames|moved|replaced|migrated|switched)(?: from)?:? ${OLD} (?:to|with|by|→|->|=>) ${NEW}`,
  `${NEW},? \\(?(?:formerly|previously|was|renamed from|used to be)(?: called| named| known as)? ${OLD}`,
  `(?:used to be|formerly)(?: called| named| known as)? ${OLD},? (?:is|are)(?: now)? ${NEW}`,
  `${OLD} ${IS}(?:${DEAD}(?! (?:code|ends?|links?|letters?))|no longer (?:used|supported|exists))`,
].map((source) => new RegExp(source, 'i'));

/** Beside a ban, a clause that offers something in its place: "use `fire`", "`fire` only". Code is masked. */
export const NAMES_SUCCESSOR =
  /\b(?:use|prefer|call|import|go with|go through|stick (?:to|with)|reach for|instead)\b|^[*_]*(?:[\w.-]+|`§+`)(?: only)?[*_.!]*$/i;
