import path from 'node:path';
import { removePassage } from '../../actions/build/removal.ts';
import { linkTo, replace, stillThere } from '../../actions/build/text-edits.ts';
import type { Fix, Replacement } from '../../actions/edit.ts';
import { editsInstructions, rewordFix } from '../../actions/fixes.ts';
import { isPresent } from '../../memory/collections.ts';
import { nameFrom } from '../../memory/links/references.ts';
import { titleOf } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Draft, placeOf, relatedAt } from '../check.ts';
import { isBestRemoved, isSurelyWaste, needsPointer, saysMore, sharedLabelOf } from './copy-worth.ts';
import { type Passage, textOf } from './passages.ts';
import type { Copy } from './runs.ts';

const WORDED_DIFFERENTLY = 'The copy that stays is worded a little differently.';
const COPIES_LISTED = 10;

function pointerEdit(store: Store, gone: Passage, kept: Passage): Replacement {
  const where = store.at(kept.document.path)
    ? linkTo(titleOf(kept.document), nameFrom(store, gone.document, kept.document))
    : `the rule in ${path.basename(kept.document.path)}`;
  return replace(gone.document, gone, `${sharedLabelOf(gone)}See ${where}.`);
}

function removeCopyFix(store: Store, which: string, { copy, original, isExact }: Copy): Fix | undefined {
  const pointer = needsPointer(store, copy, original) ? pointerEdit(store, copy, original) : undefined;
  const edit =
    pointer ?? removePassage(copy.document, { start: copy.start + sharedLabelOf(copy).length, end: copy.end });
  return (
    edit && {
      kind: 'remove',
      title: pointer ? `Replace ${which} with a pointer` : `Remove ${which}`,
      safe: false,
      caution: isExact ? undefined : WORDED_DIFFERENTLY,
      build: () => ({ edits: [edit], requires: [stillThere(original.document, original)] }),
    }
  );
}

/** One copy a file: two removals in one file could together empty it, or overlap. */
function removeAllFix(store: Store, copies: readonly Copy[]): Fix | undefined {
  const firstInEachFile = new Map(copies.toReversed().map((one) => [one.copy.document, one]));
  const fixes = [...firstInEachFile.values()].map((one) => removeCopyFix(store, '', one)).filter(isPresent);
  if (fixes.length < 2 || copies.some(saysMore)) return undefined;
  return {
    kind: 'remove-all',
    title: `Remove the copy from all ${fixes.length} notes`,
    safe: false,
    caution: fixes.find(({ caution }) => caution)?.caution,
    build: () => {
      const patches = fixes.map((fix) => fix.build(''));
      return { edits: patches.flatMap(({ edits }) => edits), requires: patches[0]?.requires ?? [] };
    },
  };
}

/** One finding for all the copies of one passage, at the first of them. `rule` is given if the passage is in one. */
export function reportCopies(store: Store, copies: readonly Copy[], rule: { isManaged: boolean } | undefined): Draft {
  const [first, ...more] = copies as [Copy, ...Copy[]];
  const { copy, original, isExact } = first;
  const other = relatedAt(original.document, original, rule ? 'the rule' : 'the other copy');
  const where =
    original.document === copy.document
      ? `line ${other.line}`
      : `${rule ? path.basename(other.file) : store.nameOf(original.document)}:${other.line}`;
  const elsewhere = more.length > 0 ? `, and in ${more.length} more ${more.length > 1 ? 'places' : 'place'}` : '';

  function fixes(): (Fix | undefined | false)[] {
    const canEditOther = !rule?.isManaged && !store.readOnlyAdvice(other.file);
    const removeOther =
      canEditOther && removeCopyFix(store, `the copy at ${where}`, { ...first, copy: original, original: copy });
    const removals = [removeAllFix(store, copies), removeCopyFix(store, 'this copy', first)];
    const reword = copy.block.kind !== 'code' && rewordFix(copy.document, copy.start);
    return [
      ...(isBestRemoved(store, first) ? [...removals, reword] : [reword, ...removals]),
      removeOther && rule ? editsInstructions(removeOther, original.document) : removeOther,
    ];
  }

  return {
    ...placeOf(copy.document, copy),
    subject: squash(textOf(copy)),
    severity: isSurelyWaste(store, first) ? 'warning' : 'info',
    message: `${isExact ? 'The same' : 'Nearly the same'} text stands at ${where}${rule ? ', which is always loaded' : ''}${elsewhere}.`,
    related: [
      other,
      ...more.slice(0, COPIES_LISTED).map((one) => relatedAt(one.copy.document, one.copy, 'another copy')),
    ],
    fixes,
  };
}
