import fs from 'node:fs';
import path from 'node:path';
import type { Check, Finding } from '../../checks/check.ts';
import { checkStore, checkStores, type StoreResult } from '../../checks/pipeline.ts';
import { isReproducible } from '../../checks/selection.ts';
import type { Workspace } from '../../checks/workspace.ts';
import { groupBy, unique } from '../../memory/collections.ts';
import { UserError } from '../../memory/errors.ts';
import { isFile, isInside, relativeName, withTilde } from '../../memory/paths.ts';
import type { Store } from '../../memory/stores/store.ts';
import { mergeBaseOf, withCheckoutOf } from '../../project/merge-base.ts';
import type { Scan } from './scan.ts';

/** The project's folder today, and the folder that holds it as it was. */
interface Roots {
  readonly now: string;
  readonly past: string;
  readonly home: string;
}

const inThePast = (text: string, { now, past, home }: Roots): string =>
  text.replaceAll(`${now}/`, `${past}/`).replaceAll(`${withTilde(now, home)}/`, `${past}/`);

/** A store that git tracks is read from the old checkout. Any other stays as it is, and is held against the old code. */
function storeAsItWas(store: Store, base: Workspace, roots: Roots, isTracked: boolean): Store {
  const moved = (file: string): string =>
    isInside(roots.now, file) ? path.join(roots.past, path.relative(roots.now, file)) : file;
  const { location } = store;
  const past = { ...location, project: roots.past, focus: undefined };
  if (isTracked) return base.store({ ...past, path: moved(location.path), boundary: location.boundary?.map(moved) });
  const texts = store.documents.map(({ path: file, text }) => [file, inThePast(text, roots), text] as const);
  return base
    .store(past)
    .withTexts(new Map(texts.flatMap(([file, text, own]) => (text === own ? [] : [[file, text]]))));
}

/** A finding is an old one if its line is unchanged, in whichever note, or else if its note had it on another line. */
function withoutOld(result: StoreResult, old: StoreResult, roots: Roots): StoreResult {
  const lineOf = ({ file, line }: Finding, store: Store): string =>
    line === null ? '' : (store.at(file)?.lineText(line).trim() ?? '');
  const nameOf = ({ file }: Finding, store: Store): string => store.nameOf({ path: file });
  const placesOf = [
    (finding: Finding, store: Store): string => `${nameOf(finding, store)} ${lineOf(finding, store)}`,
    (finding: Finding, store: Store): string => lineOf(finding, store) || nameOf(finding, store),
    // The subject of a secret is only its kind, so another line may well hold another secret.
    (finding: Finding, store: Store): string => (finding.check.id === 'secret' ? finding.id : nameOf(finding, store)),
  ];
  const unmatched = new Set(old.findings);
  let { findings } = result;
  for (const placeOf of placesOf) {
    const keyOf = (finding: Finding, { store }: StoreResult): string =>
      inThePast([finding.check.id, finding.severity, finding.subject, placeOf(finding, store)].join('\0'), roots);
    const candidates = groupBy([...unmatched], (finding) => keyOf(finding, old));
    findings = findings.filter((finding) => {
      const twin = candidates.get(keyOf(finding, result))?.pop();
      return !(twin && unmatched.delete(twin));
    });
  }
  return { ...result, findings };
}

/** What the changes since the merge base with `ref` broke: the findings that the same checks do not give there. */
export async function checkSinceBase({ workspace, checks, openAt }: Scan, ref: string): Promise<StoreResult[]> {
  const { currentProject: now, env } = workspace;
  const project = workspace.project(now);
  if (now === undefined || !project?.hasGit)
    throw new UserError('--base needs a git repository, and this folder is in none.');
  const commit = await mergeBaseOf(project, ref);
  const locations = workspace.locations.filter(({ isCurrent }) => isCurrent);
  const results = await checkStores(workspace, locations, checks.filter(isReproducible));
  if (results.every(({ findings }) => findings.length === 0)) return results;
  const files = await project.files();

  return withCheckoutOf(project, commit, env.variables, async (past) => {
    // Both sides are judged by today's settings.
    const [config, oldConfig] = [now, past].map((root) => path.join(root, 'memtend.json')) as [string, string];
    fs.rmSync(oldConfig, { force: true, recursive: true });
    if (isFile(config)) fs.copyFileSync(config, oldConfig);
    const [base, roots] = [await openAt(past), { now, past, home: env.home }];
    const compare = async (result: StoreResult): Promise<StoreResult> => {
      const { store, findings } = result;
      const failed: Check[] = unique(findings.map(({ check }) => check));
      if (failed.length === 0) return result;
      const isTracked = store.path === now || (isInside(now, store.path) && files.has(relativeName(now, store.path)));
      return withoutOld(result, await checkStore(base, storeAsItWas(store, base, roots, isTracked), failed), roots);
    };
    return Promise.all(results.map(compare));
  });
}
