import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { afterAll } from 'vitest';

// Every test passes its own home as a value. This one only makes sure that a slip could not reach the real one.
const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memtend-test-')));
for (const name of ['HOME', 'CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'XDG_STATE_HOME', 'MEMTEND_MANAGED_DIR', 'TMPDIR'])
  process.env[name] = scratch;
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

fc.configureGlobal({ seed: 20261225 });
