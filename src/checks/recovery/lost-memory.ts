import { freeName, indexRowEdits, noteText } from '../../actions/build/new-note.ts';
import { append, create, replace } from '../../actions/build/text-edits.ts';
import type { Edit, Fix, Replacement } from '../../actions/edit.ts';
import { editFix } from '../../actions/fixes.ts';
import { countShared } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { reachableFrom } from '../../memory/links/reachable.ts';
import { titleOf, typeOf, withoutTypePrefix } from '../../memory/stores/notes.ts';
import { type Store, stemOfFile } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { MASK } from '../../memory/text/secrets.ts';
import { applySplices } from '../../memory/text/spans.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { plural } from '../../memory/text/words.ts';
import { type Check, defineCheck } from '../check.ts';
import { identityOfLost, LOST_MEMORY, type Loss, lossesOf } from './lost-notes.ts';
import { missingSections, putBack, withHeadings } from './missing-text.ts';

/** A note is still on its old subject if it has this share of its old terms. */
const KINDRED_SHARE = 0.25;
const FACTS_SHOWN = 3;

const RESTORED_FACTS = { title: 'Restored facts', description: 'Facts that stood in the index', type: 'project' };

const staysLoaded = ({ budget }: Store, index: Document, edits: readonly Replacement[]): boolean =>
  budget?.measure(index.withText(applySplices(index.text, edits))).cutLine === undefined;

/** Says so when a secret was masked in the baseline, and cannot come back. */
function restoreFix(title: string, text: string, edits: () => Edit[]): Fix {
  const fix = editFix('restore', title, edits);
  if (!text.includes(MASK)) return fix;
  return {
    ...fix,
    title: `${title}, with a mask where a secret stood`,
    advice: `A review keeps no secrets, so this brings back the mask ${MASK} and not the value.`,
  };
}

function rowEdits(store: Store, { note: { row, text }, old }: Loss, name: string): Edit[] {
  const { index } = store;
  if (!index) return [];
  if (store.pathOf(name) === old.path) {
    const reached = (one: Store): number => reachableFrom(one, index).size;
    if (row === undefined || reached(store.withTexts(new Map([[old.path, text]]))) > reached(store)) return [];
    const asItWas = [append(index, row)];
    if (!row.startsWith('|') && staysLoaded(store, index, asItWas)) return asItWas;
  }
  const description = old.header?.text('description') ?? '';
  return indexRowEdits(store, name, { title: titleOf(old), description, type: typeOf(old) });
}

/** Under its own name if that is free, else beside the note that has taken it. */
function wholeNoteFix(store: Store, loss: Loss): Fix {
  const { name, text, format } = loss.note;
  return restoreFix('Restore the note', text, () => {
    const present = store.named(name);
    if (present?.text.trim() === '') return [replace(present, { start: 0, end: present.text.length }, text)];
    const title = `${withoutTypePrefix(stemOfFile(name))} restored`;
    const restored = present ? freeName(store, { title, type: typeOf(loss.old) ?? 'project' }) : name;
    return [create(store.pathOf(restored), text, format), ...rowEdits(store, loss, restored)];
  });
}

function missingTextFix(store: Store, loss: Loss, present: Document): Fix {
  const sections = missingSections(loss);
  const [body, edits] = [withHeadings(sections), putBack(present, sections)];
  if (present !== store.index || staysLoaded(store, present, edits))
    return restoreFix('Restore what is missing', body, () => edits);
  const name = freeName(store, RESTORED_FACTS);
  return restoreFix(`Restore what is missing to ${name}, as the index is full`, body, () => [
    create(store.pathOf(name), noteText(store, { ...RESTORED_FACTS, body })),
    ...indexRowEdits(store, name, RESTORED_FACTS),
  ]);
}

/** The note that was cut down, as against one that was emptied or given over to another subject. */
function remnantOf(store: Store, { note, old, facts, missing }: Loss): Document | undefined {
  const present = store.named(note.name);
  if (!present || present.text.trim() === '') return undefined;
  const [was, is] = [termsOf(old.text.slice(old.bodyStart)), termsOf(present.text.slice(present.bodyStart))];
  const isKindred = missing.length < facts.length || countShared(was, is) >= was.size * KINDRED_SHARE;
  return isKindred || present === store.index ? present : undefined;
}

export const lostMemory: Check = defineCheck({
  id: LOST_MEMORY,
  title: 'Lost memory',
  severities: ['warning'],
  needs: ['state'],
  finds:
    'a note of the last review with over half of its statements now nowhere in the store, and an index that lost over half of the facts written in it',
  why: 'Automatic clean-ups delete and rewrite notes with no review and no log.',
  spares:
    'Text that was renamed, merged or reworded, index rows, and every store that has not been reviewed yet. A loss is remembered until it is restored or dismissed.',
  fixes:
    'Restore what is missing under its old headings, or the whole note with its index row. If its name now holds other text, it comes back beside that. A secret comes back as a mask.',
  example: {
    given: 'At the last review the note said: "Refunds need approval. Labels print in grey. Parcels leave at four."',
    flagged: 'Refunds need approval. The rest is unchanged.',
    spared: 'Refunds need approval. At four the parcels leave, with grey printed labels.',
  },
  run(store, { state }) {
    const baseline = state.baseline();
    return (baseline ? lossesOf(store, baseline) : []).map((loss) => {
      const { note, old, facts, missing } = loss;
      const remnant = remnantOf(store, loss);
      const whole = `${store.named(note.name) ? 'Overwritten' : 'Deleted'} since it was reviewed, and ${missing.length < facts.length ? 'most of ' : ''}its text is`;
      const part = `Rewritten since it was reviewed, and ${missing.length} of its ${plural(facts.length, 'statement')} ${missing.length === 1 ? 'is' : 'are'}`;
      return {
        file: old.path,
        line: null,
        subject: note.name,
        identity: identityOfLost(store, note),
        message: `${remnant ? part : whole} nowhere else in the store.`,
        evidence: missing.slice(0, FACTS_SHOWN).map((fact) => `it said: ${excerpt(old.slice(fact))}`),
        fixes: () => [remnant ? missingTextFix(store, loss, remnant) : wholeNoteFix(store, loss)],
      };
    });
  },
});
