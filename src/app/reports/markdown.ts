import type { Finding } from '../../checks/check.ts';
import { groupBy, isPresent } from '../../memory/collections.ts';
import { formatDay } from '../../memory/text/dates.ts';
import { displayLine } from '../../memory/text/display.ts';
import { formatCount } from '../../memory/text/words.ts';
import { paint } from '../styled.ts';
import { actionFor, caveatsOf, headlineOf, hintOf, noticeOf, openingOf, placeName, type Report } from './report.ts';
import { resultLine, supportOf } from './text.ts';

/** A user's text must not become a link, a tag, an image or a heading in a saved report. */
const escaped = (text: string): string =>
  displayLine(text).replace(/[\\`*_[\]<>|#&~$@]|(?<=:)\/(?=\/)|(?<=www)\./g, '\\$&');

export function markdownReport(report: Report): string {
  const {
    findings,
    workspace: { env },
  } = report;
  const place = (finding: Finding): string => escaped(placeName(finding, env));
  const sections = [...groupBy(findings, ({ check }) => check)].map(([check, own]) =>
    [
      `## ${check.title} (${formatCount(own.length)})\n`,
      ...[noticeOf(check)].filter(isPresent).map((notice) => `${notice}\n`),
      ...own.flatMap((finding) => [
        `- **${finding.severity}** ${place(finding)}: ${escaped(headlineOf(finding))}`,
        ...supportOf(finding, env).map((text) => `  - ${escaped(text)}`),
      ]),
    ].join('\n'),
  );
  const actions = findings.map((finding, at) => `${at + 1}. ${place(finding)}: ${escaped(actionFor(finding))}`);
  const caveats = caveatsOf(report).map((caveat) => `- ${escaped(caveat)}`);
  const parts = [
    `# memtend report, ${formatDay(env.today)}`,
    ...openingOf(report).map(escaped),
    ...sections,
    actions.length > 0 && `## Proposed actions\n\n${actions.join('\n')}`,
    caveats.length > 0 && `## Not checked\n\n${caveats.join('\n')}`,
    hintOf(report),
    // Only what follows the result's name can hold the user's text.
    `## Result\n\n${paint(resultLine(report), 'plain').replace(/(?<=: ).*/, escaped)}`,
  ];
  return `${parts.filter(isPresent).join('\n\n')}\n`;
}
