import { staleFile } from '../../checks/age/stale-file.ts';
import type { Finding } from '../../checks/check.ts';
import { wholeFile } from '../../checks/check.ts';
import { mergeMarker } from '../../checks/hygiene/merge-marker.ts';
import { secret } from '../../checks/hygiene/secret.ts';
import { checkStores, compareFindings, type StoreResult } from '../../checks/pipeline.ts';
import { HEALTH_CHECKS } from '../../checks/selection.ts';
import type { Workspace } from '../../checks/workspace.ts';
import { groupBy } from '../../memory/collections.ts';
import type { Config } from '../../memory/config/config.ts';
import type { Environment } from '../../memory/environment.ts';
import { isInside } from '../../memory/paths.ts';
import type { Store, StoreLocation } from '../../memory/stores/store.ts';
import { type Day, formatDay } from '../../memory/text/dates.ts';
import { displayLine } from '../../memory/text/display.ts';
import { formatCount, plural } from '../../memory/text/words.ts';
import { type Line, line, styled } from '../styled.ts';
import { asJson, findingFields, storeFields } from './json.ts';
import { type Counts, caveatsOf, placeName, type Report, reportOf, storeResults } from './report.ts';

type FileStatus = 'OK' | 'WARN' | 'ERROR';
export type HealthStatus = 'HEALTHY' | 'NEEDS ATTENTION' | 'ACTION REQUIRED';

interface FileHealth {
  readonly store: Store;
  readonly file: string;
  /** Undefined for a file that cannot be read. */
  readonly lines: number | undefined;
  readonly modified: Day | undefined;
  readonly status: FileStatus;
}

export interface Health {
  readonly report: Report;
  readonly files: readonly FileHealth[];
  readonly status: HealthStatus;
}

export const STATUS_TONES = {
  OK: 'good',
  WARN: 'warning',
  ERROR: 'error',
  HEALTHY: 'good',
  'NEEDS ATTENTION': 'warning',
  'ACTION REQUIRED': 'error',
} as const;
const MAX_NAME_COLUMN = 48;

/** However low its severity, as in an instruction file, one of these is never healthy. */
const isGrave = ({ check }: Finding): boolean => check === secret || check === mergeMarker;

export function statusOf({ error, warning }: Counts, findings: readonly Finding[] = []): HealthStatus {
  if (error >= 2) return 'ACTION REQUIRED';
  return error === 1 || warning >= 3 || findings.some(isGrave) ? 'NEEDS ATTENTION' : 'HEALTHY';
}

/** Elsewhere an old file is only worth knowing of. Here age is the measure. */
function withAgesWeighed(result: StoreResult, { ages, severity }: Config): StoreResult {
  const weigh = (finding: Finding): Finding =>
    finding.check === staleFile && severity[staleFile.id] === undefined
      ? { ...finding, severity: finding.rank >= ages.veryStaleFile ? 'error' : 'warning' }
      : finding;
  return { ...result, findings: result.findings.map(weigh).sort(compareFindings) };
}

export async function measureHealth(workspace: Workspace, locations: readonly StoreLocation[]): Promise<Health> {
  const results = await checkStores(workspace, locations, HEALTH_CHECKS);
  const report = reportOf(
    workspace,
    results.map((result) => withAgesWeighed(result, workspace.configOf(result.store.location).config)),
  );
  const byFile = groupBy(report.findings, ({ file }) => file);
  const fileStatus = (file: string): FileStatus =>
    (({ error: 'ERROR', warning: 'WARN', info: 'OK' }) as const)[byFile.get(file)?.[0]?.severity ?? 'info'];
  const files = storeResults(report).flatMap(({ store }) =>
    [
      ...store.documents.map((note) => ({
        file: note.path,
        lines: note.lineCount,
        modified: workspace.ages.modifiedDay(note),
      })),
      ...store.unreadable.map(({ path: file }) => ({ file, lines: undefined, modified: undefined })),
    ]
      .filter(
        ({ file }) =>
          !store.ignored.has(file) && (store.location.focus?.some((focus) => isInside(focus, file)) ?? true),
      )
      .map((own) => ({ ...own, store, status: fileStatus(own.file) })),
  );
  return { report, files, status: statusOf(report.counts, report.findings) };
}

function fileCounts({ files }: Health): Record<FileStatus, number> {
  const count = (status: FileStatus): number => files.filter((file) => file.status === status).length;
  return { OK: count('OK'), WARN: count('WARN'), ERROR: count('ERROR') };
}

function tableLines(store: Store, files: readonly FileHealth[], env: Environment): Line[] {
  const nameOf = ({ file }: FileHealth): string => displayLine(store.nameOf({ path: file }));
  const width = Math.min(
    MAX_NAME_COLUMN,
    files.reduce((most, file) => Math.max(most, nameOf(file).length), 4),
  );
  const cells = (name: string, lines: string, modified: string): string =>
    `  ${name.padEnd(width)}  ${lines.padStart(6)}  ${modified.padEnd(10)}  `;
  return [
    [],
    [
      styled(placeName(wholeFile(store), env), 'bold'),
      styled(store.location.agent ? `  ${store.location.agent}` : '', 'dim'),
    ],
    line(`${cells('File', 'Lines', 'Modified')}Status`, 'dim'),
    ...files.map((file) => [
      styled(
        cells(nameOf(file), String(file.lines ?? '-'), file.modified === undefined ? '-' : formatDay(file.modified)),
      ),
      styled(file.status, STATUS_TONES[file.status]),
    ]),
  ];
}

export function healthLines(health: Health): Line[] {
  const { report, files, status } = health;
  const { env } = report.workspace;
  const { OK, WARN, ERROR } = fileCounts(health);
  const sections = [...groupBy(report.findings, ({ check }) => check)].flatMap(([check, own]): Line[] => [
    [],
    line(`${check.title} (${formatCount(own.length)})`, 'bold'),
    ...own.map((finding) => [
      styled(`  ${placeName(finding, env)}`, 'accent'),
      styled(`  ${check.id === 'stale-path' ? `${finding.subject}: ` : ''}${finding.message}`),
    ]),
  ]);
  return [
    line(`Memory health, ${formatDay(env.today)}`, 'bold'),
    ...[...groupBy(files, ({ store }) => store)].flatMap(([store, own]) => tableLines(store, own, env)),
    [],
    line(`Files: ${OK} OK, ${WARN} WARN, ${ERROR} ERROR`),
    ...sections,
    [],
    ...caveatsOf(report).map((caveat) => line(`Not checked in ${caveat}`, 'dim')),
    [
      styled(status, STATUS_TONES[status]),
      styled(`: ${plural(report.counts.error, 'error')}, ${plural(report.counts.warning, 'warning')}`),
    ],
    ...(status === 'HEALTHY' ? [] : [line('Run "memtend" for the guided cleanup.')]),
  ];
}

export function healthJson(health: Health): string {
  const { report, files, status } = health;
  return asJson({
    version: 1,
    date: formatDay(report.workspace.env.today),
    status,
    counts: report.counts,
    fileCounts: fileCounts(health),
    ...storeFields(report),
    files: files.map(({ store, file, lines, modified, status: own }) => ({
      store: store.path,
      file,
      lines: lines ?? null,
      modified: modified === undefined ? null : formatDay(modified),
      status: own,
    })),
    findings: report.findings.map(findingFields),
  });
}
