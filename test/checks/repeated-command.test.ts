import { expect, test } from 'vitest';
import { isPlainCommand } from '../../src/checks/suggestions/credentials.ts';
import { checkExample, checkTable } from '../support/check-table.ts';
import { ran, times } from '../support/home.ts';

const thrice = (make) => times(3, () => [make()]);
const SEED = 'make seed KILN=big';

checkExample('repeated-command', (text) => ({ sessions: thrice(() => ran(text.trim())) }));

checkTable('repeated-command', {
  'through cd, && and pipes': {
    sessions: [SEED, `cd /x && time ${SEED}`, `git pull && ${SEED} 2>&1 | tail -3`].map((command) => [ran(command)]),
    finds: ['commands.md'],
    safe: false,
    fixed: {
      'commands.md': expect.stringMatching(/^---\nname: Commands\n[\s\S]*- Often run: `make seed KILN=big`\n$/),
      'MEMORY.md': expect.stringContaining('(commands.md)'),
    },
  },
  'two sessions': { sessions: times(2, () => times(5, () => ran(SEED)).flat()), finds: [] },
  'looking around': { sessions: thrice(() => ran('git -C x status && ls -la | grep x')), finds: [] },
  failures: { sessions: thrice(() => ran(SEED, true)), finds: [] },
  'a credential': { sessions: thrice(() => ran('./ship --password hunter')), finds: [] },
  'one that is known': { rules: `Seed with \`${SEED}\`.\n`, sessions: thrice(() => ran(SEED)), finds: [] },
  'a folder that could be a token': {
    sessions: thrice(() => ran(`cd Qz7mK2pX9v && ${SEED}`)),
    finds: ['commands.md'],
    fixed: { 'commands.md': expect.stringContaining('- Often run: `make') },
  },
  PowerShell: {
    sessions: thrice(() =>
      ran(
        'Set-Location tools\\Seed; $env:CI = "1"; & .\\seed.ps1 -Configuration Release `\n -Verbose | Select-Object -Last 5',
      ),
    ),
    finds: ['commands.md'],
    fixed: {
      'commands.md': expect.stringContaining('in `tools\\Seed`: `.\\seed.ps1 -Configuration Release -Verbose`\n'),
    },
  },
  'a program and a folder on a drive': {
    sessions: thrice(() => ran('cd C:\\dev\\kiln; & "C:\\Program Files\\Pyro\\pyro.exe" build')),
    finds: ['commands.md'],
    fixed: { 'commands.md': expect.stringContaining('Often run: `& "C:\\Program Files\\Pyro\\pyro.exe" build`') },
  },
  'looking around in PowerShell': { sessions: thrice(() => ran('Get-ChildItem C:\\dev; git.exe status')), finds: [] },
  forks: {
    sessions: ((records) => times(3, () => records))(
      ran(SEED).map((record, at) => ({ ...record, uuid: `same-${at}` })),
    ),
    finds: [],
  },
  'before the window': {
    sessions: thrice(() => ran(SEED).map((record) => ({ ...record, timestamp: '2026-06-01T12:00:00Z' }))),
    finds: [],
  },
});

test.each([
  'npm run test:e2e -- --workers 4',
  'pnpm --filter @kiln/web storybook',
  'cargo test -p kiln-core --features glaze',
  'go test -race ./...',
  'python -m uvicorn',
  'uv run pytest tests/unit -k cooling',
  'RUST_LOG=debug NODE_ENV=production ./scripts/fire.sh staging',
  'docker compose -f compose.dev.yml up -d mailhog',
  'python3 manage.py makemigrations',
  'dotnet run --project tools/Seed',
  'curl http://localhost:8080/health',
  'DB_PW=$DB_PW ./ship --token $SHIP_TOKEN --key ./keys/dev.pem',
])('%s holds no credential', (line) => {
  expect(isPlainCommand(line.split(' '))).toBe(true);
});

test.each([
  'redis-cli -a %',
  'docker login -u ci -p % registry.invalid',
  'DB_PW=% make seed',
  'make seed ANYTHING=%',
  './ship --key %',
  './ship --unheard-of=%',
  'mysql -uroot -p%',
  'htpasswd -b .htpasswd ann %',
  './open-vault.sh %',
  'npm run add-user ann %',
  'cargo login %',
  'cargo run -- -p %',
  'node seed.js %',
  'yarn seed %',
  'curl -u ann:% https://kiln.invalid',
  'psql postgres://ann:%@db/kiln',
  'curl https://kiln.invalid/?k=%',
])('%s is never suggested', (line) => {
  for (const password of [
    'swordfish',
    'hunter2',
    'Qz7mK2pX9vLw4Rt',
    'blue-horse-42',
    'Winter!',
    '482913',
    'aB3d/E6gH+9j',
  ])
    expect(isPlainCommand(line.replace('%', password).split(' ')), password).toBe(false);
});
