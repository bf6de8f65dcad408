import path from 'node:path';
import { retargetFix } from '../../actions/fixes.ts';
import { ELSEWHERE, MADE_AT_RUN_TIME, PLANNED } from '../../claims/context-words.ts';
import { surroundingsOf } from '../../claims/old-reading.ts';
import { NO_FILE_BEFORE, SERVICE_HOME, SYSTEM_FOLDERS, TRANSIENT } from '../../claims/path-words.ts';
import type { Reading } from '../../claims/paths.ts';
import type { Document } from '../../memory/document.ts';
import { expandHome } from '../../memory/environment.ts';
import { isInside, isRemovablePath, namesIn } from '../../memory/paths.ts';
import type { Store } from '../../memory/stores/store.ts';
import { NearestNames } from '../../memory/text/nearest.ts';
import type { Context } from '../check.ts';
import type { Verdict } from './verdict.ts';

/** Words that say a missing file may well be missing. Only git's evidence outweighs them. */
export function mayNotExistYet(note: Document, reading: Reading): boolean {
  const { prose, frame } = surroundingsOf(note, reading);
  return PLANNED.test(prose) || PLANNED.test(frame) || MADE_AT_RUN_TIME.test(prose);
}

function isOfAnotherMachine(note: Document, reading: Reading, isInHome: boolean): boolean {
  const { before, after, frame } = surroundingsOf(note, reading);
  const line = note.lineText(note.lineAt(reading.start));
  if (/\b(?:ssh|scp|docker|podman|kubectl|adb) /.test(line)) return true;
  // "The server config is in ~/…" is about this machine; "on the server" is not.
  const places = `${before} ${after}`.match(/\b(?:on|in|inside|within|into|from|at|under)(?: \S+){1,4}/gi) ?? [];
  return (
    ELSEWHERE.test(frame) ||
    (isInHome ? places.some((place) => ELSEWHERE.test(place)) : ELSEWHERE.test(`${before} ${after}`))
  );
}

function nearestSiblings(note: Document, reading: Reading, file: string): ReturnType<Verdict['retargets']> {
  const written = note.slice(reading);
  const folder = written.slice(0, written.replace(/\/$/, '').lastIndexOf('/') + 1);
  return new NearestNames(namesIn(path.dirname(file))).to(path.basename(file), 0.7).map((name) =>
    retargetFix(note, reading, folder + name, {
      safe: false,
      requires: { file: path.join(path.dirname(file), name) },
    }),
  );
}

/** Judges a `~/` or absolute path that is not on the disk. */
export function judgeOnMachine(
  _store: Store,
  note: Document,
  reading: Reading,
  context: Context<'disk' | 'project'>,
): Verdict | undefined {
  const { disk } = context;
  const file = path.resolve(expandHome(reading.name, disk.home));
  const isInHome = isInside(disk.home, file);
  const isOfThisSystem = (): boolean =>
    SYSTEM_FOLDERS.test(reading.name) &&
    !SERVICE_HOME.test(reading.name) &&
    disk.presenceOf(`/${reading.name.split('/')[1]}`) === 'present';
  if (!isInHome && (!isOfThisSystem() || isRemovablePath(file))) return undefined;
  if (TRANSIENT.test(isInHome ? file.slice(disk.home.length) : file)) return undefined;
  if (
    NO_FILE_BEFORE.test(surroundingsOf(note, reading).before) ||
    mayNotExistYet(note, reading) ||
    isOfAnotherMachine(note, reading, isInHome)
  )
    return undefined;
  if (!disk.wasWrittenHere()) {
    context.caveat('no agent has run in this project here, so paths outside it are not judged');
    return undefined;
  }
  return {
    reading,
    message: 'There is no such path on this machine.',
    retargets: () => nearestSiblings(note, reading, file),
  };
}
