import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import type { Finding, Place } from '../../checks/check.ts';
import { CHECKS } from '../../checks/list.ts';
import type { Workspace } from '../../checks/workspace.ts';
import { groupBy } from '../../memory/collections.ts';
import type { Severity } from '../../memory/config/config.ts';
import { withTilde } from '../../memory/paths.ts';
import { display, displayLine } from '../../memory/text/display.ts';
import { digest } from '../../memory/text/hash.ts';
import { explanationOf } from './explanation.ts';
import { asJson } from './json.ts';
import { annotationOf, caveatsOf, nameInRepository, type Report } from './report.ts';

const LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note' };

/** In a SARIF message, square brackets make a link and curly ones a placeholder. */
const messageOf = (text: string): { text: string } => ({
  text: displayLine(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&'),
});

function locationOf({ file, line, endLine }: Place, workspace: Workspace): object {
  const name = nameInRepository(file, workspace);
  const artifactLocation =
    name === undefined
      ? { uri: pathToFileURL(file).href }
      : { uri: name.split('/').map(encodeURIComponent).join('/'), uriBaseId: 'SRCROOT' };
  return { physicalLocation: { artifactLocation, region: { startLine: line ?? 1, endLine: endLine ?? line ?? 1 } } };
}

/** The same in every clone, and while lines move. Findings that it cannot tell apart are numbered in their order. */
function fingerprintsOf({ findings, workspace }: Report): Map<Finding, string> {
  const hashOf = ({ check, file, subject }: Finding): string =>
    digest(check.id, nameInRepository(file, workspace) ?? withTilde(file, workspace.env.home), display(subject)).slice(
      0,
      32,
    );
  return new Map(
    [...groupBy(findings, hashOf)].flatMap(([hash, own]) =>
      own.map((finding, at) => [finding, `${hash}:${at + 1}`] as const),
    ),
  );
}

export function sarifReport(report: Report): string {
  const { workspace, findings } = report;
  const rules = CHECKS.map((check) => ({
    id: check.id,
    shortDescription: { text: check.title },
    fullDescription: { text: `Finds ${check.finds}. ${check.why}` },
    help: {
      text: explanationOf(check)
        .map(([title, text]) => `${title}: ${text}`)
        .join('\n\n'),
    },
    defaultConfiguration: { level: LEVELS[check.severities[0]] },
  }));
  const fingerprints = fingerprintsOf(report);
  const results = findings.map((finding) => ({
    ruleId: finding.check.id,
    ruleIndex: CHECKS.indexOf(finding.check),
    level: LEVELS[finding.severity],
    message: messageOf(annotationOf(finding)),
    locations: [locationOf(finding, workspace)],
    partialFingerprints: { 'memtend/v1': fingerprints.get(finding) },
    relatedLocations: finding.related.map((place, id) => ({
      id,
      message: messageOf(place.role),
      ...locationOf(place, workspace),
    })),
  }));
  const run = {
    tool: { driver: { name: 'memtend', version, rules } },
    originalUriBaseIds: {
      SRCROOT: { uri: pathToFileURL((workspace.currentProject ?? workspace.env.cwd) + path.sep).href },
    },
    invocations: [
      {
        executionSuccessful: true,
        toolExecutionNotifications: caveatsOf(report).map((text) => ({ level: 'note', message: messageOf(text) })),
      },
    ],
    results,
  };
  return asJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
