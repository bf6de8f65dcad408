import { anyPhrase } from '../../../memory/text/words.ts';

/**
 * `main` asserts, `contrast` names what is not wanted ("not Y"), `lacking` follows "without", `condition` says when,
 * `exception` says when not, and `aside` gives a reason, a remark or a report of what goes wrong.
 */
export type Role = 'main' | 'contrast' | 'lacking' | 'condition' | 'exception' | 'aside';

/** The words are sought first, since looking back from every place is slow. */
const after = (context: string, words: string): string => `(?=${words})(?<=${context})(?:${words})`;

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
    after('(?:banned|forbidden|not allowed|prohibited) ', 'outside(?: of)?'),
    after('^\\W*', 'outside(?: of)?'),
    after('nowhere ', 'but'),
    after('\\bevery(?:thing|where) |^\\W*(?:avoid|no) .{1,40}', 'outside(?: of)?'),
    after("^\\W*(?:don't|do not|never) .{1,50}", 'outside(?: of)?(?= (?:the )?tests?)'),
    after('\\b(?:all|every\\w*)(?: \\w+){0,2} ', 'but'),
  ],
  contrast: [
    'instead of',
    'rather than',
    'in place of',
    'as opposed to',
    after(', ', 'outside(?: of)?|out of|away from'),
    after('(?:prefer|favou?r|choose|chose|pick|settled on).{1,60}', 'over'),
    after('(?:[,(—] ?|\\band |\\bbut )\\**', '(?:not(?! (?:to|just|only)\\b)|never)(?=\\** )'),
    after('[`*] ', 'not'),
  ],
  lacking: ['without', 'with no'],
  condition: [
    'when',
    'whenever',
    'if',
    'before(?!/)',
    'as soon as',
    'ahead of',
    'prior to',
    '(?<!(?:named|/) ?)after(?! (?:\\d|\\w+ (?:sec|min|hour|day|week|month|year)))',
    after('^\\W*', 'where(?:ver)?'),
    'once(?= (?:it|the|an?(?! (?:day|week|month|year|hour|quarter))|you|I|CI|they|we|\\w+ (?:is|are|has|have|passes)|\\w+ed)\\b)',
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
    'as (?:it|the user|they)',
    'hence',
    'which(?! is [\\d`])',
    '(?<!(?:needs?|ought|ha(?:ve|s)|wants?|is|are|not|way) )to (?:keep|avoid|make|get|check|save|prevent)',
    'otherwise',
    "or(?= (?:else|the|it|you|they)\\b[^,]* (?:won't|will|breaks?|fails?))",
  ],
  main: [
    'so',
    'but',
    'then',
    after('\\bfirst,? ', 'and'),
    after('\\b(?:before|after) [^,`]{1,40} ', '(?:is|with)(?= [`\\d])'),
    after('^\\W*[^,]{4,}, ', 'and(?= there| only)'),
    after(
      '^\\W*(?:after|before|when|if|once) [^,]{1,40} ',
      '(?:run|do|use|call)(?= `)|just|(?:I|we|you)(?= should| must| can)|it(?= is| must| can)',
    ),
    "and(?= (?:let|never|don't|do not|no|stay|avoid|always|use|leave|skip|keep|wait|forget|we|it|move on|carry on|look|tell|mention|omit|ignore|nothing|shouldn't|mustn't|isn't|won't|there)\\b)",
  ],
};

export const COMES_EARLY = anyPhrase('first, beforehand, up front, upfront, start with, starts with');

export const COMES_LATE = anyPhrase('afterwards, afterward, later, at the end, after the fact, last thing');

/** At the end of a sentence, this judges its main clause, whatever stands between. */
export const FINAL_VERDICT =
  / (?:(?:is|are)(?: not|n't| never) (?:ok|okay|allowed|acceptable|permitted|an option)|won't (?:be accepted|get past review)|(?:is|are) (?:forbidden|banned|prohibited|off limits|unacceptable))\W*$/i;
