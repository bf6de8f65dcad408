import { inAnyCase, onFirstUse } from '../../memory/text/matchers.ts';

const IDS = String.raw`[*\x60[]*DEC-[\d-]*\d[*\x60]*(?:\]\([^()\s]*\))?`;

/** `Amends DEC-1, DEC-2.` and its kin. A row keeps them, and they do not count against its length. */
export const RELATION = new RegExp(
  String.raw` ?\b(?:Amends|Supersedes|Related(?: to)?):? ${IDS}(?:(?:,? and |, ?| ?[+/] ?)${IDS})*\.?`,
  'g',
);

export const RESERVED = /\breserved\W{1,4}no\W{1,2}file\b\)?/i;

/** Review rounds, tallies, commit hashes, sign-offs, numbered retellings and stories of repairs to the index. */
export const CEREMONY = inAnyCase(
  /\b(?:review[- ]rounds?|rounds? of review|round \d|\d+[chml](?:\+\d+[chml])+|\d+ (?:critical|major|minor|high|medium|low)\b.{0,30}\bfindings?|sign(?:ed|s)?[- ](?:it |this )?off|(?=[\da-f]*\d)(?=[\da-f]*[a-f])[\da-f]{7,40}|(?:index|registry|row) (?:drift|repair|was (?:missing|repaired))|re-?registered)\b|§ ?\d/,
);

/** A short sentence that only says where the detail is. */
export const DETAIL_POINTER = /^(?:details?|see)\b[^.]{0,12}(?:DEC-[\d-]+|\S+\.md\W?)\.?$/i;

/** Without these, what stays of a sentence says more than the whole did. */
export const QUALIFIER = /\b(?:unless|except|only (?:if|when|for|after)|but|until|provided|as long as)\b/i;

/** A hook that ends in one of these sounds broken off. */
export const DANGLING =
  /(?:\s+(?:a|an|the|of|to|in|on|at|by|for|with|and|or|but|that|which|is|are|so|as|from|when|if|only|&|\+|→))+$/i;

/** Up to its first comma, such a sentence is only the condition. */
export const OPENS_WITH_CONDITION =
  /^\W*(?:if|when(?:ever)?|while|before|after|because|since|although|unless|once|to|for)\b/i;

/** A line that opens so is an order, which works only where it is loaded. */
export const OPENS_AS_RULE = /^\W*(?:always|never|do not|don['’]t|must)\b/i;

/** A line that opens with one of these is what its owner most wants seen, in any language. */
export const OPENS_WITH_ALARM = onFirstUse(() => /^[^\p{L}\p{N}]{0,4}(?:⛔|⚠|🚨|🔴|❗|⭐)/u);

/** Wherever they stand, these make a rule of a sentence, or overrule another note. */
export const BINDING = /\b(?:[Aa]lways|[Nn]ever|[Dd]o not|[Dd]on['’]t|[Ss]upersedes|ALWAYS|NEVER|MUST|NOT)\b/;

/** Sections that every session needs. */
export const BASICS_HEADING = inAnyCase(
  /\b(?:overview|commands|setup|gotchas|lessons|pitfalls|checklist|templates?|recurring|durable|common (?:issues|mistakes))\b|^\W*(?:(?:project|key|core|tech|design) )?(?:architecture|context|stack|structure|system|paths|decisions?)\b/,
);

/** Sections that hold the user's standing wishes. */
export const RULES_HEADING = inAnyCase(
  /prefer|feedback|correction|\b(?:rules?|principles?|conventions?|user|critical|important|always|never|workflow|process|policy|criteria|regras?|reglas?|regeln?|règles?)\b|ob[rl]igat|规则|规范|偏好|ルール|규칙|правил/,
);

/** Sections on the work in hand. */
export const LIVE_HEADING = inAnyCase(
  /\b(?:active|current|latest|recent|now|in flight|roadmap|backlog|known (?:issues|bugs)|future work)\b|当前|待办/,
);

/** Sections on what no longer holds. */
export const RETIRED_HEADING = /\b(?:deprecat|archiv|obsolet|supersed|retired|legacy|completed|finished|done\b)/i;

/** The title of a section on one ticket or change. */
export const TICKET_TITLE = /\b(?:PR|MR|issue|story|epic|ticket|task|bug)\W{1,2}\d/i;

/** The title of one entry in a log of sessions. */
export const SESSION_TITLE = inAnyCase(
  /\b(?:session|cycle|sprint|round|day|week)s?\W{1,3}\d|\b(?:previous|earlier|last|latest|current) session\b|\d session\b|^\W*session (?:of|on)\b/,
);
