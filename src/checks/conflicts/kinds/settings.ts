import { perObject } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import { termsOf } from '../../../memory/text/terms.ts';
import { type Mention, mentionsIn, statementOf } from '../mentions.ts';
import type { Kind, Position } from '../position.ts';
import { NO_LIMIT, REMARK } from '../wording.ts';

interface Setting {
  /** Finds its value, as its group if it has one. */
  readonly value: RegExp;
  /** Its name, from the words around a value. Undefined if they do not give it one. */
  readonly nameAt: (mention: Mention) => string | undefined;
  /** A project has one, so two notes may not differ on it either. */
  readonly isGeneral?: true;
}

/** The nouns that make a setting of an amount. */
const AMOUNT_IS =
  /\b(?:length|width|limit|timeout|threshold|size|ttl|interval|concurrency|retention|msrv|[a-z]+sdk)\b[a-z ]{0,40}(?: is| be| to| of|\**:\**| =| \|) \W{0,2}/i;
/** A bound, an estimate or a range is no one value. */
const INEXACT = /^`?(?:\+| ?[-–/→]+ ?\d| (?:or|to|and)\b)/;

/** The search starts at the digit and looks back, which is far quicker than trying the words at every place. */
const numberAfter = ({ source, flags }: RegExp): RegExp =>
  new RegExp(`\\d(?<=(?:${source})\\d)\\d*(?:[.,]\\d+)*`, `g${flags}`);

const clauseBefore = ({ before }: Mention): string => before.split(REMARK).at(-1) ?? '';

const clauseAfter = ({ after }: Mention): string => after.split(/[,(]/)[0]?.split(REMARK)[0] ?? '';

/** The words that say which one is meant. */
function subjectIn(text: string, ownWords = ''): string[] {
  const own = termsOf(ownWords);
  return [...termsOf(text)].filter((term) => !NO_LIMIT.has(term) && !own.has(term)).sort();
}

/** A setting that is known by a word of its clause. The clause's other words say what it is for. */
const namedBy =
  (name: RegExp, ownWords = ''): Setting['nameAt'] =>
  (mention) => {
    const clause = `${clauseBefore(mention)} § ${clauseAfter(mention)}`;
    const [found] = name.exec(clause) ?? [];
    return found && `${subjectIn(clause, `${found} ${ownWords}`)} ${name.source}`;
  };

const SETTINGS: readonly Setting[] = [
  {
    value: numberAfter(/\bport(?: is|:)? `?|\blocalhost:/i),
    nameAt(mention) {
      const owner = /^([\w -]+?)(?: (?:runs|listens|is|serves|starts) (?:on|at) |:? port\b)/i.exec(
        clauseBefore(mention),
      );
      const subject = subjectIn(owner?.[1] ?? '');
      // The two have one stem.
      const scheme = /\bhttps\b/i.test(owner?.[1] ?? '') ? 's' : '';
      return subject.length > 0 ? `${subject}${scheme} port` : undefined;
    },
    isGeneral: true,
  },
  {
    value: numberAfter(/\b(?:Node(?:\.js)?|Python|Java|Go|Rust|Ruby|PHP|iOS) v?/),
    nameAt(mention) {
      const [, opening = '', runtime = ''] = /^(.*?)(\w+)(?:\.js)? v?$/.exec(clauseBefore(mention)) ?? [];
      const isOfProject =
        opening !== '' && subjectIn(`${opening} ${clauseAfter(mention)}`, 'app against deployment').length === 0;
      return isOfProject ? runtime : undefined;
    },
    isGeneral: true,
  },
  {
    value: /default branch(?: is|\**:\**) `?([\w/-]+)(?=`|\.?\s*$|[.,;] )/gim,
    nameAt: namedBy(/default branch/i),
    isGeneral: true,
  },
  {
    value: numberAfter(/\b(?:line[ -](?:length|width)|wrap lines)\b[a-z*:= ]{1,12}/i),
    nameAt: namedBy(/line[ -](?:length|width)|wrap lines/i, 'line length character char column limit'),
    isGeneral: true,
  },
  {
    value: /\d(?=[ -]spaces?\b)|tabs\b|with (spaces)\b/gi,
    nameAt: namedBy(/indent\w*/i, 'space'),
    isGeneral: true,
  },
  { value: /(?:single|double)(?= quotes\b)/gi, nameAt: namedBy(/quotes/i, 'prefer'), isGeneral: true },
  {
    // A build's file, such as `kiln-1.2.0.jar`.
    value: /-(\d+\.\d+\.\d+)(?=[\w-]{0,40}\.(?:jar|war|whl|tgz)\b)/g,
    nameAt: ({ before }) => /\/[\w-]+$/.exec(before)?.[0],
  },
  {
    // `API_TIMEOUT=30`, where it is laid down and not just passed to one command.
    value: numberAfter(/_[A-Z]+(?:=|`? (?:is|should be|must be|to) `?)/),
    nameAt: (mention) =>
      /^(?:(?:always )?set |keep )`?(\w+)(?:=|`? to `?)$|^`?(\w+)`? [a-z ]+`?$/i
        .exec(clauseBefore(mention))
        ?.slice(1)
        .join(''),
  },
  {
    // "The upload size limit is 10 MB". Only amounts in the same unit are compared.
    value: numberAfter(AMOUNT_IS),
    nameAt(mention) {
      const [written = '', unit = ''] = /^ ?(%|ms|[a-z])[a-z]*/i.exec(clauseAfter(mention)) ?? [];
      const subject = subjectIn(`${clauseBefore(mention)} ${clauseAfter(mention).slice(written.length)}`);
      return subject.length > 1 || /msrv|sdk/.test(`${subject}`) ? `${subject} ${unit.toLowerCase()}` : undefined;
    },
  },
];

function positionAt(mention: Mention, { nameAt, isGeneral }: Setting): Position[] {
  const topic = INEXACT.test(mention.after) ? undefined : nameAt(mention);
  if (!topic) return [];
  const side = mention.text.toLowerCase().replaceAll(',', '');
  const isLeast = /\brequires? \S+ v?$/i.test(mention.before);
  const allows = ({ side: other }: Position): boolean =>
    other.startsWith(`${side}.`) ||
    (side === 'spaces' && other !== 'tabs') ||
    (isLeast && other.localeCompare(side, 'en', { numeric: true }) > 0);
  return [
    { mention, topic, side, role: 'demands', allows, about: [statementOf(mention)], isGeneral: isGeneral ?? false },
  ];
}

/** One named setting with two values. Each is a kind of its own, since only a rule can bind most of them. */
export const settings = SETTINGS.map((setting): Kind => {
  const rulingsIn = perObject((document: Document) =>
    mentionsIn(document, setting.value).flatMap((mention) => positionAt(mention, setting)),
  );
  return {
    mayClash: (rules) => setting.isGeneral || rules.some((rule) => rulingsIn(rule).length > 0),
    rulingsIn,
    describe: ({ mention }) => `gives ${mention.text}`,
  };
});
