// Many findings in one decision, plans, and the user's own words.
import { expect, test } from 'vitest';
import { append, create, replace } from '../../src/actions/build/text-edits.ts';
import { editFix, removeSentenceFix, retargetFix, rewordFix } from '../../src/actions/fixes.ts';
import { afterKey } from '../../src/app/screen/typing.ts';
import { placeOf } from '../../src/checks/check.ts';
import { CHECKS } from '../../src/checks/list.ts';
import { Home, lines, snapshot, times } from '../support/home.ts';
import { ENTER, ESCAPE, open } from '../support/screen.tsx';

const SMALL = { columns: 80, rows: 24 };

/** A check that reports each match, with what `more` adds. */
const checkOf = (pattern, more, id = 'toy') => ({
  ...CHECKS[0],
  id,
  title: 'Toys',
  why: 'It matters.',
  severities: ['warning'],
  needs: [],
  run: (store) =>
    store.documents.flatMap((note) =>
      [...note.text.matchAll(pattern)].map(({ 0: subject, index }) => {
        const span = { start: index, end: index + subject.length };
        return {
          ...placeOf(note, span),
          subject,
          message: `${subject} is wrong.`,
          ...more({ note, span, subject, store }),
        };
      }),
    ),
});

const moved = checkOf(/old\/\w+|lost\/\w+/g, ({ note, span, subject }) => {
  const retarget = retargetFix(note, span, subject.replace(/\w+/, 'new'), { safe: false });
  const [reword, remove] = [rewordFix(note, span.start), removeSentenceFix(note, span.start)];
  return subject.startsWith('old')
    ? { cause: 'old/ moved to new/', fixes: () => [retarget, reword, remove] }
    : { fixes: () => [reword, retarget, remove] };
});
const MENTIONS = { 'a.md': 'Glaze. See old/a.\n', 'b.md': 'Clay. See old/b.\n', 'c.md': 'Heat. See old/c.\n' };
const onMentions = async (more = {}) => {
  const home = new Home({ notes: { ...MENTIONS, ...more } });
  const texts = () => Object.keys({ ...MENTIONS, ...more }).map((name) => home.read(name).trim().split('See ')[1]);
  return { home, texts, ...(await open(home, { checks: [moved], size: SMALL })) };
};

test('one cause is one entry, one y and one u', async () => {
  const { press, sees, texts, frame } = await onMentions();
  await sees(/▸ 3× old\/ moved to new\/[\s\S]*Point at new\/a +all 3 mentions/);
  expect(frame()).not.toContain('b.md:1');
  await press('y');
  expect(texts()).toEqual(['new/a.', 'new/b.', 'new/c.']);
  await sees(/✓ ▸ 3× old/);
  await press('u');
  expect(texts()).toEqual(['old/a.', 'old/b.', 'old/c.']);
});

test('a cause unfolds, and a mention that was skipped is left out of its fix', async () => {
  const { press, sees, texts } = await onMentions();
  await press(' ', 'j', 'j');
  await sees(/❯ +b\.md:1/);
  await press('n', ' ', 'y');
  expect(texts()).toEqual(['new/a.', 'old/b.', 'new/c.']);
});

test('the mentions of a cause are reworded one after another, each from its own text', async () => {
  const { press, sees, texts } = await onMentions();
  await press('e', '\x17', 'the shelf.', ENTER, 'y', 'e');
  await sees(/The new wording.*\n│ See old\/b\./);
  expect(texts()).toEqual(['the shelf.', 'old/b.', 'old/c.']);
});

test('Y takes no guess along with a first choice', async () => {
  const { press, sees, texts } = await onMentions({ 'd.md': 'Sand. See lost/d.\n' });
  await press('Y');
  await sees(/3 fixes in 3 files[\s\S]*1 other finding needs another fix[\s\S]*a\.md +\+1 +-1.*\n.*b\.md +\+1 +-1/);
  expect(texts()[0]).toBe('old/a.');
  await press('y');
  expect(texts()).toEqual(['new/a.', 'new/b.', 'new/c.', 'lost/d.']);
  await sees(/❯ +d\.md:1/);
});

test('Y keeps to the shown kind of fix, and to the filter', async () => {
  const { press, sees, texts } = await onMentions({ 'd.md': 'Sand. See lost/d.\n' });
  await press('/', 'old/', ENTER, '\t', '\t', 'Y');
  await sees(/stands nowhere else/);
  await press('y');
  expect(texts()).toEqual([undefined, undefined, undefined, 'lost/d.']);
});

test('Y removes nothing that has a correction which the user has not seen', async () => {
  const links = checkOf(/old\/\w+|lost\/\w+/g, ({ note, span, subject }) => ({
    fixes: () => [
      subject.startsWith('old') && retargetFix(note, span, 'new', { safe: true }),
      rewordFix(note, span.start),
      removeSentenceFix(note, span.start),
    ],
  }));
  const home = new Home({
    notes: { 'a.md': 'Ash. See lost/a.\n', 'b.md': 'Bat. See lost/b.\n', 'c.md': 'Cone. See old/c.\n' },
  });
  const { press } = await open(home, { checks: [links] });
  await press('\t', 'Y', 'y');
  expect(['a.md', 'b.md', 'c.md'].map((name) => home.read(name))).toEqual(['Ash.\n', 'Bat.\n', 'Cone. See old/c.\n']);
});

