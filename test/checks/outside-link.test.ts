import { checkExample, checkTable } from '../support/check-table.ts';

checkTable('outside-link', {
  'out of store and project': {
    files: { 'other/n.md': 'n\n' },
    index: '- [N](~/other/n.md)\n',
    finds: ['MEMORY.md:1'],
  },
  'into the project': { repo: { 'n.md': 'n\n' }, index: '- [N](~/dev/kiln/n.md)\n', finds: [] },
});

checkExample('outside-link', (index) => ({
  index,
  files: { 'Documents/suppliers.md': 's\n' },
  repo: { 'suppliers.md': 's\n' },
}));
