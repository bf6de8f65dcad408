import { replace } from '../../actions/build/text-edits.ts';
import { editFix } from '../../actions/fixes.ts';
import { addTo, perObject, unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import type { Store } from '../../memory/stores/store.ts';
import { findSecrets } from '../../memory/text/secrets.ts';
import { spanAt } from '../../memory/text/spans.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';

const secretsOf = perObject((note: Document) => findSecrets(note.text));

/** A shorter value may stand elsewhere by chance. */
const LEAST_SOUGHT = 8;
const MOST_SOUGHT = 100;
const COPIES_NAMED = 5;

/** For each secret, the places that repeat its value with no telling word. They are never quoted, as nothing would mask them. */
function unmarkedCopiesIn(store: Store): Map<string, string[]> {
  const values = unique(store.documents.flatMap((note) => secretsOf(note).map((found) => note.slice(found))));
  const sought = values.filter(({ length }) => length >= LEAST_SOUGHT).slice(0, MOST_SOUGHT);
  const places = new Map<string, string[]>();
  for (const note of store.documents) {
    for (const value of sought) {
      for (let at = note.text.indexOf(value); at >= 0; at = note.text.indexOf(value, at + value.length)) {
        if (!spanAt(secretsOf(note), at)) addTo(places, value, `${store.nameOf(note)}:${note.lineAt(at)}`);
      }
    }
  }
  return new Map([...places].map(([value, all]) => [value, unique(all).slice(0, COPIES_NAMED)]));
}

export const secret: Check = defineCheck({
  id: 'secret',
  title: 'Secrets',
  severities: ['error'],
  needs: [],
  inHealth: true,
  finds:
    'a credential in a note: a token that secretlint knows, a private key, or a password in a URL, a command or an assignment',
  why: 'Memory is sent to the model, and is often synced or committed.',
  spares:
    'Placeholders, references to variables, calls, a field’s validation rules, durations, a coin’s address, commit hashes, a web token for the anonymous role, stock passwords such as `postgres:postgres`, and plain words such as `shop_secret` in the URL of a local service.',
  fixes:
    'Redact the whole value. Then rotate it: it has been exposed. The evidence names other lines of the store that hold the same value. The undo journal keeps it for one day, so that the redaction can be undone.',
  example: {
    flagged: 'The staging password is `Wq8zLm2kPx7`.',
    spared: 'The staging password is `$STAGING_PASSWORD`.',
  },
  run(store) {
    const copies = unmarkedCopiesIn(store);
    return store.documents.flatMap((note) =>
      secretsOf(note).map((found) => ({
        ...placeOf(note, found),
        subject: found.kind,
        identity: `${note.path}\0${note.slice(found)}`,
        message: `This looks like a real ${found.kind}.`,
        evidence: (copies.get(note.slice(found)) ?? []).map(
          (place) => `${place} has the same value: remove it there too`,
        ),
        fixes: () => [
          {
            ...editFix('redact', 'Redact it', () => [replace(note, found, 'REDACTED')]),
            advice:
              'Rotate this credential: it has been exposed. The undo journal keeps it for one day, so that this can be undone.',
          },
        ],
      })),
    );
  },
});
