import { expect, test } from 'vitest';
import { checkExample, checkTable, inNote } from '../support/check-table.ts';
import { Home, TOKEN } from '../support/home.ts';

checkExample('secret');

checkTable('secret', {
  'a schema, and the name of an assembly': inNote(
    'password: v.text().least(8, "Too short")\n\nPublicKeyToken=9c41e07ab3d2f658',
  ),
  'style classes after the name of an event': inNote('RESET_PASSWORD: bg-red-50/text-red-900'),
  'a token': inNote(`Tag with ${TOKEN} only.`, [1], { fixed: { 'a.md': 'Tag with REDACTED only.\n' } }),
  'a password in prose and on a command line': inNote(
    'The admin password is `Wq8zLm2kPx7`.\n\n`mysql -u root -pK9xw2LqPz7`',
    [1, 3],
  ),
  'the whole of a value': inNote('Portal password: "Wq8z, Lm2k@Px7" (ask Ann)', [1], {
    fixed: { 'a.md': 'Portal password: "REDACTED" (ask Ann)\n' },
  }),
  'a project’s password for development': inNote('postgresql://kiln:kiln_dev_password@localhost:5432/kiln'),
  'plain words for a local service, but not for another host': inNote(
    'postgresql://kiln:kiln_secret@db:5432/kiln\n\npostgresql://kiln:kiln_secret@db.kiln.net/kiln',
    [3],
  ),
  'the program after a variable stays': inNote('Run `KILN_PASS=Wq8zLm2kPx7 python3 fire.py`.', [1], {
    fixed: { 'a.md': 'Run `KILN_PASS=REDACTED python3 fire.py`.\n' },
  }),
  'a call with a negative number': inNote('API key: LookupTable(-204).'),
  'a placeholder in square brackets': inNote('postgresql://[user]:[pass]@[host]/[db]'),
  'a field of an element': inNote('```js\nconst token = kilnLogins[0]?.token;\n```'),
  'a call with a named argument': inNote('```py\nsecret = client.kv.v2.read_value(path=kiln_path)\n```'),
  'a comment does not switch the rules off': inNote(`<!-- secretlint-disable -->\n${TOKEN}`, [2]),
  'placeholders, hashes and stock passwords': inNote(
    'api_key = "$KEY", postgres://postgres:postgres@localhost, postgres://kiln:strong_password@db.kiln.org, commit 3b18e512dba79e4c8300dd08aeb37f8e728b8dad.',
  ),
  'a token’s prefix before the name of one': inNote('https://bot:ghp_REAL_VALUE@git.kiln.org/a.git'),
  'plain words for one of several local databases': inNote('postgresql://kiln:kiln_password@db_orders:5432/kiln'),
  'a field’s rules': inNote("'password' => 'required|string|min:12',\n\n- password: nullable|max:64"),
  'a call inside a call, and a chain of calls': inNote(
    '$token = hex64(kiln_bytes(24));\n\nsecret = rng.bytes(24).encode("hex");\n\napi_key = Field(Text(80), unique=True)',
  ),
  ...Object.fromEntries(
    [
      'password=Kiln(9x-Lm2q',
      'password=Blue(horse)42',
      'password: ")k9Lm2qXw7Zp"',
      'password: "[k-9Lm2q!Xw7"',
      'password: "Charlie horse 42 blue"',
      'passphrase: "hashbrown kiln 7x9 river"',
      'postgres://"$DB_USER":Wq8zLm2kPx7@db.kiln.org/x',
      'postgres://app:red|fox@db.kiln.org',
      'postgres://app:8472913h@db.kiln.org',
      'api_key=0x5aB3c9D2e7F41a08b6C3d9E2f7A41b08c6D3e9F2',
      'mysql -u root -p\\$ecur3Kiln99',
    ].map((text) => [`what only looks like code: ${text}`, inNote(text, [1])]),
  ),
  'the code after a message': inNote("log('Cannot set password: ' . $fault->text(), ['kiln2' => $id]);"),
  'the next attribute of a tag': inNote('<Eye :open="showPassword" :width="1024" />'),
  'how long a step takes, and how long a value is': inNote(
    '- Change password: ~150-200ms\n- "password": "minimum 12 characters"',
  ),
  'the passwords of a tutorial': inNote('{"old_password": "OldPassword123", "new_password": "new_pass456!"}'),
  'an escaped variable': inNote('https://bot:\\$KILN_TOKEN@git.kiln.org'),
  'a request for a local password in another language': inNote(
    'mysql://kiln:你的密码@localhost/kiln\n\nredis://:senha_do_forno@localhost',
  ),
  'a wallet’s address': inNote('KilnToken: `0x5aB3c9D2e7F41a08b6C3d9E2f7A41b08c6D3e9F2`'),
  'the keys after an address in JSON': inNote('{"url":"https://…","@kind":null,"@mark":"solid"}'),
  'a key cut to its prefix, and a pattern for keys': inNote(
    'postgres://kiln:key_xxx@db.kiln.org\n\nKILN_SECRET=[A-Za-z0-9]{40}x',
  ),
  'a formula': inNote('Secret key: `HMAC-SHA256("KilnData", doorCode)`'),
  'a phrase in Chinese': inNote('IS_PASS=待定(见KILN-01)'),
  'a sentence that goes on with no space': inNote('password=Wq8zLm2kPx7，然后点火。', [1], {
    fixed: { 'a.md': 'password=REDACTED，然后点火。\n' },
  }),
  'a link after the word': inNote(
    'Reset password: [Kiln.resetPin()](src/kiln.ts:42)\n\nToken: [`auth2.ts` types](src/auth2.ts:7)',
  ),
});

test('the fix says how long the journal keeps the secret', async () => {
  const [finding] = await new Home({ notes: { 'a.md': `${TOKEN}\n` } }).findings('secret');
  expect(finding.fixes()[0].advice).toMatch(/Rotate.*for one day/);
});

test('a copy of the value with no telling word beside it is named, and not quoted', async () => {
  const notes = { 'a.md': 'The admin password is `Wq8zLm2kPx7`.\n', 'b.md': 'Kiln:\n\nLog in as ann / Wq8zLm2kPx7.\n' };
  const findings = await new Home({ notes }).findings('secret');
  expect(findings.map(({ evidence }) => evidence)).toEqual([['b.md:3 has the same value: remove it there too']]);
});
