import { asYaml } from '../../actions/build/header-edits.ts';
import { insert, replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix, wordsGiven } from '../../actions/fixes.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { UNLISTED_NAME } from '../../memory/links/link-words.ts';
import type { Field, Frontmatter } from '../../memory/markdown/frontmatter.ts';
import { parseYaml } from '../../memory/markdown/yaml.ts';
import { currentNotes, titleOf, typeOf } from '../../memory/stores/notes.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { type Check, type Draft, defineCheck, wholeFile } from '../check.ts';

const TEXT_KEYS = ['name', 'description', 'title', 'summary'];
/** Lines of `key: plain words` cannot fail, which spares most headers the parser. */
const PLAIN_HEADER = /^(?:\w+: [\p{L}\p{N}][^:#\t\r\n]*\r?\n)*$/u;
/** Of a store's notes, the share that must have a header before the lack of one is remarked on. */
const USUAL_SHARE = 0.75;

const writtenValue = (field: Field): string => [field.raw, ...field.more.map(({ text }) => text)].join(' ');

const isRejected = (field: Field): boolean =>
  field.raw !== '' && !/^[|>]/.test(field.raw) && 'problem' in parseYaml(`key: ${writtenValue(field)}`);

const losesText = (field: Field): boolean => TEXT_KEYS.includes(field.key) && /^(?:[^"'|>[#].* )?#\S/.test(field.raw);

function quoteFix(note: Document, field: Field): Fix {
  const value = writtenValue(field).replace(/^"(.*)"$/, '$1');
  return editFix('quote', 'Quote the value', () => [
    replace(note, { start: field.start, end: field.more.at(-1)?.end ?? field.end }, JSON.stringify(value)),
  ]);
}

function faultsIn(note: Document, header: Frontmatter): Draft[] {
  const repeatsKey = new Set(header.fields.map(({ key }) => key)).size < header.fields.length;
  if (!repeatsKey && PLAIN_HEADER.test(header.source)) return [];
  const result = parseYaml(header.source);
  const at = (field: Field, message: string): Draft => ({
    file: note.path,
    line: field.line,
    subject: field.key,
    message,
    fixes: () => [quoteFix(note, field)],
  });
  const rejected = 'problem' in result ? header.fields.filter(isRejected) : [];
  const cut = header.fields.filter((field) => losesText(field) && !rejected.includes(field));
  const drafts = [
    ...rejected.map((field) => at(field, `YAML rejects the header, because "${field.key}" is not quoted properly.`)),
    ...cut.map((field) => at(field, `YAML reads "${field.key}" only up to the "#", and drops the rest.`)),
  ];
  if (!('problem' in result) || rejected.length > 0) return drafts;
  const line = Math.min(result.line, note.lineAt(header.closeStart));
  return [
    ...drafts,
    { file: note.path, line, subject: 'header', message: `YAML rejects the header: ${result.problem}.` },
  ];
}

const headerFaults = perObject((note: Document): Draft[] => {
  if (note.header) return faultsIn(note, note.header);
  const isUnclosed = /^---[ \t]*\r?\n\w+: /.test(note.text);
  return isUnclosed
    ? [{ file: note.path, line: 1, subject: 'header', message: 'The header is never closed with "---".' }]
    : [];
});

function addHeaderFix(note: Document): Fix {
  const header = (description: string): string =>
    `---\nname: ${asYaml(titleOf(note))}\ndescription: ${asYaml(wordsGiven(description))}\ntype: ${typeOf(note) ?? 'project'}\n---\n\n`;
  return {
    kind: 'add',
    title: 'Add a header',
    safe: false,
    input: { prompt: 'Description', initial: titleOf(note) },
    build: (value) => ({ edits: [insert(note, 0, header(value))] }),
  };
}

function missingHeaders(store: Store): Draft[] {
  if (!store.index || registryOf(store)) return [];
  const notes = currentNotes(store).filter((note) => note !== store.index && !UNLISTED_NAME.test(store.nameOf(note)));
  const bare = notes.filter((note) => !note.header && headerFaults(note).length === 0 && note.text.trim() !== '');
  const headed = notes.filter(({ header }) => header).length;
  if (headed < 2 || headed < (notes.length - 1) * USUAL_SHARE) return [];
  return bare.map((note) => ({
    ...wholeFile(note),
    severity: 'info',
    subject: 'no header',
    message: 'The other notes have a header, and this one has none.',
    fixes: () => [addHeaderFix(note)],
  }));
}

export const frontmatter: Check = defineCheck({
  id: 'frontmatter',
  title: 'Header faults',
  severities: ['warning', 'info'],
  needs: [],
  finds: 'a header that YAML rejects or that loses text at a `#`, or (info) none where the other notes have one',
  why: 'Tools that read the header, the agent’s recall among them, get nothing or only a part.',
  spares: 'Real comments (`# like this`), the index, READMEs and logs. memtend still reads a header that YAML rejects.',
  fixes: 'Quote the value; add a header.',
  run: (store) => [...store.documents.flatMap(headerFaults), ...missingHeaders(store)],
});
