import { anyPhrase, wordSet } from '../../../memory/text/words.ts';

/** The sentence tells of what was. */
export const HISTORY = anyPhrase(`
  used to, previously, formerly, originally, at the time, was, were, had, until, migrated, switched to, switched from, switched away, switched over, upgraded, moved off,
  moved from, moved away, tried, dropped, replaced, renamed, removed, deleted, retired, obsolete, deprecated, superseded, no longer used, no longer needed,
  incident, last year, last month, last week, last sprint, ago, ran, went, wrote, took, began, started out, hid, broke, caused, reached for, corrected me, is gone, are gone, long gone,
  the old, leftover, historically, in the past, came from, we once, once used, once was, before the, evaluated, considered using,
  rejected, scrapped, shipped with, became, did not, didn't, crept, grew, began as, stuck with, era, relic, debris, got pulled up, fossil, hangover, holdover, remnant, back then, those days, years back
`);

/** The sentence quotes a message, or tells what goes wrong. */
export const MISHAP = anyPhrase(`
  if you see, if you spot, if you find, symptom, traceback, stack trace, error message, known error, failed with,
  ignore that, ignore those, tell you to, pasted, err!, error:, warning:, enoent, by mistake,
  accidentally, mistakenly, mistake, wrong tool, gotcha, bad:, wrong:, tempting, tempted, old habit, out of habit, substitute, swap, replace,
  equivalent of, comparison, compared, drags in, pulls in, — too slow, — too heavy, — too complex, mismatch
`);

/** Wherever it stands, even in a remark, one of these puts the whole sentence in the past. */
export const OUTDATED = anyPhrase(
  'back when, no longer applies, no longer true, no longer the case, (outdated), (obsolete), outdated:',
);

export const NOT_SETTLED = anyPhrase(`
  maybe, might, could, would be, would have, you'd have, would mean, would need, would make, would let, would help, consider, considering, perhaps, proposal, proposed, someday, idea, todo:, evaluating, for example, whether
`);

export const OTHER_PROJECT =
  /\b(?:other|another|different|separate|sibling|their|vendor's|client's|upstream|downstream|third-party|team's|consumers?|customers?|contributors?)\b(?:(?! \w+ in(?:to)? the)[\w' -]{0,30}\b(?:repo|repository|project|team|codebase)s?\b|\s+(?:\w+ )?(?:uses?|installs?|runs?)\b)|\b(?:customers|partners) (?:get|call)\b|^\W*over (?:in|at|on)\b|\bin a (?:scratch|temp\w*|throwaway) (?:dir|folder)/i;

/** Each of these turns a clause round. Two cancel out, as in "don't forget" and "never disable". */
export const NEGATORS = new RegExp(
  anyPhrase(`
    not, never, no, nobody, don't, dont, doesn't, isn't, aren't, can't, cannot, won't, mustn't, shouldn't, avoid, avoided, zero, skip, skips,
    skipping, skipped, omit, omitting, bypass, bypassing, bypassed, omitted, stripped, disable, disabled, disabling, forget, forgetting, forbid, forbidden, ban, banned, prohibited,
    disallowed, discouraged, off limits, off-limits, blocked, strip, stay away from, steer clear of, refrain from, turn off, turned off,
    hates, dislikes, unnecessary, optional, leave out, without, under no circumstances, rejected, ruled out, off the table,
    frowned on, frowned upon, out of the question, resist, no business, hands off, unsupported, unacceptable, unwelcome, no-go,
    be missing, review blocker, exclude, excluded, left out, left off, leaving out, neglect, give up on, is out of bounds, are out of bounds
  `).source + String.raw`|\b(?:stop|quit)(?= \w+ing\b)`,
  'gi',
);

export const SEEMS_NEGATIVE =
  /\bno (?:longer|more|less|fewer) than\b|\bnot (?:only|just|exceed)\b|\bno (?:matter|more and no less)\b|\bor not\b|\bnot (?:negotiable|optional|up for \w+)|\band-forget\b|\w-(?:no|not|skip)\b|\b(?:no|not|skip)-(?!go\b)\w/g;

/** A clause with one of these as its verb describes, and gives no order. */
export const DESCRIBES = anyPhrase('is, are, has, have, does, lives, live, contains, returns, exists, happens, will');

export const NOT_A_VERB = /(?:s|ed|ing|ly|tion|ble|[ae]nt|al|ive|ous|ic|[kz]en|ter|^(?:no|new|old|full))$/;

/** Makes a sentence a rule, even among notes. */
export const FIRM = anyPhrase(
  `always, never, must, don't, do not, only, forbidden, banned, prohibited, required, mandatory`,
);

