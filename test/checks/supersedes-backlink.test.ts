import { checkExample, checkTable } from '../support/check-table.ts';
import { decision, registry } from '../support/registry.ts';

checkTable('supersedes-backlink', {
  'one side only': {
    ...registry('x\n', {
      'decisions/DEC-1.md': decision('superseded_by: DEC-2'),
      'decisions/DEC-2.md': decision('supersedes: null'),
    }),
    finds: ['decisions/DEC-2.md:2'],
    fixed: { 'decisions/DEC-2.md': decision('supersedes: [DEC-1]') },
  },
});

checkExample('supersedes-backlink', (text) =>
  registry('x\n', { 'decisions/DEC-1.md': decision('superseded_by: DEC-2'), 'decisions/DEC-2.md': text }),
);
