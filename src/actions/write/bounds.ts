import path from 'node:path';
import { unique } from '../../memory/collections.ts';
import { isInside, realPath } from '../../memory/paths.ts';
import { workTreeOf } from '../../memory/repository.ts';
import type { StoreLocation } from '../../memory/stores/store.ts';
import type { Patch } from '../edit.ts';

export interface StorePatch {
  readonly store: StoreLocation;
  readonly patch: Patch;
}

/** For a file that a fix names: the folders of the repository that supplies it, if one does. */
function boundaryOfReached(
  { path: own, project, boundary }: StoreLocation,
  file: string,
): readonly string[] | undefined {
  if (boundary?.some((folder) => isInside(folder, file))) return boundary;
  const root = project !== undefined && isInside(project, file) ? project : workTreeOf(path.dirname(file));
  // What holds the user's own store is their home, whose links are their own.
  return root === undefined || (!boundary && own !== root && isInside(root, own)) ? undefined : [root];
}

/** Why a patch may not be written, if it leads out of where the user has agreed to. */
export function whyOutOfBounds({ store, patch }: StorePatch): string | undefined {
  for (const file of unique(patch.edits.map((edit) => path.resolve(edit.file)))) {
    const isReached = patch.reaches?.some((reached) => isInside(reached, file));
    if (!isReached && !isInside(store.path, file))
      return `${file}: it is outside the store, so memtend will not write it.`;
    const boundary = isReached ? boundaryOfReached(store, file) : store.boundary;
    const real = realPath(file);
    if (boundary && (!boundary.some((folder) => isInside(folder, real)) || real.split(path.sep).includes('.git')))
      return `${file}: the repository leads to ${real}, outside its working tree. To allow the write, name that folder on the command line.`;
  }
  return undefined;
}
