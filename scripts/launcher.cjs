#!/usr/bin/env node
// Becomes dist/cli.js. It starts each bundle from V8's code cache, which spares every run the parsing and compiling.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

/** People wait for these, so they have a bundle of their own, which is read sooner than the whole program. */
const QUICK_COMMANDS = ['check', 'health', 'hook'];

// V8's flags are kept to the version that they were measured on.
const isTuned = process.versions.node.startsWith('20.');

/** How much a function runs before V8 optimises it. That takes a core from git, and pays only in a long run. */
const BUDGETS = { short: 400_000, long: 100_000 };
let budget = BUDGETS.short;

function setBudget(amount) {
  if (isTuned) require('node:v8').setFlagsFromString(`--interrupt-budget=${amount}`);
}

function tuneForLongRun() {
  budget = BUDGETS.long;
  setBudget(budget);
}

/** A run is too short to repay thorough optimising, a small heap's collections, or compiling each pattern twice. */
function tuneForShortRun() {
  if (!isTuned) return;
  // These come first, since under other flags V8 rejects Node's own code cache.
  for (const name of ['child_process', 'crypto', 'os', 'timers/promises']) require(`node:${name}`);
  // A heap limit from NODE_OPTIONS is in force already, and as a flag would only void our caches.
  require('node:v8').setFlagsFromString('--max-old-space-size=0');
  require('node:v8').setFlagsFromString(
    '--no-turbo-inlining --no-turbo-loop-peeling --semi-space-growth-factor=16 --no-regexp-peephole-optimization --regexp-tier-up-ticks=0',
  );
}

/** V8 accepts the cache of another build of Node with the same V8, and then runs garbled code. So each has its own name. */
function cacheFileOf(name) {
  const build = [process.version, process.arch, fs.statSync(process.execPath, { throwIfNoEntry: false })?.size];
  return path.join(__dirname, `${name}-${build.join('-')}.cache`);
}

function compile(name) {
  const [filename, cacheFile] = [path.join(__dirname, `${name}.js`), cacheFileOf(name)];
  const cachedData = fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined;
  // A cache holds only under the flags that it was made with.
  setBudget(BUDGETS.short);
  const script = new vm.Script(fs.readFileSync(filename, 'utf8'), { filename, cachedData });
  setBudget(budget);
  return script;
}

function loadPackage(name) {
  const loaded = { exports: {} };
  compile(name).runInThisContext()(loaded, loaded.exports, require);
  return loaded.exports;
}

/** An installed package's own `require`. Both `require.resolve` and `node:module` would load the resolver of ES modules. */
function requireOfPackage(name) {
  const folder = module.paths.map((above) => path.join(above, name)).find(fs.existsSync) ?? require.resolve(name);
  return module.constructor.createRequire(path.join(fs.realpathSync.native(folder), 'index.js'));
}

function start(inputRead) {
  tuneForShortRun();
  const program = compile(QUICK_COMMANDS.includes(process.argv[2]) ? 'quick' : 'memtend');
  program.runInThisContext()(require, (name) => import(name), loadPackage, requireOfPackage, inputRead, tuneForLongRun);
}

// The build makes the bundles and their caches with these.
module.exports = { QUICK_COMMANDS, tuneForShortRun, tuneForLongRun, cacheFileOf, compile };

// The plugin's hook requires this file, and names it as the program.
if (require.main === module || process.argv[1] === __filename) {
  if (process.argv[2] === 'hook' && process.argv.length === 3) require('./hook-gate.js').gate(start);
  else start();
}
