import type { Finding } from '../../../checks/check.ts';
import { checkStores } from '../../../checks/pipeline.ts';
import { githubReport } from '../../reports/github.ts';
import { fixesAsJson, jsonReport } from '../../reports/json.ts';
import { markdownReport } from '../../reports/markdown.ts';
import { exitCodeOf, type Report, reportOf } from '../../reports/report.ts';
import { sarifReport } from '../../reports/sarif.ts';
import { quietLines, resultLine, textLines } from '../../reports/text.ts';
import { type Palette, paintAll } from '../../styled.ts';
import { oneOf } from '../arguments.ts';
import type { Call } from '../host.ts';
import { writeJobSummary } from '../job-summary.ts';
import { deliver } from '../output.ts';
import { noMemoryLines, prepareScan } from '../scan.ts';
import { checkSinceBase } from '../since-base.ts';
import { FORMATS } from '../usage.ts';

const RENDERERS: Record<(typeof FORMATS)[number], (report: Report, palette: Palette, isQuiet: boolean) => string> = {
  text: (report, palette, isQuiet) => paintAll(isQuiet ? quietLines(report) : textLines(report), palette),
  summary: (report, palette) => paintAll([resultLine(report)], palette),
  json: jsonReport,
  markdown: markdownReport,
  sarif: sarifReport,
  github: githubReport,
};

export async function check(call: Call): Promise<number> {
  const { flags } = call;
  const format = oneOf('--format', flags.format ?? 'text', FORMATS);
  const scan = await prepareScan(call);
  const { workspace, checks, isStrict } = scan;
  const { base } = flags;
  const prepare = format === 'json' ? (finding: Finding): unknown => fixesAsJson(finding, workspace) : undefined;
  const results = await (base === undefined
    ? checkStores(workspace, workspace.locations, checks, prepare)
    : checkSinceBase(scan, base));
  const report = { ...reportOf(workspace, results), base };
  const isEmpty = workspace.locations.length === 0;
  if (isEmpty && format !== 'text') call.host.warn(paintAll(noMemoryLines(call), 'plain'));
  deliver(call, workspace, (palette) =>
    isEmpty && format === 'text'
      ? paintAll(noMemoryLines(call), palette)
      : RENDERERS[format](report, palette, flags.quiet === true),
  );
  writeJobSummary(call, report);
  return exitCodeOf(report.counts, isStrict);
}
