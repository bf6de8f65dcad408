import path from 'node:path';
import { type Environment, expandHome } from '../memory/environment.ts';
import { readObjectIfAny } from '../memory/files.ts';
import { ancestorsOf, isFile, isInside, isNetworkPath, realPath, toPosix } from '../memory/paths.ts';

const STORE_FOLDER = /[/.-]memor(?:y|ies)(?:-bank|-local)?\//;
const STORE_MARKS = ['MEMORY.md', '_context.md'];

function configuredStores(env: Environment, folders: readonly string[]): string[] {
  const resolve = (base: string, written: unknown): string[] =>
    typeof written === 'string' && written !== '' ? [realPath(path.resolve(base, expandHome(written, env.home)))] : [];
  return [env.userConfigFile, ...folders.map((folder) => path.join(folder, 'memtend.json'))]
    .flatMap((file) => [readObjectIfAny(file)?.stores].flat().flatMap((store) => resolve(path.dirname(file), store)))
    .concat(resolve(env.cwd, env.variables.MEMENTO_VAULT_ROOT));
}

/** A quick test that most files fail and every store's notes pass. It loads no agent, since a hook runs it on every file. */
export function mayBeNote(file: string, env: Environment): boolean {
  if (!/\.(?:md|markdown)$/i.test(file) || isNetworkPath(file)) return false;
  const real = realPath(file);
  const folders = ancestorsOf(path.dirname(real));
  return (
    [file, real].some((name) => STORE_FOLDER.test(toPosix(name))) ||
    folders.some((folder) => STORE_MARKS.some((mark) => isFile(path.join(folder, mark)))) ||
    configuredStores(env, folders).some((store) => isInside(store, real))
  );
}
