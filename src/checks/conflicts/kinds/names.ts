import { shellLinesOf } from '../../../claims/statements.ts';
import { groupBy, perObject } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';

import { STOP_WORDS } from '../../../memory/text/stop-words.ts';
import { isBanned, type Mention, mentionAt, mentionsIn, namesToo, spansOf } from '../mentions.ts';
import type { Kind, Position } from '../position.ts';
import { ENDS_NAME, FIRM, USE_BEFORE } from '../wording.ts';

const CODE = '`[^`\\n]{2,60}`';
const WORD = '[A-Za-z][\\w.-]*\\w';
/** A plain word is a name if it is written as one: `Redux`, `DB_URL`. */
const NAME = `${CODE}|\\b(?=[\\w.-]*[A-Z])${WORD}`;
const AFTER_NEGATION = new RegExp(
  `\\b(?:not|never|no|don['’]t|avoid|instead of|rather than|over)\\** (?:(?:use|run|call|invoke|using|plain|raw) )*(${CODE}|${WORD})`,
  'gi',
);
const IS_REPLACED =
  / (?:is|was|has been)(?: now)? (?:replaced (?:by|with)|renamed to|superseded by|deprecated in favou?r of) | replaces (?:the old )?/g;
const CHOSEN = new RegExp(`\\b(?:[Uu]se|[Rr]un|[Cc]all|[Pp]refer|[Ff]avou?r|with|through|via)(?: the)? (${NAME})`);
const CONTRASTED = new RegExp(`(${CODE}),? (?:never|instead of|rather than) (?:plain |raw )?$`);
const NAME_IN_USE = /[A-Z](?<=\b(?:[Uu]se|[Ss]et|[Ee]xport|using|with|via|through) .)[\w.-]*\w/g;
const MAX_COMMAND_WORDS = 4;
const FEW_NAMES = 20;

const bare = (name: string): string => name.replaceAll('`', '').replace(/\(\)$/, '');

const isCommand = ({ text }: Mention): boolean => /^`?[a-z][\w-]* [a-z./"'-]/.test(text);

const firstWordOf = (name: string): string => /^`?([^\s`(]*)/.exec(name)?.[1] ?? '';

function banOf(mention: Mention, instead: string | undefined, more: Partial<Position>, isOfProgram = false): Position {
  const side = isOfProgram ? bare(mention.text).toLowerCase() : bare(mention.text);
  const allows = (use: Position): boolean =>
    (instead !== undefined && namesToo(use.mention, bare(instead))) || (isOfProgram && !isCommand(use.mention));
  return { mention, topic: firstWordOf(side), side, role: 'bans', instead, about: [instead ?? ''], allows, ...more };
}

function bansAt(mention: Mention): Position[] {
  const { before, text, after } = mention;
  const instead = (CONTRASTED.exec(before) ?? CHOSEN.exec(before) ?? CHOSEN.exec(after))?.[1];
  const saysUse = /\b(?:use|run|call|invoke|using) $/i.test(before);
  // In "never make it" the word is a verb.
  if (!isBanned(mention) || (!mention.isCode && !saysUse && /(?:n['’]t|\w not|^never|^avoid) $/i.test(before)))
    return [];
  const successor = instead === text ? undefined : instead;
  const more = { isGeneral: saysUse && FIRM.test(before) };
  // "It returns `a`, not `b`" only describes, and a plain word may be no name. Either can still rule out a program.
  const isOrder = (saysUse || instead !== undefined) && /[`A-Z]/.test(text);
  return [
    ...(isOrder ? [banOf(mention, successor, more)] : []),
    ...((mention.isCode && (isOrder || /\bno $/i.test(before))) || (!instead && /not $/.test(before))
      ? []
      : [banOf(mention, successor, more, true)]),
  ];
}

function bansIn(document: Document): Position[] {
  return spansOf(document, AFTER_NEGATION)
    .filter((span) => !STOP_WORDS.has(document.slice(span)))
    .filter(({ end }) => ENDS_NAME.test(document.text.slice(end, end + 20)))
    .flatMap((span) => mentionAt(document, span) ?? [])
    .flatMap(bansAt);
}

function replacedIn(document: Document): Position[] {
  return mentionsIn(document, IS_REPLACED).flatMap(({ start, end, text, statement }) => {
    const first = new RegExp(`^(${NAME})$`).exec(document.text.slice(statement.start, start))?.[1];
    const second = new RegExp(`^(?:${NAME})`).exec(document.text.slice(end, statement.end))?.[0];
    if (!first || !second) return [];
    const isNewFirst = text.startsWith(' replaces');
    const old = mentionAt(
      document,
      isNewFirst ? { start: end, end: end + second.length } : { start: statement.start, end: start },
    );
    return old ? [banOf(old, isNewFirst ? first : second, { tellsOfChange: true })] : [];
  });
}

const namesByFirstWord = perObject((document: Document) => {
  const inProse = spansOf(document, NAME_IN_USE);
  const spans = [...document.outline.codeSpans, ...shellLinesOf(document), ...inProse];
  return groupBy(spans, (span) => firstWordOf(document.slice(span)));
});

/** A few names are sought sooner than all of a note's are sorted. */
const mayName = ({ text }: Document, names: ReadonlySet<string>): boolean =>
  names.size > FEW_NAMES || [...names].some((name) => text.includes(name));

/** A name that is put to use, or a command that is given to be run and not spoken of. */
function isUsed(mention: Mention): boolean {
  const { statement, before, after } = mention;
  if (statement.block.kind === 'code') return before === '';
  if (USE_BEFORE.test(before)) return isCommand(mention) || ENDS_NAME.test(after);
  return isCommand(mention) && /(?:[:,?|→]|->) $/.test(before) && /^\W*$|^ (?:and|to|after|before)\b/.test(after);
}

/** `git push --force origin` is a use of `git`, of `git push`, and so on. */
function usesOf(mention: Mention): Position[] {
  const words = bare(mention.text).replace(/\(.*/, '').split(' ').slice(0, MAX_COMMAND_WORDS);
  const [topic = ''] = words;
  return words.map((_, at) => ({ mention, topic, side: words.slice(0, at + 1).join(' '), role: 'uses' }));
}

/** "Use `x`, not `y`", "never run `y`" or "`y` was replaced by `x`", against an order to use `y`. */
export const bannedNames: Kind = {
  rulingsIn: perObject((document: Document) => [...bansIn(document), ...replacedIn(document)]),
  usesIn: (document, topics) =>
    [...(mayName(document, topics) ? namesByFirstWord(document) : [])]
      .flatMap(([word, spans]) => (topics.has(word) ? spans : []))
      .flatMap((span) => mentionAt(document, span) ?? [])
      .filter((mention) => isUsed(mention) && !isBanned(mention))
      .flatMap(usesOf),
  describe: ({ role, side, tellsOfChange }) =>
    role === 'uses' ? `uses \`${side}\`` : tellsOfChange ? `says that \`${side}\` was replaced` : `bans \`${side}\``,
  correct: (text, { mention, role }, other) =>
    role === 'uses' && other.instead && mention.isCode && mention.text === other.mention.text
      ? text.split(mention.text).join(other.instead)
      : undefined,
};
