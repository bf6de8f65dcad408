import { statementAt } from '../../../claims/statements.ts';
import { once, perObject } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import { spanAt } from '../../../memory/text/spans.ts';
import { mentionAt, mentionsIn, spansOf, statementOf } from '../mentions.ts';
import type { Kind, Position } from '../position.ts';

const TOPIC = 'home';
const HOME_VARIABLE = /\$\{?HOME\b|`~\/?`| ~ |%USERPROFILE%/;
const HOME_WORD = /\bhome\b|\/Users\/|USERPROFILE|`~|user-specific/gi;
const AGAINST = String.raw`\b(?:never|not|no|don['’]t|avoid|instead of|rather than)\b[^,;]{0,25}`;
const AGAINST_SPELLING = new RegExp(`${AGAINST}(?:hard-?cod|bake|literal|absolute|spell|user-specific)`, 'i');
const AGAINST_PATH = new RegExp(String.raw`${AGAINST}\/(?:home|Users)\/`, 'i');
const BAN_OF_VARIABLE = /\b(?:never|not|don['’]t|avoid|instead of)(?: use| write)? `?(?:~|\$\{?HOME)/i;
const FOR_VARIABLE = /^(?=.*\b(?:writ\w+|spell\w*|refer|always use)\b).*\b(?:paths?|home)\b/i;
const HOME_FOLDERS = ['/home/', '/Users/', '\\Users\\'];
/** Those of build machines and containers are the same for everyone. */
const spelledHome = once(
  () =>
    /(?<![\w.~/-])(?:\/home\/|\/Users\/|[A-Z]:\\Users\\)(?!runner\b|linuxbrew\b|node\b|Shared\b)\p{L}[\p{L}\p{N}_-]*/gu,
);

/** "Never hard-code the home folder", or "write `$HOME` for the home folder". A rule for source code is none for notes. */
function isRule(text: string): boolean {
  if (/\bin (?:the |source )?code\b/i.test(text)) return false;
  return HOME_VARIABLE.test(text)
    ? [AGAINST_SPELLING, AGAINST_PATH, FOR_VARIABLE].some((pattern) => pattern.test(text)) &&
        !BAN_OF_VARIABLE.test(text)
    : AGAINST_SPELLING.test(text) && /\b(?:paths?|dir|directory|directories|folder)\b/i.test(text);
}

const usesIn = perObject((document: Document): Position[] =>
  (HOME_FOLDERS.some((name) => document.text.includes(name)) ? spansOf(document, spelledHome()) : []).flatMap(
    (span) => {
      // Code in any language can spell one out, and there each line counts as a statement.
      const block = spanAt(document.outline.blocks, span.start);
      const line = block && { ...document.lineSpan(document.lineAt(span.start)), block };
      const mention = mentionAt(document, span, statementAt(document, span.start) ?? line);
      const namesBoth = mention && HOME_VARIABLE.test(document.slice(mention.statement.block));
      return mention && !namesBoth ? [{ mention, topic: TOPIC, side: TOPIC, role: 'uses' as const }] : [];
    },
  ),
);

/** A rule against spelling out the home folder, and a path that does. */
export const homeFolder: Kind = {
  mayClash: (_, all) => all.some((document) => usesIn(document).length > 0),
  rulingsIn: perObject((document: Document) =>
    mentionsIn(document, HOME_WORD)
      .filter((mention) => isRule(statementOf(mention)))
      .map((mention): Position => {
        const about = ['home folder directory path note docs command', mention.before.replace(/\b(?:in|for) .*/i, '')];
        return { mention, topic: TOPIC, side: TOPIC, role: 'bans', about, isGeneral: true };
      }),
  ),
  usesIn,
  describe: ({ role, mention }) => (role === 'bans' ? 'bans a spelled-out home folder' : `spells out ${mention.text}`),
  /** `$HOME` is expanded by a shell, and not inside a program's string or on Windows. */
  correct: (text, { role, mention }) =>
    role === 'uses' && mention.text.startsWith('/') && !/["'>]/.test(mention.before)
      ? text.replace(spelledHome(), (folder) => (folder === mention.text ? '$HOME' : folder))
      : undefined,
};
