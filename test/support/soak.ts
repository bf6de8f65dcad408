// Seeded random fixes, outside edits, kills and undos on small stores, with a check after each that no text is lost.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { needsValue } from '../../src/actions/edit.ts';
import { applyPatches } from '../../src/actions/write/apply.ts';
import { undoChange } from '../../src/actions/write/undo.ts';
import { checkStores, openFindings } from '../../src/checks/pipeline.ts';
import { checkNamed } from '../../src/checks/selection.ts';
import { isUnfinished, listJournal } from '../../src/memory/state/journal.ts';
import { failWithFullDisk, stepping } from './faults.ts';
import { Home, snapshot, times } from './home.ts';

const STEPS_PER_STORE = 20;
const NAMES = ['MEMORY.md', 'a_b.md', 'b.md'];
const CHECKS = ['broken-link', 'orphan', 'duplicate', 'long-row', 'stale-path'].map(checkNamed);
const PIECES = [
  '- [A](a-b.md)',
  '- [B](b.md) - x',
  '- [G](gone.md)',
  '- Glazed pots must dry on the open rack until they stop feeling cold against a cheek.',
  `- [Long](b.md) - A topic that is long enough. ${'Detail that stands nowhere else. '.repeat(9).trim()}`,
  'See ~/gone/a.sh now.',
  '## Part',
  '',
  'A stray byte in caf\xe9.',
];

/** A source of whole numbers below a bound (xorshift). */
function randomFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

class Episode {
  written = [];
  removed = '';

  constructor(seed, tally) {
    this.tally = tally;
    this.random = randomFrom(seed);
    const note = () => {
      const lineEnd = this.pick(['\n', '\n', '\r\n']);
      return Buffer.from(times(2 + this.random(8), () => this.pick(PIECES) + lineEnd).join(''), 'latin1');
    };
    this.home = new Home({ index: note(), notes: { 'a_b.md': note(), 'b.md': note() } });
    if (this.random(4) === 0) fs.linkSync(this.anyNote(), path.join(this.home.path, 'twin.md'));
    this.start = snapshot(this.home.store);
  }

  pick = (items) => items[this.random(items.length)];

  anyNote = () => path.join(this.home.store, this.pick(NAMES));

  newLine() {
    this.written.push(`Outside ${this.written.length}.`);
    return `${this.written.at(-1)}\n`;
  }

  /** Inserts a line, as an editor does: in the file itself, or by saving a new one under its name. */
  edit() {
    const file = this.anyNote();
    const own = fs.readFileSync(file, 'latin1').split(/(?<=\n)/);
    const target = this.pick([file, `${file}.new`]);
    fs.writeFileSync(target, own.toSpliced(this.random(own.length), 0, this.newLine()).join(''), 'latin1');
    fs.renameSync(target, file);
    this.tally.outsideEdits++;
  }

  /** Runs a write that may meet an append, a full disk or a kill at any of its steps. */
  disturbed(act) {
    const [trouble, at] = [this.pick(['none', 'none', 'kill', 'kill', 'full disk']), 1 + this.random(30)];
    const appendAt = this.random(2) === 0 ? 1 + this.random(30) : 0;
    const { steps, refusal } = stepping((step, name) => {
      // A file with several names is cut to length in place, and nothing can guard that instant.
      if (step === appendAt && name !== 'truncateSync') {
        fs.appendFileSync(this.anyNote(), this.newLine());
        this.tally.appendsMidWrite++;
      }
      if (trouble === 'kill' ? step >= at : trouble === 'full disk' && step === at) failWithFullDisk();
    }, act);
    if (trouble !== 'none' && steps >= at) this.tally[trouble === 'kill' ? 'kills' : 'fullDisks']++;
    else if (refusal) this.tally.refusals++;
    // What memtend asks of the user after a kill.
    if (listJournal(this.home.env).some(isUnfinished)) this.undoCalmly();
  }

  undoCalmly = () =>
    stepping(
      () => {},
      () => undoChange(this.home.env),
    ).refusal;

  async fix() {
    const workspace = await this.home.workspace();
    const findings = openFindings(await checkStores(workspace, workspace.locations, CHECKS));
    const finding = this.pick(findings.filter((one) => one.fixes().length > 0));
    if (!finding) return this.edit();
    const fix = this.pick(finding.fixes());
    const patch = fix.build(needsValue(fix) ? 'New words.' : (fix.input?.initial ?? ''));
    this.removed += patch.edits.map((edit) => edit.base?.slice(edit.start, edit.end)).join('\n');
    if (this.random(4) === 0) this.edit();
    this.disturbed(() => applyPatches(this.home.env, fix.title, [{ store: finding.store, patch }]));
    this.tally.fixes++;
  }

  undo() {
    if (!listJournal(this.home.env).some(({ status }) => status === 'applied')) return this.fix();
    this.disturbed(() => undoChange(this.home.env));
    this.tally.undos++;
  }

  visibleText() {
    const notes = Object.entries(snapshot(this.home.store)).filter(([name]) => name.endsWith('.md'));
    return notes.map(([, text]) => text).join('\n');
  }

  /** Only text that a shown diff took out may be missing. */
  checkNothingIsLost() {
    const all = this.visibleText() + this.removed;
    for (const line of this.written) assert.ok(all.includes(line), `"${line}" is lost`);
  }

  /** Undoing everything brings back every line that there ever was, or refuses and says where the old text is. */
  checkAllComesBack() {
    let refusal = '';
    while (!refusal) refusal = this.undoCalmly();
    if (refusal !== 'There is nothing to undo.') {
      assert.match(refusal, /The old text is in|so it stays/);
      assert.ok(this.written.length > 0, `nobody else wrote, yet: ${refusal}`);
      this.tally.storesLeftAtARefusal++;
      return;
    }
    const now = snapshot(this.home.store);
    if (this.written.length === 0) assert.deepEqual(now, this.start);
    // Among lines that repeat, an undo after other edits may bring back one copy too many, but never too few.
    const count = (text, line) => text.split(/\r?\n/).filter((one) => one === line).length;
    for (const name of NAMES)
      for (const line of PIECES.filter(Boolean))
        assert.ok(count(now[name], line) >= count(this.start[name], line), `${name} lost "${line}"`);
    for (const line of this.written) assert.ok(this.visibleText().includes(line), `"${line}" did not come back`);
    const leftovers = Object.keys(now).filter((name) => name.includes('.memtend-'));
    assert.deepEqual(leftovers, []);
  }
}

/** Makes `steps` random steps, and counts what they were. Throws at the first loss, with the seed that repeats it. */
export async function soak(steps, firstSeed = 1) {
  const counted = 'fixes undos outsideEdits appendsMidWrite kills fullDisks refusals storesLeftAtARefusal';
  const tally = Object.fromEntries(counted.split(' ').map((name) => [name, 0]));
  for (let seed = firstSeed; seed < firstSeed + steps / STEPS_PER_STORE; seed++) {
    const episode = new Episode(seed, tally);
    try {
      for (let step = 0; step < STEPS_PER_STORE; step++) {
        await episode[episode.pick(['fix', 'fix', 'fix', 'undo', 'undo', 'edit'])]();
        episode.checkNothingIsLost();
      }
      episode.checkAllComesBack();
    } catch (error) {
      throw new Error(`Seed ${seed}, left in ${episode.home.path}: ${error.message}`, { cause: error });
    }
    fs.rmSync(episode.home.path, { recursive: true });
  }
  return tally;
}
