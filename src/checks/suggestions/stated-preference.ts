import type { Prompt } from '../../agents/activity.ts';
import { addTo, countShared } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { type Passage, passagesOf } from '../../memory/markdown/passages.ts';
import { formatDay } from '../../memory/text/dates.ts';
import { squash } from '../../memory/text/lines.ts';
import { vocabulary } from '../../memory/text/vocabulary.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, defineCheck } from '../check.ts';
import { isPlainProse } from './credentials.ts';
import { activityFor, knownDocuments, type Shelf, suggest } from './suggestion.ts';

const PREFERENCES: Shelf = {
  title: 'Preferences',
  description: 'How the user wants things done',
  type: 'feedback',
  names: /^(?:\w+[-_])?preferences?$/i,
};

/** Two wordings are one preference when this share of the shorter one's terms is in the other. */
const SAME_SHARE = 0.75;
const QUOTES_SHOWN = 3;

interface Stated {
  readonly gist: ReadonlySet<string>;
  readonly said: Prompt[];
}

function isAlike(a: ReadonlySet<string>, b: ReadonlySet<string>, size: number): boolean {
  return a.has('not') === b.has('not') && countShared(a, b) >= Math.max(Math.min(2, size), size * SAME_SHARE);
}

function merge(statements: readonly Prompt[], gistOf: (text: string) => Set<string>): Stated[] {
  const byTerm = new Map<string, Stated[]>();
  const all: Stated[] = [];
  for (const statement of statements) {
    const gist = gistOf(statement.text);
    const same = [...gist]
      .flatMap((term) => byTerm.get(term) ?? [])
      .find((other) => isAlike(gist, other.gist, Math.min(gist.size, other.gist.size)));
    if (same) same.said.push(statement);
    else {
      const stated = { gist, said: [statement] };
      all.push(stated);
      for (const term of gist) addTo(byTerm, term, stated);
    }
  }
  return all;
}

function isHeld({ gist }: Stated, documents: readonly Document[], gistOf: (text: string) => Set<string>): boolean {
  const topic = new Set([...gist].filter((term) => term !== 'not'));
  const prefixes = new Set([...topic].map((term) => term.slice(0, 3)));
  const least = Math.max(1, topic.size * SAME_SHARE);
  const isNear = ({ ids }: Passage): boolean =>
    ids.filter((id) => prefixes.has(vocabulary.words[id]?.slice(0, 3) ?? '')).length >= least;
  return documents.some((document) =>
    passagesOf(document).some((passage) => {
      const held = isNear(passage) ? gistOf(document.slice(passage)) : undefined;
      // "Use pnpm, never npm" holds both a wish and a ban.
      const isSameWay =
        held?.has('not') === gist.has('not') ||
        /\S, (?:not|never)\b|instead of|rather than/.test(document.slice(passage));
      return held !== undefined && countShared(topic, held) >= least && isSameWay;
    }),
  );
}

export const statedPreference: Check = defineCheck({
  id: 'stated-preference',
  title: 'Stated preferences',
  severities: ['info'],
  needs: ['sessions', 'instructions'],
  finds: 'a lasting preference or correction that you typed in a recent session, and that no memory or rule holds',
  why: 'Unless it is written down, you will have to say it again.',
  spares:
    'One-off requests, questions, bug descriptions, code, pasted text, anything that you did not type yourself, and any sentence with a word that could be a credential. Similar wordings merge. It reads English.',
  fixes: 'Add it to the note that fits best, or to a new one.',
  example: {
    given: 'You typed this in a session.',
    flagged: 'From now on, write temperatures in Celsius.',
    spared: 'For now, write temperatures in Celsius.',
  },
  async run(store, context) {
    const prompts = (await activityFor(context))?.prompts ?? [];
    if (!prompts.some(({ text }) => text.includes(' '))) return [];
    const { asEntry, gistOf, preferencesIn } = await import('./preferences.ts');
    const statements = prompts.flatMap((prompt) =>
      preferencesIn(prompt.text)
        .filter(isPlainProse)
        .map((text) => ({ ...prompt, text })),
    );
    return merge(statements, gistOf)
      .filter((stated) => !isHeld(stated, knownDocuments(store, context), gistOf))
      .map(({ gist, said }) => {
        const entry = asEntry(said[0]?.text ?? '');
        const sessions = new Set(said.map(({ session }) => session)).size;
        const message = `You said this ${said.length === 1 ? 'once' : `${said.length} times in ${plural(sessions, 'session')}`}, and no memory or rule has it.`;
        const evidence = said.slice(-QUOTES_SHOWN).map(({ day, text }) => `${formatDay(day)} “${squash(text)}”`);
        return suggest(
          store,
          { subject: entry, identity: [...gist].sort().join(' '), message, evidence, sessions, entry },
          PREFERENCES,
        );
      });
  },
});
