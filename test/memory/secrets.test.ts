// Every credential here is made up. «…» marks what must be hidden.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSecrets, MASK, withoutSecrets } from '../../src/memory/text/secrets.ts';

const random = (length) => 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7'.repeat(6).slice(0, length);
const pem = (edge, kind = '') => `-----${edge} ${kind}${'PRIVATE'} KEY-----`;
const KEY = random(64);

test.each([
  'password: `«Gr4pe,vine9!q»`, then log in',
  'password: «Gr4pe,vine9!q».',
  'password: «Gr4pe;vine|9{q» (old)',
  'password: «Gr4pevine Tw1g9!» on db01',
  'password = "«grape vine 9 twig»" # ask',
  "passphrase: '«grape vine twig leaf»'",
  '{"password": "«Gr4\\"pevine»", "user": "ann"}',
  '["DB_PASSWORD=«Gr4pevine»","HOST=db"]',
  'Server=db;Password=«Gr4pevine»;Database=kiln2',
  '`PGPASSWORD=«Gr4pevine» psql`',
  '**Password:** «Gr4pevine»',
  '| admin | password: «Gr4pevine» | ok |',
  'password: "«Gr4pevine»',
  'user=ann pass=«Gr4pevine» retries=3',
  'DB_PW=«Gr4pevine» make seed',
  `pass: «${random(16)}»`,
  'postgres://app:«Gr4@pe@vine»@db.invalid/app?from=a@b',
  'amqp://app:«Gr4/pe,vine»@mq.invalid',
  'smtp://ann@kiln.invalid:«Gr4pevine»@mail.invalid',
  'redis-cli -h cache -a «Gr4pevine» ping',
  "docker login -u ci -p '«Gr4pe vine»' registry.invalid",
  'curl -u ann:«Gr4pevine» https://kiln.invalid',
  `https://kiln.invalid/?token=1&api_key=«${random(20)}»&page=2`,
  `token: "see password=«Gr4pevine» there"`,
  `API_KEY=«${random(150)}${random(150)}»`,
  `signing key: «${random(20)}»`,
  `aws_secret_access_key = «${random(20)}/${random(19)}»`,
  `Bearer «${random(30)}»`,
  `${pem('BEGIN')} «${KEY} ${KEY} aB3d» ${pem('END')} is the key`,
  `"${pem('BEGIN')}\\n«${KEY}\\n${KEY}\\naB==»\\n${pem('END')}\\n"`,
  `> ${pem('BEGIN', 'RSA ')}\r\n> Proc-Type: 4,ENCRYPTED\r\n>\r\n> «${KEY}»\r\n«> aB3d»\r\n> ${pem('END', 'RSA ')}`,
  `${pem('BEGIN')}\n«${KEY}»\n«${KEY}»\n\nDone\n`,
])('%s', (marked) => {
  const masked = marked.replace(/«[^»]*»/g, MASK);
  expect(withoutSecrets(marked.replace(/[«»]/g, ''))).toBe(masked);
  expect(findSecrets(masked)).toEqual([]);
});

test.each([
  'Last run: pass=212 fail=0',
  'Second pass: v2-rewrite-of-tables',
  'bypass=cache2disk',
  'reset_token: Digest::SHA256.hexdigest(token)',
  'password = hash_v2(input)',
  'Password: argon2id-hashed',
  'password: "must be 12 or more characters"',
  'password: `op read op://kiln/db2`',
  'password: $DB2_PASSWORD',
  'token: `gh auth token`',
  'PWD=/srv/kiln2/app',
  'http://localhost:5173/@vite/client and http://localhost:PORT/@fs',
  'ssh://git@host.invalid:org/repo@v1',
  'docker://node:20-alpine@sha256:abc',
  'xoxb-the-bot-token-goes-here',
  'account_id = 123456789012',
  `ghp_${'x'.repeat(36)}`,
])('spares %s', (text) => {
  expect(findSecrets(text)).toEqual([]);
});

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MIXED = `${LETTERS}0123456789`;

test.each([
  ['ghp_', 36, MIXED],
  ['github_pat_', 82, MIXED],
  ['glpat-', 20, MIXED],
  ['dckr_pat_', 27, `${MIXED}_-`],
  ['AKIA', 16, MIXED.slice(26)],
  ['hf_', 34, LETTERS],
  ['npm_', 36, MIXED],
  ['gsk_', 52, MIXED],
  ['shpat_', 32, MIXED],
  ['dapi', 32, '0123456789abcdef'],
  ['hvs.', 95, MIXED],
  ['glc_', 60, `${MIXED}+/`],
  ['xoxb-1234567890-', 24, MIXED],
  ['https://hooks.slack.com/services/T01AB/B02CD/', 24, MIXED],
  ['sk-ant-oat01-', 40, MIXED],
  ['sk_live_', 24, MIXED],
  ['AIza', 35, MIXED],
])('the quick look lets every %s token through', (prefix, length, alphabet) => {
  const body = fc.noBias(fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length }));
  fc.assert(
    fc.property(body, (rest) => withoutSecrets(`see ${prefix}${rest} here`) === `see ${MASK} here`),
    { seed: 1, numRuns: 50 },
  );
});

test('a web token is a secret unless it is for the anonymous role', () => {
  const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const tokenFor = (role) =>
    `${part({ alg: 'HS256' })}.${part({ iss: 'kiln', role })}.${part('a signature of kq7Zx9')}`;
  expect(['anon', 'service_role'].map((role) => findSecrets(`Key: ${tokenFor(role)}`).length)).toEqual([0, 1]);
});

test.each([
  ['mysqlbinlog', '-p'],
  ['sshpass', '-p '],
  ['docker login', '-p '],
  ['redis-cli', '-a '],
  ['sqlcmd', '-P '],
  ['curl', '-u ada:'],
  ['curl', '--user ada:'],
  ['kiln', '--pass '],
])('a password far from its program is found: %s %s', (program, flag) => {
  const text = `${program} ${'some words '.repeat(10)}${flag}Zq8rLw2xV7`;
  expect(findSecrets(text).map(({ start, end }) => text.slice(start, end))).toEqual(['Zq8rLw2xV7']);
});

test('a token is found wherever it stands, after however many words', () => {
  const token = `ghp_${random(36)}`;
  for (const length of [0, 19_970, 20_000].flatMap((base) => Array.from({ length: 45 }, (_, at) => base + at))) {
    const before = `${'abcdefghijklmnopqrs '.repeat(1100).slice(0, length)} `;
    expect(findSecrets(before + token)).toMatchObject([{ start: before.length, end: before.length + token.length }]);
  }
});
