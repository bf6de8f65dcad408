import fs from 'node:fs';
import path from 'node:path';
import { cached, unique } from '../../memory/collections.ts';
import type { Environment } from '../../memory/environment.ts';
import { causeOf, Refusal } from '../../memory/errors.ts';
import { MAX_NOTE_BYTES } from '../../memory/files.ts';
import { ancestorsOf, presenceOf, realPath } from '../../memory/paths.ts';
import { type Change, entryFor, listJournal } from '../../memory/state/journal.ts';
import { type DecodedText, decode, encode, UNDECODED } from '../../memory/text/encoding.ts';
import { wording } from '../../memory/text/words.ts';
import type { Edit, Requirement } from '../edit.ts';
import { type FilePlan, planEdits } from '../place.ts';
import { type StorePatch, whyOutOfBounds } from './bounds.ts';
import { attempt } from './durable.ts';
import { clearUpInterrupted, pruneJournal, setStatus, settleInterrupted, writeRecord } from './journal.ts';
import { withLock } from './lock.ts';
import { swapAsOwnEdit } from './own-edits.ts';
import { spliceBytes } from './splice-bytes.ts';
import { PartlyWritten, readIfPresent, type Swap } from './swap.ts';

export { type StorePatch, whyOutOfBounds };

function refusing<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`${file}: ${causeOf(error)}, so nothing was written.`);
  }
}

function checkRequirements(requires: readonly Requirement[], textOf: (file: string) => string | undefined): void {
  const wordings = new Map<string, string>();
  for (const { file, text } of requires) {
    if (text === undefined) {
      if (presenceOf(file) === 'gone') throw new Refusal(`${file}: it is gone, so nothing was written.`);
    } else if (!cached(wordings, file, () => wording(textOf(file) ?? '')).includes(wording(text))) {
      throw new Refusal(`${file}: the copy that was to stay is no longer there, so nothing was written.`);
    }
  }
}

function planSwaps(edits: readonly Edit[], requires: readonly Requirement[]): Swap[] {
  const bytes = new Map<string, Buffer | undefined>();
  const read = (file: string): DecodedText | undefined => {
    const present = cached(bytes, file, () => readIfPresent(file));
    return present && refusing(file, () => decode(present));
  };
  const plans = planEdits(edits, ({ file }) => read(file));
  // By real path, so that a copy seen under two names does not vouch for itself.
  const byRealPath = new Map(plans.map((plan): [string, FilePlan] => [realPath(plan.file), plan]));
  if (byRealPath.size < plans.length)
    throw new Refusal('Two of the files are the same file under different names, so nothing was written.');
  checkRequirements(requires, (file) => (byRealPath.get(realPath(file))?.after ?? read(file))?.text);
  const isTextMoved = edits.some(({ text }) => text.includes(UNDECODED));
  return [...byRealPath].map(([real, { file, before, after, placed }]) => {
    if (before?.trim() && !after.text.trim())
      throw new Refusal(`${file}: the edit would leave it empty, so nothing was written.`);
    const to = refusing(file, () =>
      before === undefined ? encode(after) : spliceBytes({ text: before, format: after.format }, placed, isTextMoved),
    );
    if (to.length > MAX_NOTE_BYTES)
      throw new Refusal(`${file}: the edit would take it over 4 MiB, so nothing was written.`);
    return { path: file, realPath: real, from: bytes.get(file), to };
  });
}

const foldersToMake = (swaps: readonly Swap[]): string[] =>
  unique(swaps.filter(({ from }) => !from).flatMap(({ realPath: file }) => ancestorsOf(path.dirname(file))))
    .filter((folder) => presenceOf(folder) === 'gone')
    .sort((a, b) => b.length - a.length);

/** Makes the patches as one change, all or nothing, against the files as they are now. Throws a Refusal otherwise. */
export function applyPatches(env: Environment, title: string, patches: readonly StorePatch[]): Change {
  const outOfBounds = patches.map(whyOutOfBounds).find(Boolean);
  if (outOfBounds) throw new Refusal(outOfBounds);
  return withLock(env, () => {
    clearUpInterrupted(env);
    const swaps = planSwaps(
      patches.flatMap(({ patch }) => patch.edits),
      patches.flatMap(({ patch }) => patch.requires ?? []),
    );
    settleInterrupted(env);
    const change: Change = {
      id: (listJournal(env)[0]?.id ?? 0) + 1,
      time: new Date(env.now()).toISOString(),
      title,
      stores: unique(patches.flatMap(({ store, patch }) => [store.path, ...(patch.reaches ?? [])])),
      projects: unique(patches.flatMap(({ store }) => store.project ?? [])),
      files: swaps.map(({ from, to, ...paths }) => ({
        ...paths,
        before: from?.toString('base64') ?? null,
        after: to?.toString('base64') ?? '',
      })),
      folders: foldersToMake(swaps),
    };
    const entry = entryFor(env, change.id, 'writing');
    refusing(entry.file, () => writeRecord(entry, change));
    try {
      swapAsOwnEdit(env, change.stores, swaps);
    } catch (error) {
      if (error instanceof PartlyWritten) throw error;
      for (const folder of change.folders) attempt(() => fs.rmdirSync(folder));
      attempt(() => fs.rmSync(entry.file));
      throw error;
    }
    attempt(() => setStatus(env, entry, 'applied'));
    attempt(() => pruneJournal(env));
    return change;
  });
}
