import path from 'node:path';
import type { Finding, Place } from '../../checks/check.ts';
import { conflict } from '../../checks/conflicts/conflict.ts';
import { checkStore } from '../../checks/pipeline.ts';
import { proposal } from '../../checks/review/proposal.ts';
import { readingAt } from '../../claims/reading.ts';
import { standingAt } from '../../claims/standing.ts';
import { groupBy, unique } from '../../memory/collections.ts';
import { baseNameOf, hasExtension } from '../../memory/path-set.ts';
import { excerpt } from '../../memory/text/display.ts';
import type { Span } from '../../memory/text/spans.ts';
import { codeLinesWith } from '../../project/code-lines.ts';
import type { Project } from '../../project/project.ts';
import { CLAIM_CHECKS } from '../new-findings.ts';
import { type Material, nameIn, type Scope } from './scope.ts';

const MAX_LEADS = 300;
const RECENT_COMMITS = 20;

/** A name of several parts, which prose would not hold by chance. */
const IDENTIFIER = /\b(?=\w*(?:[a-z][A-Z]|[A-Za-z\d]_[A-Za-z]))[A-Za-z]\w{4,79}\b(?![*<{])/g;
const PATH = /^(?=.*\w)(?:\.\/)?((?:[\w.@-]+\/)*[\w.@-]+\/?)(?::[\d:,-]+)?$/;

interface Lead extends Place {
  readonly text: string;
}

interface Name extends Span {
  readonly text: string;
  readonly isPath: boolean;
  readonly material: Material;
}

/** One line for each file, with each of its texts once. */
function byFile(scope: Scope, leads: readonly Lead[]): string[] {
  return [...groupBy(leads.slice(0, MAX_LEADS), ({ file }) => file)].map(([file, own]) => {
    const listed = [...groupBy(own, ({ text }) => text)].map(
      ([text, places]) => `${excerpt(text, 100)} (${unique(places.map(({ line }) => line ?? 1)).join(', ')})`,
    );
    return `${nameIn(scope, file)}: ${listed.join('; ')}`;
  });
}

async function findingsIn({ workspace, locations }: Scope, materials: readonly Material[]): Promise<Finding[]> {
  const files = new Set(materials.map(({ document }) => document.path));
  const checks = [...CLAIM_CHECKS, conflict, proposal];
  const results = await Promise.all(locations.map((one) => checkStore(workspace, workspace.store(one), checks)));
  return results.flatMap(({ findings }) => findings).filter(({ file }) => files.has(file));
}

function namesIn(material: Material): Name[] {
  const { document } = material;
  return document.outline.codeSpans.flatMap((span): Name[] => {
    const code = document.slice(span).replace(/^`{1,9}|`{1,9}$/g, '');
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

/** The names in code spans that the project lacks. That is too loose for a finding, but a reader can sift them. */
async function unknownNamesIn(project: Project, materials: readonly Material[]): Promise<Lead[]> {
  const files = await project.files();
  const extensions = new Set(files.files.map((file) => path.extname(file)));
  const stems = new Set(files.files.map((file) => baseNameOf(file).replace(/\..*/, '')));
  const isMissingFile = ({ text, material }: Name): boolean =>
    extensions.has(path.extname(text)) && !files.endingIn(text)[0] && !project.has(text) && !material.store.named(text);
  const names = materials
    .flatMap(namesIn)
    .filter((name) => (name.isPath ? isMissingFile(name) : !stems.has(name.text)));
  const [lines, ignored] = await Promise.all([
    codeLinesWith(project, unique(names.map(({ text }) => text))),
    project.ignoredAmong(unique(names.flatMap(({ text, isPath }) => (isPath ? text : [])))),
  ]);
  if (!lines || files.files.length === 0) return [];
  const known = new Set(
    lines.flatMap(({ text }) => [...(text.match(/[\w./-]+/g) ?? []), ...(text.match(/\w+/g) ?? [])]),
  );
  return names
    .filter((name) => !known.has(name.text) && !ignored.has(name.text) && isOfToday(name))
    .map(({ text, start, material: { document } }) => ({ text, file: document.path, line: document.lineAt(start) }));
}

/** A reader may have no shell, and a status is often settled by the log alone. */
async function recentCommitsOf({ git }: Project): Promise<string[]> {
  const log = await git(['log', `--max-count=${RECENT_COMMITS}`, '--no-merges', '--format=%h %cs %s', 'HEAD', '--']);
  return (log ?? '').split('\n').flatMap((line) => excerpt(line, 140) || []);
}

/** Where a reader might start, as lines of text. */
export async function leadsIn(
  scope: Scope,
  materials: readonly Material[],
): Promise<Record<'reported' | 'unknown' | 'proposed' | 'commits', string[]>> {
  const project = scope.locations.some((one) => one.project) ? scope.workspace.project(scope.root) : undefined;
  const [findings, names, commits] = await Promise.all([
    findingsIn(scope, materials),
    project ? unknownNamesIn(project, materials) : [],
    project ? recentCommitsOf(project) : [],
  ]);
  const leads = findings.map((finding) => ({ ...finding, text: finding.subject }));
  const found = new Set(leads.map(({ file, text }) => `${file} ${text.replace(/\/$/, '')}`));
  const reported = leads.filter(
    ({ check, severity, isDismissed }) => check !== proposal && severity !== 'info' && !isDismissed,
  );
  return {
    reported: byFile(scope, reported),
    unknown: byFile(
      scope,
      names.filter(({ file, text }) => !found.has(`${file} ${text}`)),
    ),
    proposed: byFile(
      scope,
      leads.filter(({ check }) => check === proposal),
    ),
    commits,
  };
}
