import { replace } from '../../actions/build/text-edits.ts';
import { editFix } from '../../actions/fixes.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { findSecrets } from '../../memory/text/secrets.ts';
import { type Check, defineCheck, placeOf } from '../check.ts';

const secretsOf = perObject((note: Document) => findSecrets(note.text));

export const secret: Check = defineCheck({
  id: 'secret',
  title: 'Secrets',
  severities: ['error'],
  needs: [],
  inHealth: true,
  finds: 'a credential in a note: a known token shape, a private key, or a password in a URL or an assignment',
  why: 'Memory is sent to the model, and is often synced or committed.',
  spares:
    'Placeholders, references to variables, commit hashes, and stock local passwords such as `postgres:postgres`.',
  fixes: 'Redact it. Then rotate it: it has been exposed, and the undo history still holds it.',
  run: (store) =>
    store.documents.flatMap((note) =>
      secretsOf(note).map((found) => ({
        ...placeOf(note, found),
        subject: found.kind,
        identity: `${note.path}\0${note.slice(found)}`,
        message: `This looks like a real ${found.kind}.`,
        fixes: () => [
          {
            ...editFix('redact', 'Redact it', () => [replace(note, found, 'REDACTED')]),
            advice: 'Rotate this credential: it has been exposed, and the undo history still holds it.',
          },
        ],
      })),
    ),
});