test('a group is skipped or dismissed at once, and one u restores it', async () => {
  const { press, sees, summary } = await onMentions({ 'd.md': 'Sand. See lost/d.\n' });
  await press('D');
  await sees(/Dismissed 4 findings/);
  expect(summary()).toContain('Nothing is left');
  await press('u', 'N');
  await sees(/– ▸ 3× old[\s\S]*– d\.md/);
  expect(summary()).toContain('4 warnings');
});

test('fixes that each start the same list share it', async () => {
  const retiring = checkOf(/^- done \d\n/gm, ({ note, span, subject, store }) => ({
    fixes: () => [
      editFix('retire', 'Retire it', () => [
        replace(note, span, ''),
        append(note, '- [Done](done.md)'),
        create(store.pathOf('done.md'), `# Done\n\n${subject.replace('done', 'was')}`),
      ]),
    ],
  }));
  const home = new Home({ index: '- done 1\n- done 2\n- done 3\n- live\n' });
  const before = snapshot(home.store);
  const { press } = await open(home, { checks: [retiring] });
  await press('Y', 'y');
  expect(snapshot(home.store)).toEqual({
    'MEMORY.md': '- live\n- [Done](done.md)\n',
    'done.md': '# Done\n\n- was 1\n- was 2\n- was 3\n',
  });
  await press('u');
  expect(snapshot(home.store)).toEqual(before);
});

test('many fixes together put no row past the load cut', async () => {
  const listing = checkOf(/unlisted \d/g, ({ subject, store }) => ({
    fixes: () => [editFix('add', 'Add a row', () => [append(store.index, `- row ${subject.at(-1)}`)])],
  }));
  const home = new Home({
    notes: { 'a.md': lines(5, (at) => `unlisted ${at}`) },
    index: lines(197, (at) => `- ${at}`),
  });
  const { press, sees } = await open(home, { checks: [listing] });
  await press('Y');
  await sees(/2 more would take the index past the load cut/);
  await press('y');
  expect(home.read('MEMORY.md')).toMatch(/- 196\n- row 0\n- row 1\n- row 2\n$/);
});

test('a plan shows what each step saves, and adapts when one is left out', async () => {
  const planning = checkOf(/^Tall/g, ({ note }) => {
    const planWithout = (ids) => {
      const line = [2, 3].find((one) => !ids.has(`${one}`));
      const step = (id) => ({
        id,
        title: `Drop line ${id}`,
        saves: { lines: 1, characters: 1500 },
        isLeftOut: ids.has(id),
      });
      const plan = { steps: () => [...ids, `${line}`].map(step), without: planWithout };
      return { ...editFix('compact', 'Fit it', () => [replace(note, note.lineSpan(line), 'gone')]), plan };
    };
    return { fixes: () => [planWithout(new Set())] };
  });
  const home = new Home({ index: 'Tall\ntwo\nthree\n' });
  const { press, sees } = await open(home, { checks: [planning], size: SMALL });
  await sees(/\[x\] Drop line 2 +saves 1 line, 1\.5k chars/);
  await press('p', ' ');
  await sees(/❯ \[ \] Drop line 2 +left out.*\n.*\[x\] Drop line 3/);
  await press('y');
  expect(home.read('MEMORY.md')).toBe('Tall\ntwo\ngone\n');
});

test('a long sentence is edited whole, beside its diff', async () => {
  const sentence = `Fire lost/kiln ${times(40, (at) => `step${at}`).join(' ')} slowly.`;
  const home = new Home({ notes: { 'a.md': `${sentence}\n` } });
  const { press, sees } = await open(home, { checks: [moved], size: SMALL });
  await press('e');
  await sees(/│ Fire lost\/kiln step0[\s\S]*│ slowly\.[\s\S]*╭ warning/);
  const [wordLeft, deleteKey, wordBackspace] = ['\x1b[1;5D', '\x1b[3~', '\x1b\x7f'];
  await press(wordLeft, deleteKey, 'g', '\t', wordBackspace, 'oven', ENTER, 'y');
  expect(home.read('a.md')).toBe(`${sentence.replace('kiln', 'oven').replace('slowly', 'glowly')}\n`);
});

test('the text of a fix that was picked can be edited, also of the first', async () => {
  const { press, texts } = await onMentions();
  await press(' ', 'j', '\t', '\t', '\t', 'e', 'sh', ENTER, 'y');
  expect(texts()).toEqual(['new/ash.', 'old/b.', 'old/c.']);
});

test('leaving the editor brings back the first fix', async () => {
  const { press, sees } = await onMentions();
  await press('e', 'x', ESCAPE);
  await sees(/❯ Point at new\/a/);
});

