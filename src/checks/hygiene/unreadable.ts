import { type Check, defineCheck, wholeFile } from '../check.ts';

export const unreadable: Check = defineCheck({
  id: 'unreadable',
  title: 'Unreadable files',
  severities: ['error'],
  needs: [],
  inHealth: true,
  finds: 'a file that was skipped, with the cause',
  why: 'It was not checked, and the agent may not be able to read it either.',
  spares: 'Files that are not Markdown, hidden files, `node_modules` and `lint-reports`, none of which is read.',
  fixes: 'None.',
  run: (store) =>
    store.unreadable.map((file) => ({
      ...wholeFile(file),
      subject: store.nameOf(file) || '.',
      message: `Skipped: ${file.cause}.`,
    })),
});
