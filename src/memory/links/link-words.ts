import { inAnyCase, onFirstUse } from '../text/matchers.ts';
import { wordSet } from '../text/words.ts';

/** Files that any project may have, so that naming one says nothing about the store. */
export const WELL_KNOWN_FILES = wordSet(`
  readme.md claude.md claude.local.md agents.md gemini.md memory.md skill.md changelog.md contributing.md license.md
  todo.md security.md index.md _context.md _log.md
`);

/** What stands before a file name that is meant as a pointer, when it does not open its row. */
export const POINTER_LEAD = inAnyCase(
  /(?:\b(?:see|see also|read|details?(?: are| is)?(?: in| at)?|notes in|more in|refer to|documented in|recorded in)|→|->|[:—–]| -|详见|参见|見)[\s:`*(]*$/,
);

/** After a file name that opens its row, these tell of the file and do not point at it. */
export const NO_POINTER_AFTER = inAnyCase(
  /^\W*(?:was |is )?(?:deleted|removed|renamed|merged|planned|to be|(?:missing|exists)(?!\s\w)|(?:added|updated|created) \d+)\b|\bto be (?:created|written)\b/,
);

/** Tables of TOML and attributes of C++, which people write without backticks. */
export const CODE_IN_BRACKETS = wordSet(
  'bin bench example test package nodiscard maybe_unused noreturn fallthrough deprecated likely unlikely',
);

/** Folders of logs and retired notes, which no index is expected to list. */
export const UNLISTED_NAME = /(?:^|\/)(?:readme\.md$|_?templates?\/|drafts?\/|_)/i;

/** Tells people how to set the store up. */
export const FOR_PEOPLE = /^(?:SETUP|INSTALL|RESTORE|SYNC)\.md$/;

export const PLACEHOLDER = /[<>{}*$…]|\.{3}|^(?:url|link|path|href|todo|tbd)$|(?:^|\/)path\/to\/|YYYY|NNN|XXX/i;

// Patterns with classes of letters are for text in lower case: to ignore case, V8 would first spend milliseconds on each.

/** After a link, this says that its target is on some machines only. */
export const NOT_IN_CLONES = onFirstUse(
  () =>
    /^[^\p{L}\n]{0,8}(?:is |which is )?(?:not (?:committed|tracked|checked in|in git)|git-?ignored|untracked|local[- ]only|if (?:present|created|it exists))\b/u,
);

/** In the rest of its line, this says that the target is still to be written. */
export const NOT_YET_MADE =
  /^[^\n[]*?(?:\(|[—–;-] )(?:(?:to be )?created? (?:it |this )?(?:when|as|if|once|on) (?:needed|required|demand|first use)|to be (?:created|written)|not (?:yet (?:created|written)|(?:created|written) yet))(?:\)|\.?[ \r]*(?:\n|$))/u;

/** The labelled facts that open many notes, and say nothing of their topic. */
export const METADATA_LINE = inAnyCase(
  /^\W*(?:date|status|authors?|owner|branch|version|created|(?:last )?(?:updated|verified|reviewed)|session|type)[*_]*:/,
);

/** A sentence that only points, with § for its link. */
export const ONLY_POINTS = onFirstUse(
  () =>
    /^[^\p{L}\p{N}§]*(?:(?:see(?: also)?|read|refer to|related|(?:full |more )?(?:details?|notes|more)(?: are| is)?(?: in| at)?)\W*)?§[^\p{L}\p{N}]*(?:for(?: \w+){1,3}\W*)?$/u,
);

/** Before a wikilink, this makes it a tag. */
export const TAG_LEAD = /\b(?:tags?|topics?|labels?|keywords?|categor(?:y|ies))\b[\s*]*:/i;
