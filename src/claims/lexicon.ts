import { anyPhrase, inAnyCase, onFirstUse } from '../memory/text/matchers.ts';

// The words by which every check reads a statement. In the patterns, § stands for the name that is asked about.

/** Says that the thing is gone, or is elsewhere now. */
export const GONE = anyPhrase(`
  deleted, removed, renamed, moved, relocated, replaced, dropped, retired, merged into, split into, split to, split out, folded into,
  reorganised, reorganized, restructured, decommissioned, purged, pruned, extracted, converted to, consolidated, inlined, migrated, reverted, eliminated, scrapped,
  is superseded, abandoned, got rid of, ripped out, no longer, any more, anymore, obsolete, deprecated, gone, dead code, became,
  is stale, are stale, outdated, was wrong, were wrong, not exist, doesn't exist, don't exist, never existed, nonexistent, no such, not found, is missing,
  recreate, re-create, reintroduce, replaces, replacing, supersedes, deleting, removing, removal, deletion, renaming,
  gelöscht, entfernt, umbenannt, verschoben, ersetzt, eliminado, eliminada, removido, removida, aposentado, supprime, supprimé, supprimée,
  renommé, rimosso, удалён, удален, переименован, видален, вилучен, usunięt, verwijderd, silindi,
  删除, 移除, 重命名, 改名, 废弃, 退役, 已删, 削除, 廃止, 存在しない, 不存在, 不再使用, 없음, 삭제, 제거
`);

/** Sets a clause in the past. */
export const ONCE = anyPhrase(`
  formerly, former, previously, originally, historically, initially, earlier, back then, at the time, ago, last year,
  last month, last week, yesterday, lived, the old, had been, git show, git log, git history, new files, new test files, 以前, 之前, 原来, 曾经, 과거
`);

/** Such a word describes other things than the name: "so that deleted users are purged", "to list removed rows". */
export const OF_OTHER_THINGS =
  /(?<=§.*)\b(?:so that|whenever|unless)\b.*|(?:^\W*|\b(?:to [a-z]+|for|of|all|any) )[a-z]+ed [a-z]+s\b(?! §)|\b(?:is|are|gets?) [a-z]+ed (?=by §|when |on each |automatically)/gi;

