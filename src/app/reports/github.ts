import type { Severity } from '../../memory/config/config.ts';
import { displayLine } from '../../memory/text/display.ts';
import { paint } from '../styled.ts';
import { annotationOf, caveatsOf, nameInRepository, type Report } from './report.ts';
import { resultLine } from './text.ts';

const COMMANDS_BY_SEVERITY: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

const asData = (text: string): string => displayLine(text).replaceAll('%', '%25');
const asProperty = (text: string): string => asData(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

/** Workflow commands, which GitHub shows as annotations on the changed lines. */
export function githubReport(report: Report): string {
  const annotations = report.findings.map((finding) => {
    const { severity, file, line, endLine, check } = finding;
    const lines = line === null ? '' : `,line=${line},endLine=${endLine ?? line}`;
    const properties = `file=${asProperty(nameInRepository(file, report.workspace) ?? file)}${lines},title=${asProperty(`memtend ${check.id}`)}`;
    return `::${COMMANDS_BY_SEVERITY[severity]} ${properties}::${asData(annotationOf(finding))}`;
  });
  const caveats = caveatsOf(report).map((caveat) => `::notice title=memtend::${asData(`Not checked in ${caveat}`)}`);
  return `${[...annotations, ...caveats, paint(resultLine(report), 'plain')].join('\n')}\n`;
}
