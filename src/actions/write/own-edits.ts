import type { Environment } from '../../memory/environment.ts';
import { isInside, presenceOf, relativeName, statOf } from '../../memory/paths.ts';
import { EDIT_TIMES_VERSION, editTimesFile, readEditTimes, timeBeforeOurEdits } from '../../memory/state/ages.ts';
import { BASELINE_VERSION, baselineFile, readBaseline } from '../../memory/state/baseline.ts';
import { type DecodedText, decode } from '../../memory/text/encoding.ts';
import { withoutSecrets } from '../../memory/text/secrets.ts';
import { rebase } from '../rebase.ts';
import { attempt, writeStateFile } from './durable.ts';
import { keepReviewed } from './proposals.ts';
import { type Swap, swapAll } from './swap.ts';

function keepAges(env: Environment, timesBefore: ReadonlyMap<string, number | undefined>): void {
  const times = readEditTimes(env);
  const files = Object.fromEntries(Object.entries(times).filter(([file]) => presenceOf(file) !== 'gone'));
  for (const [file, before] of timesBefore) {
    const editedAt = statOf(file)?.mtimeMs;
    if (before !== undefined && editedAt !== undefined)
      files[file] = { editedAt, modifiedAt: timeBeforeOurEdits(times, file, before) };
  }
  writeStateFile(editTimesFile(env), { version: EDIT_TIMES_VERSION, files });
}

/** As a baseline holds it. */
function masked(bytes: Buffer): DecodedText {
  const { text, format } = decode(bytes);
  return { text: withoutSecrets(text), format };
}

function keepBaseline(env: Environment, store: string, swaps: readonly Swap[]): void {
  const baseline = swaps.length > 0 ? readBaseline(env, store) : undefined;
  if (!baseline) return;
  const notes = new Map(Object.entries(baseline.notes));
  const lost = [...baseline.lost];
  for (const { path, from, to } of swaps) {
    const name = relativeName(store, path);
    const reviewed = notes.get(name);
    if (from && to && reviewed) {
      notes.set(name, {
        ...reviewed,
        text: rebase(masked(from).text, masked(to).text, reviewed.text) ?? reviewed.text,
      });
    } else if (!from && to && !reviewed) {
      const made = masked(to);
      // A restored note is not entered, so that undoing the restore makes it lost again.
      if (!lost.some(({ text }) => text === made.text)) notes.set(name, { ...made, isOurs: true });
    } else if (!to && reviewed?.isOurs) notes.delete(name);
  }
  writeStateFile(baselineFile(env, store), {
    ...baseline,
    version: BASELINE_VERSION,
    notes: Object.fromEntries(notes),
  });
}

/** Writes, then sees to it that our edit neither makes a note look fresh nor shows up as someone else's change. */
export function swapAsOwnEdit(env: Environment, stores: readonly string[], swaps: readonly Swap[]): void {
  const timesBefore = new Map(swaps.map(({ path }) => [path, statOf(path)?.mtimeMs]));
  swapAll(swaps);
  attempt(() => keepAges(env, timesBefore));
  attempt(() => keepReviewed(env, swaps));
  for (const store of stores)
    attempt(() =>
      keepBaseline(
        env,
        store,
        swaps.filter(({ path }) => isInside(store, path)),
      ),
    );
}
