import path from 'node:path';
import { version } from '../../../package.json';
import { remembered } from '../../actions/write/hook-state.ts';
import type { Finding } from '../../checks/check.ts';
import { orphan } from '../../checks/links/orphan.ts';
import { checkStore } from '../../checks/pipeline.ts';
import type { Workspace } from '../../checks/workspace.ts';
import type { Document } from '../../memory/document.ts';
import { statOf } from '../../memory/paths.ts';
import { Store } from '../../memory/stores/store.ts';
import { displayLine, excerpt } from '../../memory/text/display.ts';
import { digest } from '../../memory/text/hash.ts';
import { splitLines } from '../../memory/text/lines.ts';
import { type Checked, CLAIM_CHECKS, FORM_CHECKS, newFindings } from '../new-findings.ts';

/** A finding, as an agent is told of it. */
export interface Warning extends Pick<Finding, 'id' | 'key' | 'file'> {
  readonly text: string;
}

const FENCE = /^\s*(?:```|~~~|---)/;

/** The user's text can neither end its quotation nor pass for a tag. */
const asText = (text: string, length: number): string =>
  displayLine(excerpt(text, length)).replace(/["“”]/g, "'").replaceAll('<', '‹').replaceAll('>', '›');

function warningsOf(store: Store, findings: readonly Finding[]): Warning[] {
  return findings
    .filter(({ severity }) => severity !== 'info')
    .map(({ id, key, file, line, subject, message }) => {
      const place = `${asText(store.nameOf({ path: file }), 80)}${line === null ? '' : `:${line}`}`;
      return { id, key, file, text: `${place} “${asText(subject, 100)}”: ${asText(message, 300)}` };
    });
}

/** Changes with the notes, the configuration, the commit and any file of the project. */
async function stampOf(workspace: Workspace, store: Store): Promise<string> {
  const project = workspace.project(store.location.project);
  const [head, files] = await Promise.all([
    project?.git(['rev-parse', '--quiet', '--verify', 'HEAD']),
    project?.files(),
  ]);
  const times = files?.files.map((name) => `${name} ${statOf(path.join(project?.root ?? '', name))?.mtimeMs}`);
  const notes = store.documents.map((note) => [note.path, note.text]);
  return digest(JSON.stringify([version, workspace.configOf(store.location).config, head, times, notes]));
}

/** Reading the history costs the same for one note as for all, and an agent reads several in a row. */
export async function contradictedIn(workspace: Workspace, store: Store, note: Document): Promise<Warning[]> {
  const stamp = await stampOf(workspace, store);
  const all = await remembered(workspace.env, { store: store.path, stamp }, async () =>
    warningsOf(store, (await checkStore(workspace, store, CLAIM_CHECKS)).findings),
  );
  return all.filter(({ file }) => file === note.path);
}

/** The other notes can still be referred to, but the project is asked nothing about them. */
async function falseClaimsIn(workspace: Workspace, store: Store, file: string): Promise<readonly Finding[]> {
  const others = store.documents.map((note) => note.path).filter((other) => other !== file);
  const alone = new Store(store.location, { ...store, ignored: new Set([...store.ignored, ...others]) });
  return (await checkStore(workspace, alone, CLAIM_CHECKS)).findings;
}

export async function brokenBy(workspace: Workspace, store: Store, note: Document, before: string): Promise<Warning[]> {
  const withText = (text: string): Store => store.withTexts(new Map([[note.path, text]]));
  // What was just written mostly holds, and to see that takes no history. So the new lines are tried alone first.
  const old = new Set(splitLines(before).map((line) => line.trim()));
  const added = splitLines(note.text).map((line) => (old.has(line.trim()) && !FENCE.test(line) ? '\n' : line));
  const isSuspect = (await falseClaimsIn(workspace, withText(added.join('')), note.path)).length > 0;
  // A new note has no row until the agent's next step, but a row that was dropped is a fault.
  const checks = note === store.index ? [...FORM_CHECKS, orphan] : FORM_CHECKS;
  async function check(one: Store): Promise<Checked> {
    const { findings } = await checkStore(workspace, one, checks);
    return {
      store: one,
      findings: [...findings, ...(isSuspect ? await falseClaimsIn(workspace, one, note.path) : [])],
    };
  }
  const after = await check(store);
  return after.findings.length > 0 ? warningsOf(store, newFindings(await check(withText(before)), after)) : [];
}
