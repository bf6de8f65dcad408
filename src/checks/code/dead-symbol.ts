import { removeSentenceFix } from '../../actions/fixes.ts';
import { namesOtherRepository, surroundingsOf, tellsOfThePast } from '../../claims/old-reading.ts';
import { perObject, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { notesOnToday } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import type { Span } from '../../memory/text/spans.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';

const SYMBOL = /^`<?(?:[A-Za-z_$][\w$]*(?:\.|::|#|->))*([A-Za-z_$][\w$]{3,})(?:<[\w, ]+>| ?\/?>)?(\([^`]*\))?`$/;
/** One plain word in backticks is as likely a value, a column or a command. */
const HAS_PARTS = /[a-z0-9][A-Z]|[A-Za-z0-9]_[A-Za-z0-9]/;
const DISCOURAGED = /\b(?:avoid|never|don't|do not|no|not|without)\b[^.;]{0,40}§|\b(?:will|planned|todo|add|create)\b/i;

const symbolsOf = perObject((note: Document): (Span & { name: string })[] =>
  note.outline.codeSpans.flatMap((span) => {
    const [, name, call] = SYMBOL.exec(note.slice(span)) ?? [];
    return name && (call || HAS_PARTS.test(name)) ? [{ ...span, name }] : [];
  }),
);

const namesOf = perObject(({ documents }: Store) => unique(documents.flatMap(symbolsOf).map(({ name }) => name)));

export const deadSymbol: Check = defineCheck({
  id: 'dead-symbol',
  title: 'Dead symbols',
  severities: ['warning'],
  needs: ['code'],
  finds: 'a code symbol that the project once had and no longer has',
  why: 'The agent will call, import or search for something that is not there.',
  spares:
    'A name that the project never defined, that still occurs in any file but prose (here or on the default branch), or that the note tells of in the past. A single plain word counts only with `()`. Only the last 1,000 commits are searched.',
  fixes: 'Remove the sentence.',
  async run(store, { code: project, caveat }) {
    const notes = notesOnToday(store);
    if (!project || !notes.some((note) => symbolsOf(note).length > 0)) return [];
    // The names of all the project's stores go into one search.
    const dead = await project.deadSymbolsAmong(new Set(namesOf(store)));
    if (!dead) caveat('there is no git history to search, so symbols are not judged');
    return notes.flatMap((note) =>
      symbolsOf(note).flatMap((symbol) => {
        const removal = dead?.get(symbol.name);
        if (!removal) return [];
        const around = surroundingsOf(note, symbol);
        if (tellsOfThePast(around) || DISCOURAGED.test(around.prose) || namesOtherRepository(around.prose)) return [];
        return {
          ...placeOf(note, symbol),
          subject: symbol.name,
          message: `Removed from ${removal.file} in ${removal.commit}, and no longer anywhere in the code.`,
          evidence: [`${removal.commit} ${removal.date} removed its definition from ${removal.file}`],
          fixes: () => [removeSentenceFix(note, symbol.start)],
        };
      }),
    );
  },
});
