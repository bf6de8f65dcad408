const IDS = String.raw`[*\x60[]*DEC-[\d-]*\d[*\x60]*(?:\]\([^()\s]*\))?`;

/** `Amends DEC-1, DEC-2.` and its kin. A row keeps them, and they do not count against its length. */
export const RELATION = new RegExp(
  String.raw` ?\b(?:Amends|Supersedes|Related(?: to)?):? ${IDS}(?:(?:,? and |, ?| ?[+/] ?)${IDS})*\.?`,
  'g',
);

export const RESERVED = /\breserved\W{1,4}no\W{1,2}file\b\)?/i;

/** Review rounds, tallies, commit hashes, sign-offs, numbered retellings and stories of repairs to the index. */
export const CEREMONY =
  /\b(?:review[- ]rounds?|rounds? of review|round \d|\d+[CHML](?:\+\d+[CHML])+|\d+ (?:critical|major|minor|high|medium|low)\b.{0,30}\bfindings?|sign(?:ed|s)?[- ](?:it |this )?off|(?=[\da-f]*\d)(?=[\da-f]*[a-f])[\da-f]{7,40}|(?:index|registry|row) (?:drift|repair|was (?:missing|repaired))|re-?registered)\b|§ ?\d/i;

/** A short sentence that only says where the detail is. */
export const DETAIL_POINTER = /^(?:details?|see)\b[^.]{0,12}(?:DEC-[\d-]+|\S+\.md\W?)\.?$/i;

/** Without these, what stays of a sentence says more than the whole did. */
export const QUALIFIER = /\b(?:unless|except|only (?:if|when|for|after)|but|until|provided|as long as)\b/i;

/** A hook that ends in one of these sounds broken off. */
export const DANGLING =
  /(?:\s+(?:a|an|the|of|to|in|on|at|by|for|with|and|or|but|that|which|is|are|so|as|from|when|if|only|&|\+|→))+$/i;

/** Sections that every session needs. They go only after the other content and the lists. */
export const CORE_HEADING =
  /^\W*(?:(?:project|key|core|common|design) )?(?:architecture|overview|conventions|commands|setup|stack|structure|system|gotchas)\W*$/i;

/** Sections that hold the user's standing wishes. They stay in the loaded part longest. */
export const PREFERENCE_HEADING =
  /prefer|feedback|correction|\brules?\b|principle|\buser\b|critical|important|\balways\b|\bnever\b|workflow/i;
