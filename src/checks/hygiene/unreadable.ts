import path from 'node:path';
import type { Document } from '../../memory/document.ts';
import type { Store } from '../../memory/stores/store.ts';
import { UNDECODED } from '../../memory/text/encoding.ts';
import { type Check, type Draft, defineCheck, wholeFile } from '../check.ts';

function strayBytes(store: Store, note: Document): Draft[] {
  const { strayBytes: strays, encoding } = note.format;
  if (!strays) return [];
  return [
    {
      file: note.path,
      line: note.lineAt(note.text.indexOf(UNDECODED)),
      severity: 'warning',
      subject: store.nameOf(note),
      message: `Some bytes are not ${encoding.toUpperCase()}, first 0x${strays[0]} on this line, so the agent reads ${UNDECODED} in their place. Save the file as UTF-8.`,
    },
  ];
}

function misnamedIndex(store: Store): Draft[] {
  const { index, indexName } = store;
  const note =
    index || !indexName
      ? undefined
      : store.documents.find((one) => store.nameOf(one).toLowerCase() === indexName.toLowerCase());
  if (!note) return [];
  const name = path.basename(note.path);
  const message = `The agent looks for ${indexName}, so where the case of names matters it never loads ${name}. Rename it.`;
  return [{ ...wholeFile(note), subject: name, message }];
}

export const unreadable: Check = defineCheck({
  id: 'unreadable',
  title: 'Unreadable files',
  severities: ['error', 'warning'],
  needs: [],
  inHealth: true,
  readsInstructions: true,
  finds:
    'a note or instruction file that was skipped, with the cause; an index whose name is in the wrong case; (a warning) bytes that do not decode',
  why: 'What memtend cannot read is not checked, and the agent may not be able to read it either.',
  spares: 'Files that are not Markdown, hidden files, `node_modules` and `lint-reports`, none of which is read.',
  fixes: 'None.',
  example: { given: 'The note is saved as Windows-1252.', flagged: 'Meet at the café.', spared: 'Meet at the cafe.' },
  run: (store) => [
    ...store.unreadable.map((file) => ({
      ...wholeFile(file),
      subject: store.nameOf(file) || '.',
      message: `Skipped: ${file.cause}.`,
    })),
    ...misnamedIndex(store),
    ...store.documents.flatMap((note) => strayBytes(store, note)),
  ],
});