export const OPENS_FIRMLY = /^\W*(?:always|never|don't|do not)\b|\bmust\b/i;

export const UNIVERSAL = anyPhrase(
  `always, every, each, all, everything, anything, everywhere, must, required, needs, mandatory, only, any`,
);

export const EXCLUSIVE = anyPhrase(`only, nothing else, exclusively, always, any other, must`);

/** Says what is to be done, as opposed to what happens. */
export const DIRECTIVE = anyPhrase(`
  always, never, must, should, shall, don't, do not, avoid, prefer, prefers, preferred, fine, ok, okay, allowed, can be, may be, likes,
  wants, needs a, needs an, need a, needs to, need to, required, forbidden, banned, prohibited, go ahead, feel free, convention, policy, rule is, rule:, just, please, gets, no need, off limits, off-limits, discouraged, not to be, is to be, are to be, way to go, hard no, review blocker, best to, are best, is best, better to, wants to, doesn't want, acceptable, encouraged,
  welcome, stays, stay, always be, has to, have to, mandatory, shouldn't, mustn't, may not, ought to, meant to, supposed to, best left,
  no place, no-go, frowned on, frowned upon, out of the question, steer clear, quickest way, easiest way, best way, from now on, can go, can do without, can skip, fair game, not welcome
`);

export const IMPERATIVES = wordSet(`
  use run add write keep make create put start end commit push merge rebase squash amend mock stub edit hand-edit change update leave skip
  pin install call import export ask sign log catch throw raise return wrap prefix include open deploy delete remove force-push force
  disable enable store test check set define declare name send read tag bump document comment generate cache retry validate inline
  hard-code hardcode answer reply respond explain summarize summarise format lint review split batch fetch pull stage stash reset drop
  give pass stick spin hit kick inject grab reach land take cut launch build rebuild apply publish refactor switch turn submit upload bypass prefer
  slap hang aim save go point target mount configure pick bundle fold collapse post connect dive ship roll request register wait treat
`);

export const UNDOING = wordSet(
  'delete replace expand convert fix flag search grep rewrite refactor migrate reject clean eliminate revert report',
);

/** A heading or a lead-in over a list of what is not wanted. */
export const NEGATIVE_HEADING = new RegExp(
  [
    String.raw`^\W*(?:please )?(?:avoid|don['’]?ts?|do not|never(?: do)?|no-?gos?|(?:don['’]?t|do not|never) use)(?:\W*$|\s+(?:this|these|the following|use|using)\b)`,
    String.raw`^\W*(?:discouraged|off[ -]limits|forbidden|banned|prohibited|disallowed|rejected|not (?:allowed|in this|here|used|welcome|wanted|permitted))\b[\w ,]{0,30}\W*$`,
    String.raw`^[\w ]{0,30}\b(?:to avoid|(?:not to|to never|to not) do|anti-?patterns?|red flags|(?:review|merge) blockers|pet peeves|dislikes|hates)\W*$`,
    String.raw`^\W*(?:things|what|patterns|stuff|[\w ]{0,30}(?= we ))\b[\w ]{0,12} (?:annoys?|sends? back|(?:don['’]t|doesn['’]t|do not|never) (?:want|use|do|allow|like))\b[\w ]{0,16}\W*$`,
  ].join('|'),
  'i',
);

/** Notes under such a heading, or in a file of such a name, list what is wrong with the code or what a review saw. */
export const FAULT_LIST =
  /\b(?:known[ _-](?:issues|bugs|problems)|violations|findings|tech(?:nical)?[ _-]debt|(?:review|session)[ _-]log|audit|timeline)\b/i;

/** Words that carry no subject of their own. */
export const LIGHT_WORDS = wordSet(`
  use using used uses add adding added write writing written keep keeping kept make making create creating run running runs leave leaving get gets
  put start end need needs needed want wants like likes prefer prefers preferred fine ok okay allowed supported permitted beforehand required require requires go goes ahead let
  enable enabled stay stays include included including directly straight automatically explicitly first ever only new user me i convention
  here project repo repository codebase sure bring try feel free up out off over before after once follow follows mandatory excuse be there
  then now yourself anywhere everywhere whenever please rule policy style always every each all anything everything considered e.g etc under inside within already place way short own always still also too anymore bother whole entire totally absolutely simply ship ships behind
  wanted welcome acceptable see left best putting exactly meant supposed ought give gives remain remains starts opens rather across board onto plain
  turn turned switch switched fond worth regular little belong belongs
`);

/** Words too general to tell two cases apart. One side may lack them. */
export const WEAK_WORDS = wordSet(
  'file files code call calls change changes line lines message messages branch branches full suite statement statements version versions exact',
);

/** Subjects that mean one thing in a codebase, so that one shared word is enough. */
export const PLAIN_TOPICS = wordSet(
  'semicolon emoji docstring jsdoc squash amend sudo barrel changelog ternary enum lodash jquery lombok unwrap telemetry coauthor any_type hook recap rebase',
);

/** Other ways to say a thing, and the one way that is compared. */
export const PARAPHRASES: readonly (readonly [RegExp, string])[] = [
  [/\b(?:git )?push\b[^`.;]{0,30}?(?:--force(?!-)|-f\b)|\bforce[- ]?push\w*/g, 'force push'],
  [
    /(?:(?:skip|bypass)\w* (?:\S+ )?hooks? (?:with|using|via) )?`?--no-verify`?(?: to (?:skip|bypass) \w+)?/g,
    'skip hook',
  ],
  [/`?--no-gpg-sign`?/g, 'skip gpg signing'],
  [/\bsignatures?\b(?<=(?:gpg|ssh) \w+)/g, 'signing'],
  [/\b(?:pre-?commit|pre-?push|git) hooks?/g, 'hook'],
  [/(?<=`) (?:blocks?|comments?)\b/g, ''],
  // Any other command is an example of how, not a word on whether.
  [/`(?!git |force push|skip hook)[\w.$][^`\s]* [^`]*`(?=\W|$)/g, ''],
  [/(?<=\b(?:not|never|don't) )message\b/g, 'contact'],
  [/\bpush notifications?/g, 'notification'],
  [/\bcommit(?= (?:the |a )?(?:\w+ )?transactions?)/g, 'finish'],
  [/\bcommit (?:messages?|subjects?)/g, 'commit message'],
  [/`?\bco-?author(?:ed-?by)?:?`?(?: (?:trailers?|lines?))?/g, 'coauthor'],
  [/\bpull requests?|\bmerge requests?|\bprs\b/g, 'pr'],
  [/\bleave (.{1,40}?) (?:alone|untouched)/g, 'never edit $1'],
  [/\b(?:leave|take) (.{1,45}?) (?:off|out)\b/g, 'omit $1'],
  [
    /\b(?:switch(?:ed)?|turn(?:ed)?|stays?|remains?|be)( (?:[\w-]+ ){0,4}?)off\b(?![ -](?:the|of|limits))/g,
    'disable$1',
  ],
  [/^\W*nothing (?!else|but)|(?<=\b(?:install|commit|push|run|add|log) )nothing\b/g, 'never '],
  [/(?<=^\W*(?:[\w-]+ ){0,2})(?<!\b(?:kicks?|sign|branch|hands?|one) )off\W*$|\b(?:is|are) out\W*$/g, 'disabled'],
  [/\b(?:is|are) (?:just |only )?(?:clutter|noise|overkill|pointless|a waste\b.*|a bug|a smell)\W*$/g, 'unnecessary'],
  [/(?<!\.)\bgit-?ignored?\b/g, 'never commit'],
  [/\bversion control\b/g, 'git'],
  [/≠/g, 'is not'],
  [/(?<=\bwith \w+ )off\b/g, 'disabled'],
  [/\b(?:is|are) a (?:hard|firm|big) no\b/g, 'banned'],
  [/\bwould rather\b/g, 'prefers'],
  [
    /\bun-?(awaited|signed|pinned|tested|documented|typed|formatted|checked|handled|encrypted|validated|wrapped|reviewed|quoted|escaped|committed)\b/g,
    'not $1',
  ],
  [
    /\b(?:check(?:ing)? in(?= first| with)|check with|checking with|approval|approved?|permission|confirmation|confirm(?:ing)?|sign[- ]?off|my ok(?:ay)?|check(?:ing)? first|wait(?:ing)? to be (?:asked|told)|being (?:asked|told)|go-ahead|consulted|wait for (?:a|my) yes|green light)\b/g,
    'ask',
  ],
  [/\bby hand\b|\bmanual(?:ly)?\b/g, 'hand'],
  [/\b(?:modify|modifying|modified|touch|touching|update|updating|updated|alter)\b/g, 'edit'],
  [/\b(?:silently ignore|suppress|silence)\w*/g, 'swallow'],
  [/\b(?:no|without) exceptions?\W*$/g, ''],
  [/\bexceptions?\b/g, 'error'],
  [/\b(?:dependenc(?:y|ies)|deps?|librar(?:y|ies)|packages?)\b/g, 'dependency'],
  [/\bliveness\b/g, 'healthcheck'],
  [/\bdb\b/g, 'database'],
  [/\bapplications?\b/g, 'app'],
  [/\b(?:test )?suites?\b/g, 'test'],
  [/\bkeep (.{1,30}?) out of (?:git|the repo\w*)/g, 'never commit $1'],
  [/\bkeep (.{1,30}?) out(?: of\b|\W*$)/g, 'never $1'],
  [/^\W*drop (.{0,45}?) ?from\b/g, 'omit $1'],
  [/\bcheck(?:ed|ing)?[ -]in(?:to git)?\b/g, 'commit'],
  [/\bfeature flags?/g, 'flag'],
  [/\b(?:stub|fake)(?:s|bed|bing)?\b/g, 'mock'],
  [/\bemojis\b/g, 'emoji'],
  [/\btype (?:hints?|annotations?)/g, 'annotation'],
  [/\bdoc ?comments?/g, 'docstring'],
  [/\bmaster\b/g, 'main'],
  [/\bprod\b/g, 'production'],
  [/\bdevelopment\b/g, 'dev'],
  [/\btimes? out\b/g, 'timeout'],
  [/\b(?:retained|retains?|holds on to)\b/g, 'retention'],
  [/\bchars\b/g, 'characters'],
  [/(?<=\w)'s\b/g, ''],
  [/\b(?:remove|removing)\b/g, 'delete'],
  [/`any`/g, 'any_type'],
  [/\.md\b/g, ''],
];
