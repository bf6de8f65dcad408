// node scripts/soak.mjs [STEPS [FIRST_SEED]]: random fixes, outside edits, kills and undos, which must lose nothing.
// It works in TMPDIR, and is several times faster if that is in memory.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const root = path.resolve(import.meta.dirname, '..');
const outfile = path.join(root, 'node_modules/.cache/soak.mjs');
const [steps = 100_000, firstSeed = 1] = process.argv.slice(2).map(Number);

await build({
  entryPoints: [path.join(root, 'test/support/soak.ts')],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
});
const { soak } = await import(pathToFileURL(outfile).href);
console.table(await soak(steps, firstSeed));
console.log(`Nothing was lost in ${steps.toLocaleString('en')} steps.`);
