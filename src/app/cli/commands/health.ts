import { healthJson, healthLines, measureHealth } from '../../reports/health.ts';
import { exitCodeOf } from '../../reports/report.ts';
import { paintAll } from '../../styled.ts';
import { oneOf } from '../arguments.ts';
import type { Call } from '../host.ts';
import { deliver } from '../output.ts';
import { noMemoryLines, prepareScan } from '../scan.ts';

export async function health(call: Call): Promise<number> {
  const format = oneOf('--format', call.flags.format ?? 'text', ['text', 'json']);
  const { workspace, isStrict } = await prepareScan(call);
  const found = await measureHealth(workspace, workspace.locations);
  const isEmpty = workspace.locations.length === 0;
  deliver(call, workspace, (palette) =>
    format === 'json' ? healthJson(found) : paintAll(isEmpty ? noMemoryLines(call) : healthLines(found), palette),
  );
  return exitCodeOf(found.report.counts, isStrict);
}
