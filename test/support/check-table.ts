import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { needsValue } from '../../src/actions/edit.ts';
import { applyPatches } from '../../src/actions/write/apply.ts';
import { undoChange } from '../../src/actions/write/undo.ts';
import { checkNamed } from '../../src/checks/selection.ts';
import { Home, snapshot } from './home.ts';

const SAMPLE_WORDS = 'the kiln is sold';

export function applyFix(home, finding, fix = finding.fixes()[0], value = SAMPLE_WORDS) {
  const patch = fix.build(needsValue(fix) ? value : (fix.input?.initial ?? ''));
  return applyPatches(home.env, fix.title, [{ store: finding.store, patch }]);
}

/** Every fix that is offered must apply, clear its finding, bring no new error, and be undone byte for byte. */
async function proveFixes(home, all, finding, row) {
  const before = snapshot(home.path);
  const count = (findings, test) => findings.filter(test).length;
  const isError = ({ severity }) => severity === 'error';
  const isSame = ({ key }) => key === finding.key;
  for (const fix of finding.fixes()) {
    applyFix(home, finding, fix, row.value);
    const after = await home.findings(undefined, row.config);
    // The later fixes of an oversized registry are each only a part of the first.
    if (!row.clearsOnlyWithFirstFix || fix === finding.fixes()[0])
      expect(count(after, isSame), `"${fix.title}" clears the finding`).toBeLessThan(count(all, isSame));
    expect(count(after, isError), `"${fix.title}" brings no error`).toBeLessThanOrEqual(count(all, isError));
    undoChange(home.env);
    expect(snapshot(home.path), `"${fix.title}" is undone`).toEqual(before);
  }
}

/**
 * A row is what `Home` takes, and: `finds`, the places reported ("file:line", or "file" for a whole file); and for the
 * first finding its `message`, `severity`, whether its first fix is `safe`, and the files as that fix leaves them (`fixed`).
 */
export function checkTable(id, rows) {
  describe(id, () => {
    test.each(Object.entries(rows))('%s', async (_, row) => {
      const home = new Home(row);
      const all = await home.findings(undefined, row.config);
      const findings = all.filter(({ check }) => check.id === id);
      expect(
        findings.map(({ file, line }) => path.relative(home.store, file) + (line === null ? '' : `:${line}`)).sort(),
      ).toEqual([...row.finds].sort());
      expect(new Set(all.map((finding) => finding.id)).size).toBe(all.length);
      const [first] = findings;
      if (row.message) expect(first.message).toMatch(row.message);
      if (row.severity) expect(first.severity).toBe(row.severity);
      if (row.safe !== undefined) expect(first.fixes()[0].safe).toBe(row.safe);
      for (const finding of findings) await proveFixes(home, all, finding, row);
      if (!row.fixed) return;
      applyFix(home, first, undefined, row.value);
      for (const [name, text] of Object.entries(row.fixed)) expect(home.read(name)).toEqual(text);
    });
  });
}

/** Runs the example that `explain` and the docs show. `around` puts a text into the home that the example takes as given. */
export function checkExample(id, around = (text) => ({ notes: { 'a.md': text } })) {
  const countIn = async (text) => {
    const row = around(`${text}\n`);
    return (await new Home(row).findings(id, row.config)).length;
  };
  test(`the example of ${id}`, async () => {
    const { flagged, spared } = checkNamed(id).example;
    expect(await countIn(flagged)).toBeGreaterThan(0);
    expect(await countIn(spared)).toBe(0);
  });
}

/** The usual row: one note, `a.md`, with findings on these lines. */
export const inNote = (text, foundAt = [], more = {}) => ({
  notes: { 'a.md': `${text}\n` },
  finds: foundAt.map((line) => `a.md:${line}`),
  ...more,
});

export const withHeader = (...keys) => `---\n${keys.join('\n')}\n---\nText.\n`;

/** A project in which a second commit changes the files of the first. */
export const changed = (before, after) => ({ repo: before, setUp: (home) => home.commit(after) });

/** A project whose store is in its repository. */
export const inRepository = (repo, then = (_home) => {}) => ({
  repo,
  setUp: (home) => then(Object.assign(home, { store: `${home.project}/.claude/memory` })),
});
