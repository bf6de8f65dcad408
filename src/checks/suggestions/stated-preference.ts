import type { Activity } from '../../agents/activity.ts';
import type { Store } from '../../memory/stores/store.ts';
import { formatDay } from '../../memory/text/dates.ts';
import { squash } from '../../memory/text/lines.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, type Context, defineCheck } from '../check.ts';
import { isPlainProse } from './credentials.ts';
import { knownDocuments, type Shelf, type Suggestion, suggest } from './suggestion.ts';

const PREFERENCES: Shelf = {
  title: 'Preferences',
  description: 'How the user wants things done',
  type: 'feedback',
  names: /^(?:\w+[-_])?preferences?$/i,
};

const QUOTES_SHOWN = 3;

async function preferencesOf(
  { prompts }: Activity,
  store: Store,
  context: Context<'instructions'>,
): Promise<Suggestion[]> {
  if (!prompts.some(({ text }) => text.includes(' '))) return [];
  const { asEntry, preferencesIn } = await import('./preferences.ts');
  const statements = prompts.flatMap((prompt) =>
    preferencesIn(prompt.text)
      .filter(isPlainProse)
      .map((text) => ({ ...prompt, text })),
  );
  if (statements.length === 0) return [];
  const { mergeAlike, notHeldBy } = await import('./gists.ts');
  return notHeldBy(knownDocuments(store, context), mergeAlike(statements)).map(({ gist, said }) => {
    const entry = asEntry(said[0]?.text ?? '');
    const sessions = new Set(said.map(({ session }) => session)).size;
    return {
      subject: entry,
      identity: [...gist].sort().join(' '),
      message: `You said this ${said.length === 1 ? 'once' : `${said.length} times in ${plural(sessions, 'session')}`}, and no memory or rule has it.`,
      evidence: said.slice(-QUOTES_SHOWN).map(({ day, text }) => `${formatDay(day)} “${squash(text)}”`),
      sessions,
      entry,
    };
  });
}

export const statedPreference: Check = defineCheck({
  id: 'stated-preference',
  title: 'Stated preferences',
  severities: ['info'],
  needs: ['sessions', 'instructions'],
  readsInstructions: true,
  finds: 'a lasting preference or correction that you typed in a recent session, and that no memory or rule holds',
  why: 'Unless it is written down, you will have to say it again.',
  spares:
    'One-off requests, questions, bug descriptions, code, pasted text, anything that you did not type yourself, and any sentence with a word that could be a credential. Similar wordings merge. It reads English.',
  fixes:
    'Add it to the note that fits best, or to a new one. For an agent with no such memory, add it to its instruction file.',
  example: {
    given: 'You typed this in a session.',
    flagged: 'From now on, write temperatures in Celsius.',
    spared: 'For now, write temperatures in Celsius.',
  },
  run: (store, context) => suggest(store, context, PREFERENCES, (activity) => preferencesOf(activity, store, context)),
});
