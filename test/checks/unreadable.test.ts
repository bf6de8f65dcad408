import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { checkExample, checkTable } from '../support/check-table.ts';

checkTable('unreadable', {
  'binary, huge and absurdly nested': {
    notes: { 'a.md': Buffer.from([1, 0, 0, 2, 0]), 'b.md': 'word '.repeat(900_000), 'c.md': `${'>'.repeat(5000)}\n` },
    finds: ['a.md', 'b.md', 'c.md'],
    message: /binary/,
  },
  'a word with too many places at which an address may start': {
    notes: {
      'a.md': `See ${'a_'.repeat(1001)}\n`,
      'b.md': `${'www.'.repeat(1001)}\n`,
      'c.md': `${'a_'.repeat(1000)} ${'a_'.repeat(1000)}\n\nSign: ${'_'.repeat(5000)}\n`,
    },
    finds: ['a.md', 'b.md'],
    message: /over 1,000 underscores or addresses/,
  },
  'a byte that is not UTF-8': {
    notes: { 'a.md': Buffer.concat([Buffer.from('é\n'), Buffer.from('caf\xe9\n', 'latin1')]) },
    finds: ['a.md:2'],
    severity: 'warning',
    message: /not UTF-8, first 0xe9/,
  },
  'UTF-16 with no BOM': { notes: { 'a.md': Buffer.from('Fire.\n', 'utf16le') }, finds: ['a.md'], message: /no BOM/ },
  'UTF-16 with one, and a replacement character that was written': {
    notes: { 'a.md': Buffer.from('\uFEFFFire.\n', 'utf16le'), 'b.md': 'It printed \uFFFD.\n' },
    finds: [],
  },
  'an index in the wrong case': {
    index: null,
    notes: { 'Memory.md': '- x\n' },
    finds: ['Memory.md'],
    message: /MEMORY\.md/,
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

checkExample('unreadable', (text) => ({ notes: { 'a.md': Buffer.from(text, 'latin1') } }));
