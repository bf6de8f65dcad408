import { checkExample, checkTable, inNote } from '../support/check-table.ts';

checkTable('merge-marker', {
  markers: inNote('x\n<<<<<<< HEAD\none\n=======\ntwo\n>>>>>>> other', [2]),
  'an underlined heading, and a code block': inNote('Title\n=======\n\n```\n<<<<<<< HEAD\n```'),
});

checkExample('merge-marker');
