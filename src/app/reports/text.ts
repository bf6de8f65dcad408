import type { Finding } from '../../checks/check.ts';
import { groupBy, isPresent, unique } from '../../memory/collections.ts';
import type { Environment } from '../../memory/environment.ts';
import { excerpt } from '../../memory/text/display.ts';
import { formatCount, plural } from '../../memory/text/words.ts';
import { type Line, line, styled } from '../styled.ts';
import {
  actionFor,
  amountRead,
  caveatsOf,
  describeCounts,
  headlineOf,
  hintOf,
  noticeOf,
  openingOf,
  placeName,
  type Report,
} from './report.ts';

const SUBJECT_LENGTH = 100;
const QUOTE_LENGTH = 200;

const RESULT_TONES = { CLEAN: 'good', SOFT_ONLY: 'warning', VIOLATIONS_FOUND: 'error' } as const;

function nothingFound(report: Report): string {
  const { stores, notes, instructionFiles } = amountRead(report);
  const read = [
    (stores > 0 || instructionFiles === 0) && plural(notes, 'note'),
    instructionFiles > 0 && plural(instructionFiles, 'instruction file'),
  ];
  return `nothing found in ${read.filter(isPresent).join(' and ')}`;
}

export function resultLine(report: Report): Line {
  const { result, counts, dismissed, base } = report;
  const found = result === 'CLEAN' ? nothingFound(report) : describeCounts(counts);
  const remarks = `${dismissed > 0 ? `, ${dismissed} dismissed` : ''}${base === undefined ? '' : ` (new since ${base})`}`;
  return [styled(result, RESULT_TONES[result]), styled(`: ${found}${remarks}`)];
}

export const quietLines = (report: Report): Line[] => [
  ...report.findings.map((finding) => [
    styled(`${placeName(finding, report.workspace.env)}: `),
    styled(finding.severity, finding.severity),
    styled(` ${finding.check.id}: ${headlineOf(finding)}`),
  ]),
  resultLine(report),
];

/** The other side of a finding, and its evidence. */
export const supportOf = ({ related, evidence }: Finding, env: Environment): string[] => [
  ...related.map(
    (place) => `${place.role}, ${placeName(place, env)}${place.text ? `: ${excerpt(place.text, QUOTE_LENGTH)}` : ''}`,
  ),
  ...evidence,
];

function findingLines(finding: Finding, env: Environment, isMixed: boolean): Line[] {
  const severity = isMixed ? [styled(`${finding.severity}  `, finding.severity)] : [];
  return [
    [
      styled('  '),
      ...severity,
      styled(placeName(finding, env), 'accent'),
      styled(`  ${excerpt(finding.subject, finding.related.length > 0 ? QUOTE_LENGTH : SUBJECT_LENGTH)}`),
    ],
    line(`    ${finding.message}`),
    ...supportOf(finding, env).map((text) => line(`    ${text}`, 'dim')),
  ];
}

const dimLines = (text: string | undefined): Line[] => (text ? [line(text, 'dim')] : []);

export function textLines(report: Report): Line[] {
  const { findings, workspace } = report;
  const caveats = caveatsOf(report).map((caveat) => line(`Not checked in ${caveat}`, 'dim'));
  const hint = dimLines(hintOf(report));
  if (findings.length === 0) return [resultLine(report), ...caveats, ...hint];
  const sections = [...groupBy(findings, ({ check }) => check)].flatMap(([check, own]): Line[] => {
    const severities = unique(own.map(({ severity }) => severity));
    const heading = [
      styled(`${check.title} (${formatCount(own.length)})  `, 'bold'),
      styled(severities.join(', '), severities[0]),
      styled(`  ${check.id}`, 'dim'),
    ];
    return [
      [],
      heading,
      ...dimLines(noticeOf(check)),
      ...own.flatMap((finding) => findingLines(finding, workspace.env, severities.length > 1)),
    ];
  });
  const width = String(findings.length).length + 2;
  const actions = findings.map((finding, at) => [
    styled(`${String(at + 1).padStart(width)}. `),
    styled(placeName(finding, workspace.env), 'accent'),
    styled(`  ${actionFor(finding)}`),
  ]);
  return [
    ...openingOf(report).map((text, at) => line(text, at > 0 ? 'dim' : undefined)),
    ...sections,
    [],
    line('Proposed actions', 'bold'),
    ...actions,
    [],
    ...caveats,
    ...hint,
    resultLine(report),
  ];
}
