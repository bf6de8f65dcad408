import type { FileDiff } from '../../../actions/preview.ts';
import { saveBaselines } from '../../../actions/write/review-state.ts';
import { baselineNow, changesSince } from '../../../checks/recovery/baselines.ts';
import { sum } from '../../../memory/collections.ts';
import { isInside, withTilde } from '../../../memory/paths.ts';
import type { Baseline } from '../../../memory/state/baseline.ts';
import type { Store } from '../../../memory/stores/store.ts';
import { plural } from '../../../memory/text/words.ts';
import { unifiedDiff } from '../../reports/unified-diff.ts';
import { line, paintAll, paletteFor } from '../../styled.ts';
import { type Call, say } from '../host.ts';
import { noMemoryLines, prepareScan } from '../scan.ts';

function storeLines(store: Store, { env, host }: Call, baseline: Baseline | undefined): string {
  const palette = paletteFor(env.variables, host.writesToTerminal);
  const name = withTilde(store.path, env.home);
  if (!baseline)
    return paintAll(
      [line(`${name}: not reviewed yet. "memtend changes --accept" records a baseline.`, 'dim')],
      palette,
    );
  const isWanted = (file: string): boolean => store.location.focus?.some((focus) => isInside(focus, file)) ?? true;
  const all = changesSince(store, baseline);
  const [renames, diffs] = [
    all.renames.filter(({ to }) => isWanted(store.pathOf(to))),
    all.diffs.filter(({ file }) => isWanted(file)),
  ];
  const count = (status: FileDiff['status']): number => diffs.filter((diff) => diff.status === status).length;
  const counts = `${count('added')} added, ${count('changed')} rewritten, ${count('deleted')} deleted, ${renames.length} renamed`;
  const heading = line(
    `${name}: ${diffs.length + renames.length > 0 ? counts : 'no changes'} since ${baseline.date}.`,
    'bold',
  );
  return (
    paintAll([heading, ...renames.map(({ from, to }) => line(`renamed: ${from} → ${to}`))], palette) +
    unifiedDiff(diffs, store.path, palette).text
  );
}

export async function changes(call: Call): Promise<number> {
  const { workspace } = await prepareScan(call);
  const stores = workspace.memoryLocations.map((location) => workspace.store(location));
  if (stores.length === 0) say(call, noMemoryLines(call));
  for (const store of stores) {
    const baseline = workspace.baselineOf(store.path);
    if (baseline || !call.flags.accept) call.host.print(storeLines(store, call, baseline));
  }
  if (call.flags.accept && stores.length > 0) {
    const baselines = stores.map((store) => baselineNow(store, workspace));
    saveBaselines(call.env, baselines);
    const lost = sum(baselines.map((baseline) => baseline.lost.length));
    say(call, [
      line(
        `Marked ${plural(stores.length, 'store')} as reviewed.${lost > 0 ? ` ${plural(lost, 'lost note')} can still be restored: run memtend.` : ''}`,
        'good',
      ),
    ]);
  }
  return 0;
}
