import { asYaml } from '../../actions/build/header-edits.ts';
import { insert, replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix, wordsGiven } from '../../actions/fixes.ts';
import { perObject } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { UNLISTED_NAME } from '../../memory/links/link-words.ts';
import type { Frontmatter } from '../../memory/markdown/frontmatter.ts';
import { type Field, unquoted } from '../../memory/markdown/header-fields.ts';
import { currentNotes, isLog, isWorkingPaper, titleOf, typeOf } from '../../memory/stores/notes.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { ARCHIVED_FILE } from '../../project/file-kinds.ts';
import { type Check, type Draft, defineCheck, wholeFile } from '../check.ts';

const TEXT_KEYS = ['name', 'description', 'title', 'summary'];
/** Rule files give their globs unquoted, and their agents read them so. */
const GLOB_KEYS = ['globs', 'paths', 'applyTo'];
/** Of a store's notes, the share that must have a header before the lack of one is remarked on. */
const USUAL_SHARE = 0.75;

const losesText = (note: Document, { key, raw, end, isRejected }: Field): boolean =>
  TEXT_KEYS.includes(key) && !isRejected && !/^["'|>[]/.test(raw) && /^ +#\S/.test(note.text.slice(end, end + 9));

const losesOnlyANumber = (note: Document, { end, line }: Field): boolean =>
  /^ +#\d+\W*$/.test(note.text.slice(end, note.lineSpan(line).end));

function quoteFix(note: Document, field: Field): Fix {
  const end = Math.max(field.end, note.lineSpan(field.line).end);
  const start = field.start + (/^ */.exec(note.text.slice(field.start, end))?.[0].length ?? 0);
  const value = unquoted(squash(note.text.slice(start, end)));
  return editFix('quote', 'Quote the value', () => [replace(note, { start, end }, JSON.stringify(value))]);
}

function faultsIn(note: Document, { reading: { fields, problem }, closeStart }: Frontmatter): Draft[] {
  const drafts: Draft[] = [];
  const seen = new Set<string>();
  for (const field of fields) {
    const { key, parent, line, value, isRejected } = field;
    const fixes: Draft['fixes'] = () => [typeof value === 'string' && quoteFix(note, field)];
    const report = (message: string, more: Partial<Draft> = {}): unknown =>
      drafts.push({ file: note.path, line, subject: key, message, fixes, ...more });
    if (seen.has(`${parent} ${key}`))
      report(`YAML rejects the header, because "${key}" is given twice.`, { fixes: () => [] });
    else if (isRejected && !GLOB_KEYS.includes(key))
      report(`YAML rejects the header, because "${key}" is not quoted properly.`);
    else if (losesText(note, field))
      report(`YAML reads "${key}" only up to the "#", and drops the rest.`, {
        severity: losesOnlyANumber(note, field) ? 'info' : 'warning',
      });
    seen.add(`${parent} ${key}`);
  }
  if (!problem || fields.some(({ isRejected }) => isRejected)) return drafts;
  const line = Math.min(problem.line, note.lineAt(closeStart));
  return [
    ...drafts,
    { file: note.path, line, subject: 'header', message: `YAML rejects the header: ${problem.message}.` },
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

/** In a log, dashes also part the entries, and nothing reads those as a header. */
const isEntryOfLog = (store: Store, note: Document): boolean =>
  note.header?.reading.problem !== undefined && !note.header.field('description') && isLog(store, note);

/** No agent picks such a note by its header. */
const isSeldomRead = (store: Store, note: Document): boolean =>
  ARCHIVED_FILE.test(store.nameOf(note)) || isWorkingPaper(store, note);

export const frontmatter: Check = defineCheck({
  id: 'frontmatter',
  title: 'Header faults',
  severities: ['warning', 'info'],
  needs: [],
  finds: 'a header that YAML rejects or that loses text at a `#`, or (info) none where the other notes have one',
  why: 'Tools that read the header, the agent’s recall among them, get nothing or only a part.',
  spares:
    'Real comments (`# like this`), unquoted globs, the index, READMEs and logs. A fault in an archive, a template or a memory bank’s subfolder is `info`, and so is the loss of no more than a closing `#12`. memtend still reads a header that YAML rejects.',
  fixes: 'Quote the value; add a header.',
  example: {
    flagged: '---\ndescription: Cones: which to use\n---',
    spared: '---\ndescription: "Cones: which to use"\n---',
  },
  run: (store) => [
    ...store.documents
      .filter((note) => !isEntryOfLog(store, note))
      .flatMap((note) =>
        headerFaults(note).map((draft): Draft => (isSeldomRead(store, note) ? { ...draft, severity: 'info' } : draft)),
      ),
    ...missingHeaders(store),
  ],
});
