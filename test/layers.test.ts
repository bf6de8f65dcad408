import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CHECK_IDS } from '../src/checks/selection.ts';

const ROOT = path.resolve(import.meta.dirname, '..');
const SOURCES = fs
  .readdirSync(path.join(ROOT, 'src'), { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => {
    const text = fs.readFileSync(path.join(ROOT, 'src', name), 'utf8');
    const imports = [...text.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) =>
      target.startsWith('.') ? path.join(path.dirname(name), target) : target,
    );
    return { name, text, imports };
  });

const MIDDLE = ['claims', 'actions', 'agents', 'project'];
const MAY_IMPORT = {
  app: ['checks', ...MIDDLE, 'memory'],
  checks: [...MIDDLE, 'memory'],
  ...Object.fromEntries(MIDDLE.map((layer) => [layer, ['memory']])),
  memory: [],
};

const layerOf = (name) => name.split(path.sep)[0];
const isCheck = (name) => layerOf(name) === 'checks' && CHECK_IDS.includes(path.basename(name, '.ts'));

const importsWhere = (isWrong) =>
  SOURCES.flatMap(({ name, imports }) =>
    imports.filter((target) => isWrong(name, target)).map((target) => `${name} -> ${target}`),
  );

test('imports run one way', () => {
  const isUpward = (name, target) =>
    layerOf(target) in MAY_IMPORT &&
    layerOf(target) !== layerOf(name) &&
    !MAY_IMPORT[layerOf(name)].includes(layerOf(target));
  expect(importsWhere(isUpward)).toEqual([]);
});

test('nothing in checks writes, and only the list imports a check', () => {
  const isWriter = (target) => target === 'node:fs' || target.startsWith(path.join('actions', 'write'));
  const isWrong = (name, target) =>
    layerOf(name) === 'checks' && (isWriter(target) || (isCheck(target) && path.basename(name) !== 'list.ts'));
  expect(importsWhere(isWrong)).toEqual([]);
});

test('each check is a file named after its id, with a test of that name that runs its example', () => {
  expect(
    SOURCES.filter(({ name, text }) => isCheck(name) && text.includes('defineCheck('))
      .map(({ name }) => path.basename(name, '.ts'))
      .sort(),
  ).toEqual([...CHECK_IDS].sort());
  const runsExample = (id) =>
    fs.readFileSync(path.join(ROOT, 'test/checks', `${id}.test.ts`), 'utf8').includes('checkExample(');
  expect(CHECK_IDS.filter((id) => !runsExample(id))).toEqual([]);
});

test('only agents and the demo name an agent’s files', () => {
  const isExempt = (name) => layerOf(name) === 'agents' || name.startsWith(path.join('app', 'demo'));
  const naming = SOURCES.filter(
    ({ name, text }) => !isExempt(name) && /\b(?:MEMORY|CLAUDE|GEMINI)\.md|\.claude\b|'tool_use'|25_000/.test(text),
  );
  expect(naming.map(({ name }) => name)).toEqual([]);
});
