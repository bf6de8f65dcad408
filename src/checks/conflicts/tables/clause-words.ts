import { anyPhrase } from '../../../memory/text/words.ts';

/**
 * `main` asserts, `contrast` names what is not wanted ("not Y"), `lacking` follows "without", `condition` says when,
 * `exception` says when not, and `aside` gives a reason, a remark or a report of what goes wrong.
 */
export type Role = 'main' | 'contrast' | 'lacking' | 'condition' | 'exception' | 'aside';

const after = (context: string, words: string): string => `(?<=${context})(?:${words})`;

/** The words that open a clause of each role, as patterns. */
export const OPENERS: Readonly<Record<Role, readonly string[]>> = {
  exception: [
    'unless',
    'except(?: for)?',
    'apart from',
    'other than',
    'with the exception of',
    'aside from',
    'save for',
    after('\\bevery(?:thing|where) |^\\W*(?:avoid|no) .{1,40}', 'outside(?: of)?'),
    after('\\b(?:all|every\\w*)(?: \\w+){0,2} ', 'but'),
  ],
  contrast: [
    'instead of',
    'rather than',
    'in place of',
    'as opposed to',
    after('(?:prefer|favou?r|choose|chose|pick|settled on).{1,60}', 'over'),
    after('(?:[,(—] ?|\\band |\\bbut )\\**', '(?:not(?! (?:to|just|only)\\b)|never)(?=\\** )'),
    after('[`*] ', 'not'),
  ],
  lacking: ['without', 'with no'],
  condition: [
    'when',
    'whenever',
    'if',
    'before',
    'prior to',
    '(?<!(?:times? out|expires?) )after',
    after('^\\W*', 'once|where(?:ver)?'),
    'while',
    'until',
    'even (?:for|if|when)',
    after("^\\W*(?:never|don't|do not) .{1,80}", '(?:just )?to (?=make|get)'),
  ],
  aside: [
    'because',
    'since',
    '(?<!(?:more|longer|less|fewer|larger|bigger) )than',
    'so that',
    'as it',
    'which',
    '(?<!(?:needs?|ought|ha(?:ve|s)|wants?|is|are|not|way) )to (?:keep|avoid|make|get|check|save|prevent)',
    'otherwise',
  ],
  main: [
    'so',
    'but',
    'then',
    after('^\\W*(?:after|before|when|if|once) [^,]{1,40} ', 'run(?= `)|just|(?:I|we|you)(?= should| must| can)'),
    "and(?= (?:let|never|don't|do not|no|stay|avoid|always|use|leave|skip|keep|wait)\\b)",
  ],
};

/** A clause with one of these tells what goes wrong, and does not call for it. */
export const GOES_WRONG = anyPhrase(`
  crashes, fails, will fail, prints, says, suggests, complains, warns, means, breaks, will break, corrupts, annoys, times out on, hangs, chokes,
  doesn't work, does not work, won't work, causes, leads to, gets you, gets rejected, gets reverted, gets overwritten, is closed, is a mistake, is wrong, shows up, appears, is no use, does nothing, turns away, rejects, refuses
`);
