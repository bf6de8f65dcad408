import type { Finding } from '../../checks/check.ts';
import { CHECKS } from '../../checks/list.ts';
import { checkStore } from '../../checks/pipeline.ts';
import { hasExtension } from '../../claims/paths.ts';
import { readingAt } from '../../claims/reading.ts';
import { standingAt } from '../../claims/standing.ts';
import { groupBy, unique } from '../../memory/collections.ts';
import { baseNameOf } from '../../memory/path-set.ts';
import { excerpt } from '../../memory/text/display.ts';
import type { Span } from '../../memory/text/spans.ts';
import { codeLinesWith } from '../../project/code-lines.ts';
import type { Project } from '../../project/project.ts';
import { headlineOf } from '../reports/report.ts';
import { type Material, nameIn, type Scope } from './scope.ts';

const LEADING_CHECKS = ['stale-path', 'dead-symbol', 'dead-command', 'stale-value', 'stale-status', 'conflict'];
const MAX_FINDINGS = 60;
const MAX_NAMES = 300;
const RECENT_COMMITS = 20;

/** A name of several parts, which prose would not hold by chance. */
const IDENTIFIER = /\b(?=\w*(?:[a-z][A-Z]|[A-Za-z\d]_[A-Za-z]))[A-Za-z]\w{4,79}\b(?![*<{])/g;
const PATH = /^(?:\.\/)?((?:[\w.@-]+\/)*[\w.@-]+\/?)(?::[\d:,-]+)?$/;

interface Name extends Span {
  readonly text: string;
  readonly isPath: boolean;
  readonly material: Material;
}

/** What the checks of claims have found in these files, and what earlier reviews proposed there. */
export async function findingsIn(
  scope: Scope,
  materials: readonly Material[],
): Promise<{ reported: string[]; proposed: string[] }> {
  const { workspace, locations } = scope;
  const files = new Set(materials.map(({ document }) => document.path));
  const checks = CHECKS.filter(({ id }) => id === 'proposal' || LEADING_CHECKS.includes(id));
  const results = await Promise.all(locations.map((one) => checkStore(workspace, workspace.store(one), checks)));
  const findings = results.flatMap((result) => result.findings).filter(({ file }) => files.has(file));
  const listed = (isListed: (finding: Finding) => boolean): string[] =>
    findings
      .filter(isListed)
      .slice(0, MAX_FINDINGS)
      .map((one) => `${nameIn(scope, one.file)}:${one.line ?? 1}: ${excerpt(headlineOf(one), 200)}`);
  return {
    reported: listed(
      ({ check, severity, isDismissed }) => check.id !== 'proposal' && severity !== 'info' && !isDismissed,
    ),
    proposed: listed(({ check }) => check.id === 'proposal'),
  };
}

function namesIn(material: Material): Name[] {
  const { document } = material;
  return document.outline.codeSpans.flatMap((span): Name[] => {
    const code = document.slice(span).replace(/^`+|`+$/g, '');
    const file = PATH.exec(code)?.[1] ?? '';
    const isPath = file.endsWith('/') || (hasExtension(file) && /\/|\.[a-z]{1,4}$/.test(file));
    const texts = isPath ? [file.replace(/\/$/, '')] : (code.match(IDENTIFIER) ?? []);
    return texts.map((text) => ({ ...span, text, isPath, material }));
  });
}

function isOfToday({ material: { store, document }, ...span }: Name): boolean {
  if (standingAt(store, document, span.start) === 'log') return false;
  const { time, isExample, isElsewhere } = readingAt(document, span);
  return time !== 'past' && !isExample && !isElsewhere;
}

/** The names in code spans that the project lacks, one line for each file. Too loose for findings, but a reader can sift them. */
export async function unknownNamesIn(
  scope: Scope,
  project: Project,
  materials: readonly Material[],
): Promise<string[]> {
  const names = materials.flatMap(namesIn);
  const [files, lines] = await Promise.all([
    project.files(),
    codeLinesWith(project, unique(names.map(({ text }) => text))),
  ]);
  if (!lines || files.files.length === 0) return [];
  const known = new Set(files.files.map((file) => baseNameOf(file).replace(/\..*/, '')));
  for (const { text } of lines) for (const word of text.match(/[\w.-]+\.\w+|\w+/g) ?? []) known.add(word);
  for (const word of [...known]) for (const part of word.match(/\w+/g) ?? []) known.add(part);
  const isUnknown = ({ text, isPath, material }: Name): boolean =>
    !known.has(text) &&
    !(isPath && (files.endingIn(text).length > 0 || project.has(text) || material.store.named(text)));
  const unknown = names.filter((name) => isUnknown(name) && isOfToday(name)).slice(0, MAX_NAMES);
  return [...groupBy(unknown, ({ material }) => material.document)].map(([document, own]) => {
    const listed = [...groupBy(own, ({ text }) => text)].map(
      ([text, places]) => `${text} (${unique(places.map(({ start }) => document.lineAt(start))).join(', ')})`,
    );
    return `${nameIn(scope, document.path)}: ${listed.join('; ')}`;
  });
}

/** A reader may have no shell, and a status is often settled by the log alone. */
export async function recentCommitsOf({ git }: Project): Promise<string[]> {
  const log = await git(['log', `--max-count=${RECENT_COMMITS}`, '--no-merges', '--format=%h %cs %s', 'HEAD', '--']);
  return (log ?? '').split('\n').flatMap((line) => excerpt(line, 140) || []);
}
