// Bundles src into dist. Everything but the Markdown parser's native binary goes in, and Ink gets a chunk of its own.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

const root = path.resolve(import.meta.dirname, '..');
const dist = path.join(root, 'dist');

/** Ink imports React's developer tools, which are not installed. */
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path: name }) => ({ path: name, namespace: 'absent' }));
    bundler.onLoad({ filter: /./, namespace: 'absent' }, () => ({ contents: 'export default {};' }));
  },
};

/** Bundled, satteri loads in a tenth of the time. Its loader must still find the binary beside the installed package. */
const nativeLoader = {
  name: 'native-loader',
  setup(bundler) {
    bundler.onLoad({ filter: /satteri[\\/]index\.js$/ }, ({ path: file }) => {
      const source = fs.readFileSync(file, 'utf8');
      const own = 'const require = createRequire(import.meta.url)';
      if (!source.includes(own)) throw new Error(`${file} has changed its way of loading the binary`);
      return {
        contents: source.replace(
          own,
          "const require = createRequire(createRequire(import.meta.url).resolve('satteri'))",
        ),
      };
    });
  },
};

/** The source requires these only when it needs them. Each gets a file of its own, so that other runs need not parse it. */
const LAZY_PACKAGES = ['fast-glob', 'micromatch', 'gray-matter'];

const lazyPackages = {
  name: 'lazy-packages',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(?:${LAZY_PACKAGES.join('|')})$`) }, ({ path: name, kind }) =>
      kind === 'require-call' ? { path: `./${name}.cjs`, external: true } : undefined,
    );
  },
};

/** The licences of the bundled packages ask to travel with their code. */
function notices(inputs) {
  const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(path.join(root, folder, 'package.json'), 'utf8'));
    const file = fs.readdirSync(path.join(root, folder)).find((one) => /^licen[cs]e/i.test(one));
    return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(path.join(root, folder, file), 'utf8').trim() : ''}\n`;
  });
}

fs.rmSync(dist, { recursive: true, force: true });
const common = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  platform: 'node',
  target: 'node20',
  minify: !process.argv.includes('--readable'),
  metafile: true,
  legalComments: 'none',
  logLevel: 'warning',
};
const packages = await build({
  ...common,
  entryPoints: Object.fromEntries(LAZY_PACKAGES.map((name) => [name, name])),
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
});
const program = await build({
  ...common,
  entryPoints: { cli: 'src/app/main.ts' },
  splitting: true,
  format: 'esm',
  define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
  banner: { js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);" },
  plugins: [withoutDevtools, nativeLoader, lazyPackages],
});
fs.writeFileSync(
  path.join(dist, 'LICENSES.txt'),
  notices(Object.keys({ ...program.metafile.inputs, ...packages.metafile.inputs })).join('\n---\n\n'),
);
fs.chmodSync(path.join(dist, 'cli.js'), 0o755);
