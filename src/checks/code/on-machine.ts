import path from 'node:path';
import type { Fix } from '../../actions/edit.ts';
import { retargetFix } from '../../actions/fixes.ts';
import { NEED_NOT_EXIST, OTHER_MACHINE } from '../../claims/lexicon.ts';
import { NO_FILE_BEFORE, SERVICE_HOME, SYSTEM_FOLDERS, TRANSIENT } from '../../claims/path-words.ts';
import type { PathReading } from '../../claims/paths.ts';
import { isPlain, type Reading } from '../../claims/reading.ts';
import type { Document } from '../../memory/document.ts';
import { expandHome } from '../../memory/environment.ts';
import { isInside, isRemovablePath, namesIn } from '../../memory/paths.ts';
import type { Store } from '../../memory/stores/store.ts';
import { NearestNames } from '../../memory/text/nearest.ts';
import { type Context, type Draft, placeOf } from '../check.ts';
import { fixesForGone, readingOutsideLogs } from './contradicted.ts';

const LEAST_LIKENESS = 0.7;

/** Where no history shows that a file was there, the words must leave no doubt that it should be. */
export const mustExist = (reading: Reading): boolean =>
  isPlain(reading) && !NEED_NOT_EXIST.test(`${reading.before} ${reading.after}`);

function isOfAnotherMachine(line: string, { before, after, frame }: Reading, isInHome: boolean): boolean {
  if (/\b(?:ssh|scp|docker|podman|kubectl|adb) /.test(line) || OTHER_MACHINE.test(frame)) return true;
  // "The server config is in ~/…" is about this machine; "on the server" is not.
  const places = `${before} ${after}`.match(/\b(?:on|in|inside|within|into|from|at|under)(?: \S+){1,4}/gi) ?? [];
  return (isInHome ? places : [before, after]).some((place) => OTHER_MACHINE.test(place));
}

/** Judges a `~/` or absolute path that is not on the disk. Most are routes, so the sentence is read last. */
export function goneFromMachine(
  store: Store,
  note: Document,
  claim: PathReading,
  { disk, caveat }: Context<'disk'>,
): Draft | undefined {
  const file = path.resolve(expandHome(claim.name, disk.home));
  const isInHome = isInside(disk.home, file);
  const isOfThisSystem = (): boolean =>
    SYSTEM_FOLDERS.test(claim.name) &&
    !SERVICE_HOME.test(claim.name) &&
    disk.presenceOf(`/${claim.name.split('/')[1]}`) === 'present';
  if (!isInHome && (!isOfThisSystem() || isRemovablePath(file))) return undefined;
  if (TRANSIENT.test(isInHome ? file.slice(disk.home.length) : file)) return undefined;
  const reading = readingOutsideLogs(store, note, claim);
  if (!reading || NO_FILE_BEFORE.test(reading.before)) return undefined;
  if (!mustExist(reading) || isOfAnotherMachine(note.lineText(note.lineAt(claim.start)), reading, isInHome))
    return undefined;
  if (!disk.wasWrittenHere()) {
    caveat('no agent has run in this project here, so paths outside it are not judged');
    return undefined;
  }
  const written = note.slice(claim);
  const message = 'There is no such path on this machine.';
  const folder = written.slice(0, written.replace(/\/$/, '').lastIndexOf('/') + 1);
  const guesses = (): Fix[] =>
    new NearestNames(namesIn(path.dirname(file))).to(path.basename(file), LEAST_LIKENESS).map((name) =>
      retargetFix(note, claim, folder + name, {
        safe: false,
        requires: { file: path.join(path.dirname(file), name) },
      }),
    );
  return {
    ...placeOf(note, claim),
    subject: written,
    message,
    fixes: () => [...fixesForGone(note, claim, { verdict: 'contradicted', message, evidence: [] }), ...guesses()],
  };
}
