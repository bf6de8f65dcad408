import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import readline from 'node:readline';
import { expect, test } from 'vitest';
import { snapshot } from '../support/home.ts';
import { offer, studio } from '../support/review.ts';

const CLI = path.resolve(import.meta.dirname, '../../dist/cli.js');

test('an agent reviews, proposes and checks over stdio, and edits nothing', async () => {
  const home = studio();
  const before = snapshot(home.path);
  const server = spawn(process.execPath, [CLI, 'mcp'], { cwd: home.project, env: home.variables });
  const replies = readline.createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  async function ask(method, params) {
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`);
    return JSON.parse((await replies.next()).value).result;
  }
  async function call(name, given = {}) {
    const { content, isError } = await ask('tools/call', { name, arguments: given });
    return `${isError ? 'error' : 'ok'}: ${content[0].text}`;
  }
  try {
    await ask('initialize', {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 't', version: '1' },
    });
    expect((await ask('tools/list')).tools.map(({ name }) => name)).toEqual(['check', 'review', 'propose']);
    expect(await call('review', { inline: true })).toMatch(/^ok: [\s\S]*Mugs are trimmed/);
    expect(await call('propose', { proposals: [{}, offer(home)] })).toMatch(
      /^error: Refused proposal 1.*\nKept 1 of 2/,
    );
    expect(await call('check')).toMatch(/^ok: .*a\.md:1: warning proposal/);
  } finally {
    server.stdin.end();
  }
  expect([await once(server, 'exit'), snapshot(home.path)]).toEqual([[0, null], before]);
});