test.each([
  ['up', 'one two thr|ee', 'one| two three'],
  ['down', 'o|ne two three', 'one two t|hree'],
  ['down', 'one two t|hree', 'one two three|'],
  ['word-right', 'a| `b/c`', 'a `b|/c`'],
  ['ctrl-w', 'a `b/c` |d', 'a |d'],
  ['backspace', 'a🔥|', 'a|'],
  ['ctrl-k', 'a|bc', 'a|'],
])('%s turns "%s" into "%s"', (key, before, after) => {
  const rows = () => [
    { start: 0, end: 7 },
    { start: 8, end: 13 },
  ];
  const { text, cursor } = afterKey({ text: before.replace('|', ''), cursor: before.indexOf('|') }, key, rows);
  expect(`${text.slice(0, cursor)}|${text.slice(cursor)}`).toBe(after);
});

test('a proposal keeps its reason, places and evidence in a small window', async () => {
  const proposing = checkOf(
    /by post/g,
    ({ note, span }) => ({
      message: 'The code sends texts.',
      related: [{ file: note.path, line: 2, role: 'also here', text: 'Post only.' }],
      evidence: times(3, (at) => `proof ${at}`),
      fixes: () => [retargetFix(note, span, 'by text', { safe: false })],
    }),
    'proposal',
  );
  const home = new Home({ notes: { 'a.md': 'Bills go by post.\nPost only.\n' } });
  const { sees } = await open(home, { checks: [proposing], size: SMALL });
  await sees(/sends texts[\s\S]*It matters[\s\S]*a\.md:2: Post only[\s\S]*proof 2/);
});

test('the summary says what the agent loads, before and after', async () => {
  const home = new Home({
    index: `## Old\n${lines(110, (at) => `- a${at}`)}## New\n${lines(110, (at) => `- b${at}`)}`,
  });
  const { press, summary } = await open(home);
  await press('y');
  expect(summary()).toMatch(/Claude Code loads of MEMORY\.md.*\n +before +200 of 222 lines.*\n +now +all 1?\d\d lines/);
});

const DEAD_NAMES = {
  repo: { 'a.ts': 'export function glazeTiles() {}\nexport function stackShelves() {}\n' },
  notes: { 'a.md': 'Dry first. Call `glazeTiles()` and then `stackShelves()`.\n' },
  setUp: (home) => home.commit({ 'a.ts': '\n' }),
};

test('rewording names the other faults of the sentence, and the summary counts the correction', async () => {
  const { press, sees, summary } = await open(new Home(DEAD_NAMES));
  await sees(/Findings 1 of 2/);
  await press('e');
  await sees(/Also wrong in these words: stackShelves/);
  await press('\x15', 'Fire them.', ENTER, 'y');
  expect(summary()).toMatch(/Corrected 1 false statement\.\nNothing is left/);
});

test('an emptied sentence is not taken without a word', async () => {
  const { press, sees } = await open(new Home(DEAD_NAMES));
  await sees(/Findings 1 of 2/);
  await press('e', '\x15', ENTER);
  await sees(/Type some text/);
});

test('the filter knows a place by its line, and lands on what is open', async () => {
  const notes = { 'a.md': '[x](x.md) is one.\n\n[y](y.md) is two.\n\n[z](z.md) is three.\n' };
  const { press, sees } = await open(new Home({ notes }));
  await sees(/Findings 1 of 3/);
  await press('y', '/', 'broken', ENTER);
  await sees(/y\.md does not exist/);
  await press('/', ' a.md:5', ENTER);
  await sees(/z\.md does not exist/);
});

test('--value rewords the sentence', async () => {
  const home = new Home(DEAD_NAMES);
  const [{ id }] = await home.findings('dead-symbol');
  expect((await home.run('fix', '--id', id)).stderr).toContain('It now reads: Call `glazeTiles()`');
  await home.run('fix', '--id', id, '--value', 'Fire them.', '--yes');
  expect(home.read('a.md')).toBe('Dry first. Fire them.\n');
});

test('instruction files have findings, but no gauge and no baseline', async () => {
  const home = new Home({ repo: {}, renamed: { 'old/fire.sh': 'new/fire.sh' }, notes: { 'a.md': 'Dry first.\n' } });
  home.commit({ 'CLAUDE.md': 'Run `old/fire.sh` daily.\n' });
  const { press, sees, frame, session } = await open(home);
  await sees(/\(instructions\)[\s\S]*Findings 1 of 1 ─/);
  expect(frame()).not.toContain('/200');
  await press('y');
  await sees(/edits the instruction file CLAUDE\.md\. Apply it\?/);
  await press('y');
  await sees(/✓ CLAUDE\.md:1[\s\S]*✓ Point at/);
  session.recordReview();
  const after = await home.workspace();
  expect([home.project, home.store].map((folder) => after.baselineOf(folder) !== undefined)).toEqual([false, true]);
});
