import { inAnyCase } from '../text/matchers.ts';

// What a note's name says of its kind. Unless a comment says otherwise, a pattern is tested on the name inside the store.

export const LOG_NAME = inAnyCase(
  /(?:^|\/)(?:_?archive[ds]?|logs?|sessions?(?:[_-](?:summar(?:y|ies)|logs?|notes))?|daily|journal)\/|(?:^|\/)(?:_log|changelog|history|(?:work|session)[_-]?(?:log|summar(?:y|ies)|history)|(?:session|cycle)[_-]?\d[^/]*|\d{4}-\d\d-\d\d[^/]*)\.md$/,
);

/** An account of something that is over. */
export const STORY_NAME = inAnyCase(
  /(?:^|\/)(?:retros?|retrospectives?|post-?mortems?|incidents?|history|legacy|done|(?:\w+[_-])?completed|(?:previous|past|completed)[_-]\w+|[\w-]*outputs)\/|(?:^|[/_-])(?:retro|retrospective|post-?mortem)[_.-]|[_-](?:history|changelog|resolved)\.md$|(?:phase|wave|round|sprint)[_-]?\d+[_-](?:audit[_-]|review[_-])?findings\.md$/,
);

/** The file's own name gives a day, a session or an archive. */
export const RECORD_NAME = inAnyCase(
  /20\d\d(?:[-_]\d\d[-_]\d\d|[01]\d[0-3]\d(?!\d))|session[_-]?\d|(?:^|[_-])(?:archived?|hand-?off|incident)[_.-]/,
);

/** The stem or title of a list of work as it was done, or of the review of one change. "Audit log" may be a feature. */
export const RECORD_OF_WORK = inAnyCase(
  /(?:^|[ _-])(?:(?:work|review|commit|watch|progress|fix|bug|task|finding|reflection)s?[ _-](?:log|archive|history)|commit[ _-]notes|completed[ _-](?:work|tasks|stories)|approved|verdict|(?<=[ _-])completed)$|^session\b.*20\d\d-\d\d|(?:^|[ _-])(?:pr|mr|story|issue|task)[ _#-]{0,2}\d.*review|reviews?[ _-](?:of )?(?:pr|mr)[ _#-]{0,2}\d/,
);

/** The file's own name, or its folder's, gives one piece of work. Such a note speaks of the code as it was or was to be. */
export const PIECE_OF_WORK = inAnyCase(
  /(?:^|[/_-])(?:plan|roadmap|proposal|design|spec|prd|tickets|brainstorm|fix(?:es)?|bugs?|cleanup|regression|decision|refactor|review|verdict|audit|findings|report|research|draft|created|(?:completion|implementation|final)[_-]summary)\.md$|(?:^|[/_-])(?:audit|report|plan)[_-](?:\d|results|summary|progress)[^/]*$|20\d\d[_-][01]\d(?!\d)[^/]*$|(?:^|[/_-])(?:(?:round|wave|phase|sprint|story|epic|(?:sub)?task|issue|pr)[_-]?\d|decision[_-]log)[^/]*$|^(?:tasks|plans|specs|reviews|verdicts|reports|sprints|tickets|stories|epics)\//,
);

/** A document that is kept as it came. */
export const FROZEN_NAME = inAnyCase(
  /(?:^|[/_. -])(?:specs?|specification|original|frozen|snapshot|transcript|dump|raw|sources|plan)[/_. -]/,
);

export const TEMPLATE_NAME = inAnyCase(/(?:^|\/)_?templates\/|(?:^|[/_-])template\.md$/);