/** "We used to run it", but not "it is used to sign". */
export const USED_TO = inAnyCase(
  /\b(?<!\b(?:is|are|be|being|also) |[;,(—–] ?|^[^\w§]*)used to\b|\bused to (?:be|live|have|exist|carry|contain)\b/,
);

export const PAST_BEFORE = inAnyCase(
  /(?:\b(?:was|were)(?: (?:in|at|under|called|named))?:?|\b(?:old|ex-)|^\W*(?:remove|delete|rename)(?:\**:(?:\W|and)*)?|\bcommit [\da-f]{7,} \w+ed) ?\W{0,2}$/,
);

export const PAST_AFTER = inAnyCase(/^\W{0,3}(?:\([^()]*\) )?(?:(?:was|were|had|did|superseded|is legacy)\b|is now `)/);

/** Says that a name is not there, or need not be. */
export const SAYS_ABSENT =
  /` (?:\w+ )?(?:(?:is|are|was|were|ha(?:s|ve) been)(?: now| all)? (?:gone|absent|deleted|removed|renamed|replaced|retired)|no longer exists?|do(?:es)?(?: not|n['’]t)(?: yet)? exist|is (?:not found|missing))\b|\b[Ii]f `[^`\n]+` exists\b/g;

/** "`old` → `new`", but not a chain of steps. */
export const ARROW_AFTER = /^\W{0,2}\s*(?:→|->|=>)(?!\s*\S+\s*(?:→|->|=>))/;

/** The second of two paths in a list of moves. */
export const ARROW_BEFORE = /^\W*`…`\s*(?:→|->)\s*$/;

/** A statement that opens so is an entry in a log. "Implemented in §" only says where. */
export const LOG_ENTRY = inAnyCase(
  /^\W*(?:[^—§\n]{1,50}\*\* — )?(?:(?:we|i) (?:[a-z]+ed|ran|had|built|wrote)|was|built|shipped|added|created|fixed|updated|changed|wrote|rewrote|refactored|implemented|modified|edited|ran|checked|reviewed|tried|found|introduced|ported|upgraded|switched|raised|lowered|bumped|files? (?:changed|modified)|changed files|fix(?: #?\d+)? applied)\b(?! (?:in|at|by|with|via|on|under|from) )/,
);

/** A heading or lead-in that announces what is gone. */
export const GONE_FRAME = anyPhrase(`
  deleted, removed, deletions, removals, renamed, renames, moved, obsolete, deprecated, retired, previous, previously,
  former, old, legacy, superseded, eliminated, dead code, no longer, rejected
`);

/** The head of a column of what has been replaced. */
export const PAST_COLUMN = /^\W*(?:(?:old|legacy|previous|former|original|removed|deleted)\b|(?:before|was)\W*$)/i;

/** A heading under which things are recorded as they happened. */
export const LOG_FRAME = anyPhrase(`
  history, historical, changelog, change log, session log, work log, archive, archived, completed, resolved, fixed,
  shipped, fixes applied, post-mortem, postmortem, incident, investigation, cleanup, recent changes, recent fixes, recent work, files changed,
  files modified, files edited, files reviewed, achieved, added, earlier, snapshot, storico, completato, completado, historial, histórico, historique, erledigt,
  verlauf, 历史, 已完成
`);

/** A heading with one of these is advice, whatever else it says: "When a task is completed". */
export const HOW_TO = /\b(?:when|after|before|if|how|rules?|checklist)\b/i;

/** A heading that makes a log of all that stands below it at any depth. */
export const LOG_SECTION = inAnyCase(
  /\b(?:change ?log|history|session log|work log|(?:recent|previous|past) sessions?|(?:completed|done) this session|recent (?:\w+ )?(?:changes|fixes|migrations)|w(?:as|ere) (?:removed|deleted))\b|^\W*(?:(?:last|latest) )?(?:session|cycle|round)\W+(?:summary\W+)?\d|\bcommit [\da-f]{7}|\b(?:fix(?:es)?|review|audit|changes)\b\W{1,3}20\d\d-\d\d|\b(?:pr|mr) ?#?\d+\b.{0,40}\breview/,
);

/** Anywhere in a sentence, these hint that it tells of one change, or of what was not meant to stay. */
export const NAMES_A_CHANGE = inAnyCase(
  /\b(?:pr|mr|pull request) ?#?\d|\bcommit [\da-f]{7}|\b(?:deletes?|replaces?|retires?|temporary|throwaway)\b/,
);

/** The label of a paragraph in the story of a fault. */
export const PART_OF_STORY = inAnyCase(
  /^\W*(?:why|fix|root cause|cause|symptom|problem|bug|incident|solution|removed|added)\b[^:\n]{0,20}:/,
);

/** A labelled item that goes on with a verb of the past: "**Tests:** Expanded §". */
export const LABELLED_DEED = /^\*\*[^*\n]{1,60}(?::\*\*|\*\*:) [A-Z][a-z]{3,}ed (?:up |the |an? |all |`)/;

/** A heading or lead-in over what one piece of work changed. */
export const OF_ONE_CHANGE = /\b(?:phase|step|sprint|wave) [A-Z]?\d|\bchanges\W*$/im;

/** A word of the past, or a verb of the past right after the name. */
export const PAST_TENSE =
  /\b(?:was|were|had|did|existed|[Ll]egacy|[Ss]uccessfully|Attempted)\b|§\W{0,3} (?!based|named|called)[a-z]{3,}ed (?!by|in|at|from|with|via|for|to|on)\b/;

/** A paragraph or an item that opens so is the record of one change. */
export const RECORD_OF_CHANGE = inAnyCase(
  /^\W*commits? (?=[a-f]*\d)[\da-f]{7}|\b(?:pr|mr) ?#?\d+\W{1,3}(?:reviewed|approved)\b/,
);

export const PLAN_BEFORE = inAnyCase(
  /\b(?:will|would|todo|planned|plans? to|proposed|going to|needs? (?:a|an|to (?:add|create|write))|should (?:add|create|go))\b[^.;]{0,60}$|^\W*(?:\[ \]\W*)?(?:create|add|write|implement|introduce)\b[^.;]{0,40}$|^\W*\[ \]/,
);

export const MADE_BEFORE = /\b(?:create|name)\b[^.;]{0,30}$/i;

export const PLAN_AFTER = inAnyCase(
  /^\W{0,3}(?:will|would|is planned|is not (?:\w+ )?yet|to be|planned|todo|new\))\b|^[^.;]{0,60}\b(?:future feature|(?:may|might) be added)\b/,
);

export const PLAN_FRAME = anyPhrase(
  'planned, todo, to do, proposed, proposal, future, next step, next steps, roadmap, ideas, create if, create when, create as needed',
);

export const DENIED_BEFORE = inAnyCase(
  /\b(?:never|don['’]t|do not|must not|should not|cannot|can['’]t|avoid|stop using|not|no|neither|nor|without|instead of|rather than|preferred (?:over|to))\b[*_]*(?: [\w'’*-]+){0,4}\W{0,4}$|(?:❌|禁止|不要|没有|不存在|不再)[^，。]{0,20}$/,
);

export const EXAMPLE_BEFORE = inAnyCase(
  /\b(?:e\.g\.|for (?:example|instance)|such as|like|examples?|sample|template|say)(?!\w)[^;)]{0,80}$|例如|예:/,
);

/** Beside one of these, a name only shows how names are written. */
export const NAMING_STYLE = inAnyCase(
  /\b(?:pascal|camel|kebab|snake)[-_ ]?case\b|\bconventions?\b|\bnam(?:ed|ing)\W*$/,
);

export const EXAMPLE_FRAME = anyPhrase(
  'naming, example, examples, template, sample, bad, wrong, incorrect, anti-pattern',
);

/** Says that a file need not be there: it is optional, or a program makes it. */
export const NEED_NOT_EXIST = anyPhrase(`
  could, might, if present, if it exists, if exists, if missing, if any, optional, optionally, falls back, fallback,
  defaults to, by default, looks for, searches, create, creates, created, write, writes, written, generate, generates,
  generated, output, outputs, produces, emits, save, saves, saved to, downloads, downloaded, cache, cached, temp,
  temporary, scratch, at runtime, at run time, on first run, logs to, installs to, fixture, fixtures
`);

export const OTHER_MACHINE = anyPhrase(`
  server, servers, production, prod, staging, remote, ssh, scp, rsync, container, containers, docker, dockerfile, podman,
  devcontainer, pod, pods, kubectl, kubernetes, k8s, image, vm, vps, ec2, instance, cluster, ci, runner, runners, device,
  phone, raspberry, pi, router, nas, windows, wsl, macos, mac, macbook, laptop, desktop, workstation, other machine,
  another machine, machines, host, hosts, box, guest, chroot, sandbox, lambda, deployed, customer, teammate, colleague,
  mounted, volume
`);

export const OTHER_REPOSITORY = inAnyCase(
  /\b(?:upstream|submodule|(?:external to|outside(?: of)?) (?:the |this )?repo(?:sitory)?|third-party|(?:other|another|separate|sibling|different|related) (?:[\w-]+ )?(?:repo|repository|project)|source: [\w-]+ repo(?:sitory)?|on (?:the )?branch|feature branch|in the (?!main|same|current|whole|git|mono)[\w-]+ repo(?:sitory)?)\b/,
);

/** Marks work as finished. In lower case these are everyday words. */
export const DONE_MARK =
  /\b(?:DONE|COMPLETED?|FINISHED|SHIPPED|RESOLVED|FIXED|(?<![Ff]ails?[ -]|FAILS?[ -])CLOSED|SUPERSEDED|OBSOLETE|HISTORICAL|ABANDONED)\b|✅(?! APPROVED)|已完成/;

export const DONE_WORD = anyPhrase(`
  done, complete, completed, finished, shipped, resolved, closed, merged, superseded, obsolete, archived, abandoned,
  cancelled, canceled
`);

/** Says that work is still to come. */
export const OPEN_WORD = anyPhrase(`
  not built, not started, not implemented, not done, not yet, unimplemented, in progress, wip, underway, ongoing, planned,
  pending, todo, next, later, remaining, remains, deferred, blocked, waiting, wait, waits, awaiting, open, still, partially,
  partly, except
`);

/** The head of a file, or a comment, that says that a program keeps the text. */
export const SYNCED = inAnyCase(
  /\b(?:auto-?generated|(?:generated|synced|mirrored|managed) (?:automatically )?(?:by|from))\b|\bdo not edit (?:this|manually|by hand|directly)\b/,
);

/** Stands around a block of an instruction file that a framework writes. */
export const GENERATED_TAG = 'laravel-boost-guidelines';

/** The same as a status and no adjective: "gift cards pending", but not "retry pending orders". */
export const OPEN_STATUS =
  /\bnot (?:yet )?(?:built|started|implemented|done|merged|shipped)(?: yet)?\b|(?<!\bno )\b(?:in progress|wip|underway|planned|pending|todo|next|unimplemented)\W*$|^(?:later|planned|todo|next|pending):/i;

/** Each finds what a status is said of. */
export const STATUS_FORMS = {
  absent:
    /(?<!\b(?:with|if|when|having|and)\s+)\bno\s+`([^`\s]+)`(?:\s+[a-z]+)?\s+yet\b(?!\s+[a-z])|`([^`\s]+)`\s+(?:(?:is|has)(?:\s+not|n['’]t)\s+(?:yet\s+)?(?:been\s+)?(?:implemented|built|written|created|added|defined)(?!\s+(?:in|for|on|by|to|with|as|into)\b)(?:\s+yet|(?<=yet\s+\w+|implemented))|(?:does\s+not|doesn['’]t)\s+(?:exist\s+yet|yet\s+exist))\b/gi,
  uncommitted: /`([^`\s]+)`\s+(?:is|are)\s+(?:still\s+)?(?:not\s+(?:yet\s+)?committed|uncommitted|untracked)\b/gi,
  pullRequest:
    /\b(?:PR|pull request)\s?#?(\d+)\**(?:\]\([^()\s]*\))?[\s(:,—–*-]{1,5}(?:is\s+|remains\s+)?(?:still\s+)?(?:open|pending|unmerged|in review|awaiting (?:review|merge)|not (?:yet )?merged)\b(?!\s+(?:question|item|issue|point|follow))|\b(?:open|pending|unmerged)\s+(?:PR|pull request):?\s?#?(\d+)/gi,
};

/** Common words of languages that this lexicon does not cover, and letters that English does not have. */
export const otherLanguage = (): RegExp =>
  /\b(?:der|und|nicht|ist|mit|che|del|della|nel|con|una|il|di|la|el|los|que|para|les|des|est|une|dans|não|uma|het|een|yang|dan|untuk)\b|[^\P{L}a-zA-Z]{1,2}/gu;

/** Anywhere before a name, these make it part of what is ruled out. */
export const RULED_OUT_BEFORE = /\b(?:never|do(?:es)?(?:n['’]t| \**not))\b/i;

/** After a name: it is one choice of several, or is said not to be something. Either stays true once it is gone. */
export const NEEDLESS_AFTER = /^\W{0,3} (?:or `|is not (?:currently )?an? )/;

/** A heading under which a note tells how its problem ended. */
export const RESOLUTION = /^\W*resolution(?: \d+)?\s*(?:$|[(:—–-])/i;

/** A line that closes a note on a fault. */
export const CLOSING_MARK =
  /^\W*(?:RESOLVED|FIXED|CLOSED|[Ss]tatus\W+(?:RESOLVED|FIXED|CLOSED|[Rr]esolved|[Ff]ixed|[Cc]losed))\b/;

/** Names work that is under way, which goes out of date. A figure, or a mere "status" or "current", stays true with its date. */
export const STATE_OF_WORK = inAnyCase(
  /\b(?:in progress|in flight|wip|active|running|ongoing|blocked(?! [a-z-]+ [a-z]+s\b)|pending|underway|waiting)\b|进行中/,
);

/** Says that something holds now. A bare "running" or "active" does not: it must be said of something. */
export const HOLDS_NOW = inAnyCase(
  /(?<!against (?:the )?|then-)\bcurrent(?:ly)?\b|(?<!\b(?:applies|apply|effective|valid|force) )\bas of\b|当前|目前|进行中|現在|\bstand:? \d|\baktuell|\bwip\b|\bstill waiting\b|^\W*status\b|\bstatus\W{0,3}[:(]|\b(?:is|are|still|now|remains?) (?:still |now )?(?:active|running|ongoing|blocked|pending|underway)\b|\bin progress\b|(?:^|[:(—–|-])\W{0,3}(?:active|running|ongoing)\W{0,3}(?:[:(),.—–|]|\d|$)|^\W*active \w+\W{0,3}[:(]/,
);

export const SETTLED = anyPhrase(`
  was, were, had, released, fixed, accepted, approved, decided, chose, no longer, used to, is verified, eliminated, removed,
  deleted
`);

/** A date after one of these says when something happened, not when it was last seen to hold. */
export const DATE_OF_EVENT_BEFORE = inAnyCase(
  /\b(?:since|from|until|by|before|due|started|added|introduced|created|born|version|api|[a-z]{3,}(?<!updat|check|verifi|confirm|review)ed)\W{1,5}(?:on |in )?$|\bv?\d+\.\d+\.\d+\W{1,4}$/,
);

/** The name of a note on the project as a whole. */
export const ABOUT_PROJECT = /overview|context|status|state|progress|release|version/i;

/** A version after one of these is a bound, or one that a remark is about. It need not be the one in use. */
export const BOUND_BEFORE = inAnyCase(
  /(?:\b(?:needs?|requires?|required|since|from|to|until|before|after|in|at least|min(?:imum)?|supports?|for|than|unlike|vs|pre|post|if)|[<>≥≤]=?)\W{1,4}$/,
);

/** A sentence that opens so holds for one case. */
export const OPENS_WITH_CASE = /^\W*(?:for|when|if)\b[^:]*,/i;

export const BOUND_AFTER = inAnyCase(
  /^[`*]*(?:\+|['’]s|\s*(?:→|->|=>|[–/-] ?v?\d)|\s+(?:(?:or|and) (?:later|newer|higher|above|up|older|earlier|below|v?\d)|to v?\d))/,
);

/** A version is said to be in use in a list, after a label, or after one of these words, in lower case. */
export const IN_USE_BEFORE = onFirstUse(
  () =>
    /(?:^[^\p{L}]*|[:,|+/(—–&]|\s-|\b(?:uses?|using|with|on|by|via|is|are|and|an?|the|our|runs?|pinned|current(?:ly)?)|使用|基于)[\s*`"[]*$/u,
);

/** A version with a verb after it is what the sentence is about, which stays true of that version. */
export const REMARK_AFTER =
  /^[`*]*\s+\**(?!(?:and|with|for|as|in|on|via|static|app|application|project|site|server|backend|frontend|monorepo|workspace|game)\b)(?:[a-z]|API|Migration)/;

/** So is one in a sentence on what goes wrong with it. */
export const TROUBLE = anyPhrase(`
  not, n't, never, fails, failed, breaks, broken, bug, blocked, trap, gotcha, quirk, workaround, lacks, incompatible, when, if,
  cve, vulnerable, vulnerability, incident
`);

/** After a number: what that value would mean, as in "(0 = off)", or the next setting of one run. */
export const ONE_CASE_AFTER = /^ (?:=|means) [a-z]|^, \w+=/;

/** Before a name and a value, these tell the reader to override it. */
export const OVERRIDE_BEFORE = inAnyCase(
  /\b(?:set(?:ting)?|pass(?:ing)?|try|with|export|overrid\w+|use|using|run|if|when|tests?)\b[^.;]{0,30}$/,
);

/** After one of these, or at the start of a statement, a name is plainly used. */
export const USES_BEFORE = /^\W*$|\b(?:uses?|calls?|runs?|see|edit|open|check|import|in|at|via|through|under)\W{1,3}$/i;

/** A sentence that has no more than this before a name says nothing else. */
export const ONLY_NAMES_BEFORE =
  /^(?:(?:use|call|run|see|edit|open|check|read)(?: the)?(?: \w+)? |(?:\w+ ){1,2}(?:is|are|lives?) (?:in|at) )?$/i;

/** Says what can be true of a file, and not of the folder that it has become. */
export const OF_ONE_FILE = /\b(?:files?|lines|line \d+|monolith\w*)\b/i;

export const GENERATED = /\b(?:generated|git-?ignored|untracked|build output|copie[ds]\b.* into|compiles|excludes?)\b/i;
