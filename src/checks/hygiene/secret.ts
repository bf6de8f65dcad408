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
  finds:
    'a credential in a note: a token that secretlint knows, a private key, or a password in a URL, a command or an assignment',
  why: 'Memory is sent to the model, and is often synced or committed.',
  spares:
    'Placeholders, references to variables, commit hashes, a web token for the anonymous role, stock passwords such as `postgres:postgres`, and plain words such as `shop_secret` in the URL of a local service.',
  fixes:
    'Redact the whole value. Then rotate it: it has been exposed. The undo journal keeps it for one day, so that the redaction can be undone.',
  example: {
    flagged: 'The staging password is `Wq8zLm2kPx7`.',
    spared: 'The staging password is `$STAGING_PASSWORD`.',
  },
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
            advice:
              'Rotate this credential: it has been exposed. The undo journal keeps it for one day, so that this can be undone.',
          },
        ],
      })),
    ),
});
