import fs from 'node:fs';
import type { Environment } from '../../memory/environment.ts';
import { statOf } from '../../memory/paths.ts';
import {
  type Change,
  JOURNAL_VERSION,
  type JournalEntry,
  listJournal,
  maskedUpToFile,
  readChange,
  readMaskedUpTo,
} from '../../memory/state/journal.ts';
import { DAY_MS } from '../../memory/text/dates.ts';
import { decode } from '../../memory/text/encoding.ts';
import { findSecrets } from '../../memory/text/secrets.ts';
import { attempt, writeStateFile } from './durable.ts';
import { oldTextFolder, setStatus, writeRecord } from './journal.ts';
import { withLock } from './lock.ts';
import { maskStoredBaselines } from './mask-baselines.ts';
import { spliceBytes } from './splice-bytes.ts';

const textOf = (base64: string | null): string => decode(Buffer.from(base64 ?? '', 'base64')).text;

function secretsRemovedBy({ files }: Change): string[] {
  const old = files.map(({ before }) => textOf(before)).join('\n');
  const next = files.map(({ after }) => textOf(after)).join('\n');
  return findSecrets(old)
    .map(({ start, end }) => old.slice(start, end))
    .filter((secret) => old.split(secret).length > next.split(secret).length);
}

/** The mask is the one that a redaction writes, so that the file's earlier changes still fit it and can be undone. */
function masked(base64: string, secrets: ReadonlySet<string>): string {
  const decoded = decode(Buffer.from(base64, 'base64'));
  const splices = findSecrets(decoded.text)
    .filter(({ start, end }) => secrets.has(decoded.text.slice(start, end)))
    .map((span) => ({ ...span, text: 'REDACTED' }));
  return splices.length > 0 ? spliceBytes(decoded, splices).toString('base64') : base64;
}

function maskRecord(env: Environment, entry: JournalEntry, secrets: ReadonlySet<string>): void {
  const change = readChange(entry);
  const files = change.files.map((file) => ({
    ...file,
    before: file.before && masked(file.before, secrets),
    after: masked(file.after, secrets),
  }));
  if (JSON.stringify(files) === JSON.stringify(change.files)) return;
  const { atime, mtime } = fs.statSync(entry.file);
  fs.rmSync(oldTextFolder(entry), { recursive: true, force: true });
  writeRecord(entry, { ...change, files, isMasked: true });
  fs.utimesSync(entry.file, atime, mtime);
  if (entry.status === 'applied' && files.every(({ before, after }) => before === after))
    setStatus(env, entry, 'expired');
}

/** The changes that have turned a day old since the last look, oldest first. */
function dueEntries(env: Environment): JournalEntry[] {
  const entries = listJournal(env).reverse();
  const upTo = entries.length > 0 ? readMaskedUpTo(env) : 0;
  const unseen = entries.filter(({ id }) => id > upTo);
  const firstYoung = unseen.findIndex(({ file }) => env.now() - (statOf(file)?.mtimeMs ?? 0) < DAY_MS);
  return firstYoung < 0 ? unseen : unseen.slice(0, firstYoung);
}

/** A day after a change took a secret out of a file, takes it out of every record. It never fails the run. */
export function forgetSecrets(env: Environment): void {
  maskStoredBaselines(env);
  attempt(() => {
    if (dueEntries(env).length === 0) return;
    withLock(env, () => {
      const due = dueEntries(env);
      const secrets = new Set<string>();
      for (const entry of due)
        attempt(() => {
          for (const secret of secretsRemovedBy(readChange(entry))) secrets.add(secret);
        });
      for (const entry of secrets.size > 0 ? listJournal(env) : []) attempt(() => maskRecord(env, entry, secrets));
      const last = due.at(-1);
      if (last) writeStateFile(maskedUpToFile(env), { version: JOURNAL_VERSION, id: last.id });
    });
  });
}
