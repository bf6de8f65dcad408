import path from 'node:path';
import { createEnvironment } from '../../../memory/environment.ts';
import { buildDemoHome } from '../../demo/build-home.ts';
import { type Call, remark } from '../host.ts';
import { cleanup } from './cleanup.ts';

export async function demo(call: Call): Promise<number> {
  const machine = buildDemoHome(call.host.machine, call.env.today);
  const exitCode = await cleanup({
    ...call,
    env: createEnvironment(machine, call.env.today),
    flags: { ...call.flags, ...(call.flags.output && { output: path.resolve(call.env.cwd, call.flags.output) }) },
  });
  remark(call.host, `That was a sample, and "~" stood for ${machine.home}. Run "memtend" to see your own memory.`);
  // The sample's errors are the point of it.
  return exitCode === 1 ? 0 : exitCode;
}
