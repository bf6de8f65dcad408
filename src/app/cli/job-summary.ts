import fs from 'node:fs';
import { causeOf } from '../../memory/errors.ts';
import { formatCount } from '../../memory/text/words.ts';
import { markdownReport } from '../reports/markdown.ts';
import type { Report } from '../reports/report.ts';
import { type Call, remark } from './host.ts';

/** GitHub drops a summary of over 1 MiB whole. */
const MAX_BYTES = 900_000;

function summaryOf(report: Report, shown: number): string {
  const left = report.findings.length - shown;
  const text = markdownReport({ ...report, findings: report.findings.slice(0, shown) });
  if (shown > 0 && Buffer.byteLength(text) > MAX_BYTES) return summaryOf(report, Math.floor(shown / 2));
  return left > 0 ? `${text}\n${formatCount(left)} of these did not fit here. Run memtend to see them all.\n` : text;
}

/** GitHub Actions shows only ten annotations of a kind, so the whole report goes to the job's summary. */
export function writeJobSummary({ env, host }: Call, report: Report): void {
  const file = env.variables.GITHUB_STEP_SUMMARY;
  try {
    if (file) fs.appendFileSync(file, summaryOf(report, report.findings.length));
  } catch (error) {
    remark(host, `The job summary was not written to ${file}: ${causeOf(error)}.`);
  }
}
