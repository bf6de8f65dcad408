import { expect, test } from 'vitest';
import { fileNamedBy } from '../../src/checks/suggestions/repeated-path.ts';
import { checkExample, checkTable } from '../support/check-table.ts';
import { called, ran, times } from '../support/home.ts';

const thrice = (make) => times(3, () => [make()]);

checkExample('repeated-path', (text) => ({
  files: { '.config/pyro/settings.toml': '', '.cache/pyro/settings.toml': '' },
  sessions: thrice(() => ran(text.trim())),
}));

checkTable('repeated-path', {
  'by any tool': {
    files: { '.config/pyro/rc': '' },
    sessions: [[ran('cat ~/.config/pyro/rc')], [ran('pyro --config=$HOME/.config/pyro/rc')]],
    setUp: (home) => home.session(called('Read', { file_path: `${home.path}/.config/pyro/rc` })),
    finds: ['files-outside-the-project.md'],
  },
  'a name that could be a token': {
    files: { 'share/Qz7mK2pX9vLw4Rt/rc': '' },
    sessions: thrice(() => ran('cat ~/share/Qz7mK2pX9vLw4Rt/rc')),
    finds: [],
  },
  'in the project': { rules: 'x\n', sessions: thrice(() => ran('cat ~/dev/kiln/CLAUDE.md')), finds: [] },
});

test.each([
  ['d:/tools/pyro.ini', 'D:\\tools\\pyro.ini'],
  ['--config=D:\\tools\\pyro.ini', 'D:\\tools\\pyro.ini'],
  ['/d/tools/pyro.ini', 'D:\\tools\\pyro.ini'],
  ['$env:USERPROFILE\\pyro.ini', 'C:\\Users\\ann\\pyro.ini'],
  ['/nologo', undefined],
  ['\\\\server\\share\\pyro.ini', undefined],
])('on Windows, %s names %s', (word, file) => {
  expect(fileNamedBy(word, { home: 'C:\\Users\\ann', platform: 'win32' })).toBe(file);
});
