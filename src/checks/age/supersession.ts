import path from 'node:path';
import { setField } from '../../actions/build/header-edits.ts';
import { editFix } from '../../actions/fixes.ts';
import type { Document } from '../../memory/document.ts';
import { noteNames } from '../../memory/links/names.ts';
import { nameFrom, noteLinkedBy } from '../../memory/links/references.ts';
import { isDecisionFile } from '../../memory/stores/notes.ts';
import { decisionIdsIn } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { type Check, type Context, type Draft, defineCheck, keyPlace } from '../check.ts';

const KEY = 'superseded_by';

type Successors = ReadonlyMap<Document, readonly Document[]>;

function resolve(store: Store, note: Document, written: string): Document | undefined {
  const name = written.replace(/^\[\[|\]\]$/g, '');
  const [id] = /^DEC-[\d-]+(?:\s|$)/.test(name) ? decisionIdsIn(name) : [];
  if (id) return store.named(`decisions/${id}.md`) ?? noteLinkedBy(store, note, `${id}.md`);
  const byPath = [name, `${name}.md`].flatMap((one) => noteLinkedBy(store, note, one) ?? store.named(one) ?? []);
  return byPath[0] ?? (/\.md$/i.test(name) ? undefined : noteNames(store).calledBy(name)[0]);
}

function isOnCycle(note: Document, successors: Successors): boolean {
  const reached = new Set(successors.get(note));
  for (const next of reached) for (const further of successors.get(next) ?? []) reached.add(further);
  return reached.has(note);
}

function endOfChain(note: Document, successors: Successors): Document | undefined {
  const chain = new Set([note]);
  for (const step of chain) {
    const [next, another] = successors.get(step) ?? [];
    if (!successors.has(step)) return step;
    if (next && !another) chain.add(next);
  }
  return undefined;
}

function faultOf(
  store: Store,
  note: Document,
  successors: Successors,
  { disk }: Context<'disk'>,
): Omit<Draft, 'file' | 'line'> | undefined {
  const written = note.header?.list(KEY) ?? [];
  const pointAt = (target: Document | undefined): ReturnType<typeof editFix> | undefined => {
    const name = target && target !== note && written.length === 1 ? nameFrom(store, note, target) : undefined;
    return name === undefined ? undefined : editFix('retarget', `Point at ${name}`, () => [setField(note, KEY, name)]);
  };
  const isOnDisk = (name: string): boolean =>
    [path.dirname(note.path), store.path].some((base) => disk.presenceOf(path.resolve(base, name)) !== 'gone');
  const missing = written.find((name) => !resolve(store, note, name) && !isOnDisk(name));
  if (missing !== undefined) {
    const fixes: Draft['fixes'] = () =>
      missing.startsWith('DEC-') ? [] : noteNames(store).similarTo(missing).map(pointAt);
    return { subject: missing, message: `It is superseded by ${missing}, which does not exist.`, fixes };
  }
  const subject = written.join(', ');
  if (isOnCycle(note, successors))
    return { subject, message: `Following ${KEY} leads back to this note, so none of them is current.` };
  const retired = successors.get(note)?.find((next) => successors.has(next));
  if (!retired || isDecisionFile(store, note)) return undefined;
  return {
    subject,
    severity: 'warning',
    message: `${store.nameOf(retired)} is itself superseded.`,
    fixes: () => [pointAt(endOfChain(note, successors))],
  };
}

export const supersession: Check = defineCheck({
  id: 'supersession',
  title: 'Supersession faults',
  severities: ['error', 'warning'],
  needs: ['disk'],
  finds: 'a `superseded_by` whose target is missing or on a cycle, or (a warning) is itself superseded',
  why: 'A reader who follows it does not arrive at what holds now.',
  spares: 'Chains of decision files, which are normal history.',
  fixes: 'Point at the nearest name, or at the end of the chain.',
  example: {
    given: 'The store has `rota.md`.',
    flagged: '---\nsuperseded_by: shifts.md\n---\nMondays.',
    spared: '---\nsuperseded_by: rota.md\n---\nMondays.',
  },
  run(store, context) {
    const successors = new Map<Document, Document[]>();
    for (const note of store.documents) {
      const written = note.header?.list(KEY) ?? [];
      if (written.length > 0)
        successors.set(
          note,
          written.flatMap((name) => resolve(store, note, name) ?? []),
        );
    }
    return [...successors.keys()].flatMap((note) => {
      const fault = faultOf(store, note, successors, context);
      return fault ? { ...keyPlace(note, KEY), ...fault } : [];
    });
  },
});
