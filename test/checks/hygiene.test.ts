import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findSecrets } from '../../src/memory/text/secrets.ts';
import { checkTable, inNote } from '../support/check-table.ts';
import { TOKEN } from '../support/home.ts';

checkTable('secret', {
  'a token': inNote(`Tag with ${TOKEN} only.`, [1], { fixed: { 'a.md': 'Tag with REDACTED only.\n' } }),
  'a password in prose and on a command line': inNote(
    'The admin password is `Wq8zLm2kPx7`.\n\n`mysql -u root -pK9xw2LqPz7`',
    [1, 3],
  ),
  'code, and words about a secret': inNote('reset_token: Digest::SHA256.hexdigest(token)\n\nPassword: argon2id-hashed'),
  'a password in a URL': inNote('postgres://kiln:tr0ub4dor9@db.internal/kiln', [1]),
  'placeholders, hashes and stock passwords': inNote(
    'api_key = "${KEY}", postgres://postgres:postgres@localhost, commit 3b18e512dba79e4c8300dd08aeb37f8e728b8dad.',
  ),
});

const random = (length) => 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7'.repeat(3).slice(0, length);

test.each([
  ['glpat-', 20],
  ['github_pat_', 50],
  ['sk-ant-', 30],
  ['sk_live_', 24],
  ['whsec_', 24],
  ['AIza', 35],
  ['xoxb-1', 20],
  ['npm_', 36],
  ['hf_', 34],
  ['Bearer ', 30],
  ['API_KEY=', 20],
  ['signing key: ', 20],
])('the quick look for secrets lets %s through', (prefix, length) => {
  expect(findSecrets(`see ${prefix}${random(length)} here`)).toHaveLength(1);
});

checkTable('frontmatter', {
  'a colon that YAML rejects': inNote('---\ndescription: Cones: which to use\n---\nx', [2], {
    fixed: { 'a.md': '---\ndescription: "Cones: which to use"\n---\nx\n' },
  }),
  'text lost at a hash': inNote('---\ndescription: Fixes #12 for good\n---\nx', [2]),
  'no header among headers': {
    notes: { 'a.md': '---\nname: a\n---\nx\n', 'b.md': '---\nname: b\n---\ny\n', 'c.md': 'z\n' },
    finds: ['c.md'],
    severity: 'info',
  },
  'a real comment': inNote('---\ntype: project # or user\n---\nx'),
});

checkTable('merge-marker', {
  markers: inNote('x\n<<<<<<< HEAD\none\n=======\ntwo\n>>>>>>> other', [2]),
  'an underlined heading, and a code block': inNote('Title\n=======\n\n```\n<<<<<<< HEAD\n```'),
});

checkTable('unreadable', {
  'binary, huge and absurdly nested': {
    notes: { 'a.md': Buffer.from([1, 0, 0, 2, 0]), 'b.md': 'word '.repeat(900_000), 'c.md': `${'>'.repeat(5000)}\n` },
    finds: ['a.md', 'b.md', 'c.md'],
    message: /binary/,
  },
  'a pipe, a loop and a dangling link': {
    index: 'x\n',
    setUp({ store }) {
      execFileSync('mkfifo', [path.join(store, 'pipe.md')]);
      fs.symlinkSync('self.md', path.join(store, 'self.md'));
      fs.symlinkSync('nowhere', path.join(store, 'void.md'));
    },
    finds: ['pipe.md', 'self.md', 'void.md'],
    message: /pipe/,
  },
});
