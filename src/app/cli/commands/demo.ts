import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createEnvironment } from '../../../memory/environment.ts';
import { realPath } from '../../../memory/paths.ts';
import { buildDemoHome } from '../../demo/build-home.ts';
import { type Call, remark } from '../host.ts';
import { cleanup } from './cleanup.ts';

export async function demo(call: Call): Promise<number> {
  const home = realPath(fs.mkdtempSync(path.join(os.tmpdir(), 'memtend-demo-')));
  const removeHome = (): void => fs.rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  // A signal on the screen ends the process without coming back here.
  process.once('exit', removeHome);
  try {
    const machine = await buildDemoHome(home, call.host.machine, call.env.today);
    const exitCode = await cleanup({
      ...call,
      env: createEnvironment(machine, call.env.today),
      flags: { ...call.flags, ...(call.flags.output && { output: path.resolve(call.env.cwd, call.flags.output) }) },
    });
    remark(call.host, 'That was a sample. It is gone now, with nothing to undo. Run "memtend" to see your own memory.');
    // The sample's errors are the point of it.
    return exitCode === 1 ? 0 : exitCode;
  } finally {
    process.off('exit', removeHome);
    removeHome();
  }
}
