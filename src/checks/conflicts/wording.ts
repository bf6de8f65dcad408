import { inAnyCase } from '../../memory/text/matchers.ts';
import { termsOf } from '../../memory/text/terms.ts';

// How orders are worded. Tense, plans and examples are for the reader in src/claims.

/** Ends the text before a banned name: "never run §", "x, not §", "instead of a or §". */
export const BAN_BEFORE = inAnyCase(
  /(?:\b(?:never|don['’]t|do not|must not|avoid|instead of|rather than|(?:prefer|favou?r) \S+ over)|[,(—] ?not|[^\w\s] no|^no)(?: (?:ever|use|using|run|running|call|calling|invoke|import|add|bring in|with|raw|plain|bare|the))* (?:\S+(?:,| or|, or| nor) ){0,3}$/,
);

export const BAN_AFTER = /^ (?:\w+ )?(?:is|are) (?:banned|forbidden|prohibited|not allowed|off[ -]limits)\b/i;

/** "§ does not work here", "§ will break it". */
export const FAILS_AFTER = inAnyCase(
  /^(?: (?!or |so |and )[\w-]+){0,3}? (?:not|never|fails?|breaks?|will|would|\w+n['’]t)\b/,
);

/** "It cannot be done with §". */
export const FAILS_BEFORE = /\b(?:cannot|can['’]t)\b[^,;:.—]*$/i;

/** A heading or lead-in over a list of things not to do. */
export const BAN_FRAME = inAnyCase(
  /\b(?:don['’]ts?|do not|must not|never|avoid|forbidden|banned|prohibited|not to|anti-?patterns?)\b|❌|🚫/,
);

/** Ends the text before a name that is put to use. */
export const USE_BEFORE = inAnyCase(
  /\b(?:use|uses|using|run|runs|call|pass|set|export|import|prefer|with|via|through)(?: only| just)?(?: the)? $/,
);

export const FIRM = /\b(?:always|never|only|must)\b/i;

/** A rule with an exception may mean the very case that the other statement has. */
export const EXCEPTION = /\b(?:except|unless|apart from|other than|exception|fall ?back|otherwise)\b/i;

/** "… in integration tests", "when releasing …". */
export const LIMIT =
  /\b(?:in|for|on|to|when|whenever|while|if|under|inside|during|before|after|until|without|from)\b([^,;:()—–|]*)/gi;

/** One folder or component: `web/`, `apps/player`, "the billing service". */
export const FOLDER =
  /\b[\w-]+(?= (?:service|module|crate)\b)|[\w-]+\/(?![\w*])|(?<=^|^\S+ `)[a-z-]+\/[a-z-]+(?![\w.])/g;

/** What follows is a reason or a remark, and no part of the order. */
export const REMARK = /;|[.!]\s|\s[—–-]\s|\b(?:because|since|so|which|as it)\b/i;

/** Words that narrow nothing: "in this repo", "for all new code". */
export const NO_LIMIT = termsOf(`
  repo repository project codebase code file here new machine environment anywhere everywhere case related use run
  command directly local locally time every main default max maximum set keep stay not never only need want get give take build compile support require target
`);

/** Parts of a project that commonly go their own way. Two statements must name the same ones. */
export const PARTS =
  /\b(?:front-?end|back-?end|mobile|ios|android|ci|production|prod|staging|legacy|vendor(?:ed)?|docs|worktrees?|windows|macos|linux)\b/g;

/** Any other word after a name makes it part of another: "the npm registry", "Docker Hub". */
export const ENDS_NAME = inAnyCase(
  /^(?:\W*$|[^\w\s]| [^\w`]| (?:for|to|in|on|as|and|or|with|when|is|here|only|instead|rather|everywhere|directly|yourself|commands?|binary|library|so|because|before|after|over)\b)/,
);
