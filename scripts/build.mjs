// Bundles src into dist. Everything but the Markdown parser's native binary goes in.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import v8 from 'node:v8';
import { build } from 'esbuild';
import launcher from './launcher.cjs';

const root = path.resolve(import.meta.dirname, '..');
const dist = path.join(root, 'dist');

/** The source requires these only when it needs them. Each gets a file of its own, so that other runs need not read it. */
const LAZY_PACKAGES = [
  'fast-glob',
  'micromatch',
  'json5',
  'yaml',
  'smol-toml',
  'semver',
  'unbash',
  '@secretlint/secretlint-rule-preset-recommend',
];

const PROGRAMS = ['memtend', 'quick'];

const plugin = (name, setup) => ({ name, setup });

const lazyPackages = plugin('lazy-packages', (bundler) => {
  bundler.onResolve({ filter: new RegExp(`^(?:${LAZY_PACKAGES.join('|')})$`) }, ({ path: name }) => ({
    path: name,
    namespace: 'lazy',
  }));
  bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path: name }) => ({
    contents: `module.exports = loadPackage('${name}');`,
  }));
});

const lazyMcp = plugin('lazy-mcp', (bundler) =>
  bundler.onResolve({ filter: /mcp\/sdk\.ts$/ }, () => ({ path: './mcp-sdk.js', external: true })),
);

/** Ink must be an ES module, and a cached script can import one only through its launcher. */
const lazyInk = plugin('lazy-ink', (bundler) =>
  bundler.onLoad({ filter: /load-ink\.ts$/ }, () => ({
    contents: "export const loadInk = () => importModule('./ink.mjs');",
  })),
);

const onlyQuickCommands = plugin('only-quick-commands', (bundler) =>
  bundler.onLoad({ filter: /cli[\\/]commands[\\/]\w+\.ts$/ }, ({ path: file }) => {
    const name = path.basename(file, '.ts');
    return launcher.QUICK_COMMANDS.includes(name) ? undefined : { contents: `export const ${name} = undefined;` };
  }),
);

/** For each file that imports one of these, esbuild would copy all that it exports. */
const sharedBuiltins = plugin('shared-builtins', (bundler) => {
  bundler.onResolve({ filter: /^node:(?:fs|os|path)$/ }, ({ path: name, importer }) =>
    importer.startsWith(path.join(root, 'src')) ? { path: name, namespace: 'builtin' } : undefined,
  );
  bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path: name }) => ({
    contents: `export default require('${name}');`,
  }));
});

/** Ink imports React's developer tools, which are not installed. */
const withoutDevtools = plugin('without-devtools', (bundler) =>
  bundler.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' })),
);

/** Bundled, satteri loads in a tenth of the time. Its loader must still find the binary beside the installed package. */
const nativeLoader = plugin('native-loader', (bundler) =>
  bundler.onLoad({ filter: /satteri[\\/]index\.js$/ }, ({ path: file }) => {
    const source = fs.readFileSync(file, 'utf8');
    const own =
      /^import \{ createRequire \} from 'module'\r?\nconst require = createRequire\(import\.meta\.url\)\r?\nconst __dirname = .*/m;
    if (!own.test(source)) throw new Error(`${file} has changed its way of loading the binary`);
    return { contents: source.replace(own, "const require = requireOfPackage('satteri')") };
  }),
);

/** The licences of the bundled packages ask to travel with their code. */
function writeLicences(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(root, folder, 'package.json'), 'utf8'));
    const file = fs.readdirSync(path.join(root, folder)).find((one) => /^licen[cs]e/i.test(one));
    return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(path.join(root, folder, file), 'utf8').trim() : ''}\n`;
  });
  fs.writeFileSync(path.join(dist, 'LICENSES.txt'), notices.join('\n---\n\n'));
}

/** Compiles every function ahead. V8 takes a cache only under the flags that it was made with, which are the launcher's. */
function writeCodeCaches() {
  const { tuneForShortRun, cacheFileOf, compile } = createRequire(import.meta.url)(path.join(dist, 'cli.js'));
  tuneForShortRun();
  for (const name of [...PROGRAMS, ...LAZY_PACKAGES]) {
    v8.setFlagsFromString('--no-lazy');
    const script = compile(name);
    v8.setFlagsFromString('--lazy');
    fs.writeFileSync(cacheFileOf(name), script.createCachedData());
  }
}

const bundle = (options) =>
  build({
    absWorkingDir: root,
    outdir: dist,
    bundle: true,
    platform: 'node',
    target: 'node20',
    minify: !process.argv.includes('--readable'),
    metafile: true,
    legalComments: 'none',
    logLevel: 'warning',
    ...options,
  });

const bundleProgram = (name, ...plugins) =>
  bundle({
    entryPoints: { [name]: 'src/app/main.ts' },
    format: 'cjs',
    supported: { 'dynamic-import': false },
    banner: {
      js: "(function(require,importModule,loadPackage,requireOfPackage,inputRead,tuneForLongRun){'use strict';",
    },
    footer: { js: '})' },
    plugins: [nativeLoader, sharedBuiltins, lazyPackages, ...plugins],
  });

fs.rmSync(dist, { recursive: true, force: true });
const results = await Promise.all([
  bundleProgram('memtend', lazyMcp, lazyInk),
  bundleProgram('quick', onlyQuickCommands),
  bundle({ entryPoints: { 'hook-gate': 'src/app/hook/gate.ts', 'mcp-sdk': 'src/app/mcp/sdk.ts' }, format: 'cjs' }),
  bundle({
    entryPoints: { ink: 'src/app/screen/components/draw.tsx' },
    format: 'esm',
    outExtension: { '.js': '.mjs' },
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
    plugins: [withoutDevtools],
  }),
  bundle({
    entryPoints: Object.fromEntries(LAZY_PACKAGES.map((name) => [name, name])),
    format: 'cjs',
    banner: { js: '(function(module,exports,require){' },
    footer: { js: '})' },
  }),
]);

// esbuild leaves regular expressions and raw strings as they are written, and plain ASCII is read sooner.
for (const program of PROGRAMS.map((name) => path.join(dist, `${name}.js`))) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  fs.writeFileSync(program, fs.readFileSync(program, 'utf8').replace(/[^\0-\x7f]/g, escaped));
}
fs.copyFileSync(path.join(root, 'scripts/launcher.cjs'), path.join(dist, 'cli.js'));
fs.chmodSync(path.join(dist, 'cli.js'), 0o755);
// Node starts a CommonJS entry point sooner than a module.
fs.writeFileSync(path.join(dist, 'package.json'), '{ "type": "commonjs" }\n');
writeLicences(results);
writeCodeCaches();
