import { type Fix, needsValue } from '../../actions/edit.ts';
import { previewEdits } from '../../actions/preview.ts';
import type { Finding } from '../../checks/check.ts';
import type { Workspace } from '../../checks/workspace.ts';
import { perObject, sum } from '../../memory/collections.ts';
import { UserError } from '../../memory/errors.ts';
import { formatDay } from '../../memory/text/dates.ts';
import { display } from '../../memory/text/display.ts';
import { amountRead, instructionResults, type Report, storeResults } from './report.ts';
import { diffRootOf, unifiedDiff } from './unified-diff.ts';

const REPORT_VERSION = 1;
/** A plan that moves more lines than this is told by its steps alone. `fix --id` prints its diff. */
const MAX_PLAN_LINES = 500;

/** JSON leaves these two ranges as they are, and a terminal would obey them. */
export const asJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;

function diffOfFix(fix: Fix, workspace: Workspace): string {
  try {
    if (sum(fix.plan?.steps().map(({ saves }) => saves.lines) ?? []) > MAX_PLAN_LINES) return '';
    const diffs = needsValue(fix) ? [] : previewEdits(fix.build(fix.input?.initial ?? '').edits);
    return unifiedDiff(diffs, diffRootOf(diffs, workspace), 'plain').text;
  } catch (error) {
    if (error instanceof UserError) return '';
    throw error;
  }
}

const shown = (text: string | undefined): string | undefined => (text === undefined ? undefined : display(text));

export const findingFields = ({
  id,
  check,
  severity,
  store,
  file,
  line,
  endLine,
  subject,
  message,
  related,
  evidence,
}: Finding): Record<string, unknown> => ({
  id,
  check: check.id,
  severity,
  store: store.path,
  file,
  line,
  endLine: endLine ?? line,
  subject: display(subject),
  message: display(message),
  related: related.map((place) => ({ file: place.file, line: place.line, role: place.role, text: shown(place.text) })),
  evidence: evidence.map(display),
});

export const storeFields = (report: Report): Record<'stores' | 'instructions', object[]> => ({
  stores: storeResults(report).map(({ store, caveats }) => ({
    path: store.path,
    project: store.location.project ?? null,
    agent: store.location.agent ?? null,
    notChecked: caveats.map(display),
  })),
  instructions: instructionResults(report).map(({ store, caveats }) => ({
    project: store.path,
    files: [...store.documents, ...store.unreadable].map((file) => file.path),
    notChecked: caveats.map(display),
  })),
});

const fixFieldsIn = perObject((workspace: Workspace) =>
  perObject((fix: Fix) => ({
    title: display(fix.title),
    kind: fix.kind,
    safe: fix.safe,
    needsValue: needsValue(fix),
    advice: shown(fix.advice),
    steps: fix.plan?.steps().map(({ title, saves }) => ({ title: display(title), saves })),
    diff: diffOfFix(fix, workspace),
  })),
);

/** The costly part of a report. It is kept, so that it can be made ahead. */
export const fixesAsJson = (finding: Finding, workspace: Workspace): object[] =>
  finding.fixes().map(fixFieldsIn(workspace));

export function jsonReport(report: Report): string {
  const { workspace, findings, result, counts, dismissed } = report;
  return asJson({
    version: REPORT_VERSION,
    date: formatDay(workspace.env.today),
    result,
    counts: { ...counts, dismissed },
    read: amountRead(report),
    base: report.base,
    ...storeFields(report),
    findings: findings.map((finding) => ({
      ...findingFields(finding),
      fixes: fixesAsJson(finding, workspace),
    })),
  });
}
