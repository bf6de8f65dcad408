import path from 'node:path';
import { expect, test } from 'vitest';
import { called, Home, ran, write } from '../support/home.ts';

const timestamp = '2026-06-13T12:00:00Z';
const jsonLines = (records) => records.map((record) => `${JSON.stringify({ timestamp, ...record })}\n`).join('');

/** Each agent's sessions in brief, with the store that they go to. */
async function sessionsIn(home) {
  const workspace = await home.workspace();
  const byStore = workspace.locations.map(async (location) =>
    (await workspace.historiesOf(location)).map(({ agent, activity: { prompts, commands }, instructionFile }) => ({
      agent,
      into: path.relative(home.path, location.holdsInstructions ? instructionFile.path : location.path),
      prompts: prompts.map(({ text }) => text),
      commands: [...commands].map(([line, { worked, failures }]) => [line, worked.size, failures]),
    })),
  );
  return (await Promise.all(byStore)).flat().filter(({ prompts, commands }) => prompts.length + commands.length > 0);
}

test('Claude Code runs commands in Bash and in PowerShell', async () => {
  const home = new Home({ sessions: [[ran('make fire'), called('PowerShell', { command: '.\\fire.ps1' }, true)]] });
  expect(await sessionsIn(home)).toMatchObject([
    {
      commands: [
        ['make fire', 1, 0],
        ['.\\fire.ps1', 0, 1],
      ],
    },
  ]);
});

test('Codex’s sessions in this project go to an AGENTS.md that need not exist yet', async () => {
  const home = new Home({ repo: {} });
  const item = (payload) => ({ type: 'response_item', payload });
  const said = (text) => item({ type: 'message', role: 'user', content: [{ type: 'input_text', text }] });
  const run = (id, name, input, output) => [
    item({ type: 'function_call', call_id: id, name, arguments: JSON.stringify(input) }),
    item({ type: 'function_call_output', call_id: id, output }),
  ];
  const rollout = (meta, records) => jsonLines([{ type: 'session_meta', payload: meta }, ...records]);
  write(path.join(home.path, '.codex/sessions/2026/06/13'), {
    'rollout-a.jsonl': rollout({ cwd: path.join(home.project, 'oven') }, [
      said('# AGENTS.md instructions\nAlways be brief.'),
      said('<environment_context>Never mind.</environment_context>'),
      said('Always weigh the clay.'),
      { type: 'event_msg', payload: { type: 'user_message', message: 'Always weigh the clay.' } },
      ...run('1', 'exec_command', { cmd: 'make fire' }, 'Wall time: 1 seconds\nProcess exited with code 0\nOutput:'),
      ...run('2', 'shell', { command: ['bash', '-lc', 'make glaze'] }, '{"output":"","metadata":{"exit_code":2}}'),
    ]),
    'rollout-b.jsonl': rollout({ cwd: path.join(home.path, 'dev/other') }, [said('Never fire twice.')]),
    'rollout-c.jsonl': rollout({ cwd: home.project, source: { subagent: 'review' } }, [said('Never edit.')]),
  });
  expect(await sessionsIn(home)).toEqual([
    {
      agent: 'Codex',
      into: 'dev/kiln/AGENTS.md',
      prompts: ['Always weigh the clay.'],
      commands: [
        ['make fire', 1, 0],
        ['make glaze', 0, 1],
      ],
    },
  ]);
});

test.each([
  [{}, 'dev/kiln/GEMINI.md'],
  [{ 'memory/MEMORY.md': '' }, '.gemini/tmp/kiln/memory'],
])('Gemini CLI’s sessions, beside %j, go to %s', async (memory, into) => {
  const home = new Home({ repo: {} });
  const call = (id, command, status, output) => ({
    id,
    name: 'run_shell_command',
    args: { command },
    status,
    result: [{ output }],
  });
  const fired = call('a', 'make fire', 'success', 'Output: hot');
  const chat = jsonLines([
    { id: '1', type: 'user', content: [{ text: 'Always weigh the clay.' }] },
    { id: '2', type: 'user', content: '/memory show' },
    { id: '3', type: 'gemini', toolCalls: [fired] },
    { id: '3', type: 'gemini', toolCalls: [fired, call('b', 'make glaze', 'success', 'Exit Code: 2')] },
  ]);
  write(path.join(home.path, '.gemini/tmp/kiln'), {
    ...memory,
    '.project_root': home.project,
    'chats/session-a.jsonl': chat,
  });
  expect(await sessionsIn(home)).toEqual([
    {
      agent: 'Gemini CLI',
      into,
      prompts: ['Always weigh the clay.'],
      commands: [
        ['make fire', 1, 0],
        ['make glaze', 0, 1],
      ],
    },
  ]);
});
