#!/usr/bin/env node
// Becomes dist/cli.js. It starts the bundle from V8's code cache, which spares every run the parsing and compiling.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

function start(inputRead) {
  const filename = path.join(__dirname, 'memtend.js');
  // V8 accepts the cache of another build of Node with the same V8, and then runs garbled code. So each has its own name.
  const build = [process.version, process.arch, fs.statSync(process.execPath, { throwIfNoEntry: false })?.size];
  const cacheFile = path.join(__dirname, `memtend-${build.join('-')}.cache`);
  const cachedData = fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined;
  const script = new vm.Script(fs.readFileSync(filename, 'latin1'), { filename, cachedData });

  script.runInThisContext()(require, (name) => import(name), inputRead);

  // A run is too short for early optimising, of code or of patterns, to repay its time, or for a small heap to repay its
  // collections.
  // This comes last, since other flags make V8 reject every code cache, and is kept to the version that it was measured on.
  if (require.main === module && process.versions.node.startsWith('20.')) {
    require('node:v8').setFlagsFromString(
      '--no-turbo-inlining --interrupt-budget=300000 --semi-space-growth-factor=16 --no-regexp-peephole-optimization',
    );
  }

  // The build saves the cache from this.
  module.exports = { script, cacheFile };
}

if (process.argv[2] === 'hook' && process.argv.length === 3) require('./hook-gate.js').gate(start);
else start();
