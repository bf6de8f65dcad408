import { expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../../src/memory/config/config.ts';
import { conflictsIn } from '../support/accuracy.ts';

function only(rule, memory, config) {
  const found = conflictsIn({ rule, memory }, config);
  expect(found).toHaveLength(1);
  return found[0];
}

function proposal(rule, memory, config) {
  const { memory: statement, reword } = only(rule, memory, config);
  const written = statement.document.slice(statement);
  const proposed = reword?.(written);
  return proposed === written ? undefined : proposed;
}

const HOME = 'Never hard-code a home directory; write `$HOME`.';

test.each([
  ['Use pnpm.', 'Run npm install first.', 'Run pnpm install first.'],
  ['Use pnpm.', 'Run `npm i -D vitest`.', 'Run `pnpm add -D vitest`.'],
  ['Use pnpm.', '```sh\nnpm install left-pad && npm test\n```', 'pnpm add left-pad && pnpm run test'],
  ['Never call pip; use `uv add`.', 'Run `pip install lxml`.', 'Run `uv add lxml`.'],
  ['Use OpenTofu.', 'Run `terraform plan` in the terraform folder.', 'Run `tofu plan` in the terraform folder.'],
  ['Use Podman.', 'Run `docker pull` to get it from Docker Hub.', 'Run `podman pull` to get it from Docker Hub.'],
  ['Use `log()`, not `print()`.', 'Call `print()` to print the results.', 'Call `log()` to print the results.'],
  ['`heatRaw` was renamed to `fire`.', 'Call `heatRaw` as in `heatRaw.md`.', 'Call `fire` as in `heatRaw.md`.'],
  [HOME, 'Run `/home/josé/bin/fire`.', 'Run `$HOME/bin/fire`.'],
  [HOME, 'Copy `/home/ann/bin` to `/home/anna/bin`.', 'Copy `$HOME/bin` to `/home/anna/bin`.'],
])('against "%s", "%s" is reworded', (rule, memory, reworded) => {
  expect(proposal(rule, memory)).toBe(reworded);
});

test.each([
  ['Use pnpm.', 'Run npm install lodash now.'],
  ['Use pnpm.', 'Run `bun run scripts/seed.ts`.'],
  ['Use npm.', 'Run `yarn test --watch`.'],
  ['Use npm.', 'Run `pnpm install --frozen-lockfile`.'],
  ['Never call pip; use `uv add`.', 'Run `python -m pip install requests`.'],
  ['Never call pip; use `uv add`.', 'Run `pip install lxml` and `pip install -r dev.txt`.'],
  ['Never use `eval`. See `SECURITY.md`.', 'Use `eval` to parse the config.'],
  ['In `src/kiln.ts`, never use `heatRaw`.', 'Call `heatRaw` in `src/kiln.ts`.'],
  ['Use Node 22.', 'Use Node 18 for all 18 packages.'],
  ['Indent with tabs.', 'Set the indent size to 4.'],
  ['Retry failed uploads twice.', 'Retry failed uploads 3 times.'],
  [HOME, 'Run `C:\\Users\\Ann Lee\\fire.exe`.'],
  [HOME, '```python\nopen("/home/odile/data.csv")\n```'],
])('against "%s", nothing is proposed for "%s"', (rule, memory) => {
  expect(proposal(rule, memory)).toBeUndefined();
});

test('a rival called "constructor" has no commands', () => {
  const config = { ...DEFAULT_CONFIG, rivals: [['npm', 'constructor']] };
  expect(proposal('Use constructor.', 'Run `npm install`.', config)).toBeUndefined();
});

test('a ban on skipping is not told as a wish', () => {
  expect(only('Never use `--no-verify`.', 'Use `git commit --no-verify`.').why).toBe(
    'This goes against what the other says.',
  );
});
