import { checkExample, checkTable } from '../support/check-table.ts';
import { GUIDE, registry, table } from '../support/registry.ts';

checkTable('reading-guide', {
  none: { ...registry(`## Superseded\n${table('| DEC-1 | a |')}`), finds: ['index.md:1'] },
  'a point short': {
    ...registry(`## Superseded\n\n${GUIDE.replace('chain', 'trail')}`),
    finds: ['index.md:1'],
    message: /chain/,
  },
  'lower case': { ...registry('Nothing is superseded.\n'), finds: [] },
});

checkExample('reading-guide', (text) => registry(text));
