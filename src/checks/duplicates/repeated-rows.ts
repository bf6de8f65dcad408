import { removeLines } from '../../actions/build/removal.ts';
import { stillThere } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { LAST_COPY, rewordFix } from '../../actions/fixes.ts';
import type { Document } from '../../memory/document.ts';
import type { PointerRow } from '../../memory/links/index-rows.ts';
import { type RepeatedRow, standsAlone } from '../../memory/links/repeated-rows.ts';
import { shareSection } from '../../memory/markdown/outline.ts';
import { squash } from '../../memory/text/lines.ts';
import { termsOf } from '../../memory/text/terms.ts';
import { type Draft, placeOf, relatedAt } from '../check.ts';

/** A row with more words of its own than this would take a fact with it. */
const FEW_TERMS = 3;

export function reportRepeatedRow(index: Document, { row, first, isExact }: RepeatedRow): Draft {
  const line = index.lineAt(first.block.start);
  const subject = squash(index.slice(row.block));
  const readsTheSame = subject === squash(index.slice(first.block));
  const isElsewhere = !shareSection(row.block, first.block);
  const known = termsOf(index.slice(first.block));
  const saysMore = [...termsOf(subject)].filter((term) => !known.has(term)).length > FEW_TERMS;

  function dropFix(title: string, gone: PointerRow, kept: PointerRow): Fix | undefined {
    const edit = standsAlone(gone) ? removeLines(index, gone.block, { keepHeading: isExact }) : undefined;
    return (
      edit && {
        kind: 'remove',
        title,
        safe: isExact,
        caution: readsTheSame ? undefined : LAST_COPY,
        build: () => ({ edits: [edit], requires: [stillThere(index, kept.block)] }),
      }
    );
  }

  const said = readsTheSame ? `The same row stands at line ${line}` : `Line ${line} already points at this note`;
  return {
    ...placeOf(index, row.block),
    subject,
    severity: isElsewhere || saysMore ? 'info' : 'warning',
    message: isElsewhere ? `${said}, in another section. That may be on purpose.` : `${said}.`,
    related: [relatedAt(index, first.block, 'the other row')],
    fixes: () => [
      saysMore && rewordFix(index, row.block.start),
      dropFix('Remove this row', row, first),
      !isExact && dropFix('Remove the other row', first, row),
      !isExact && !saysMore && rewordFix(index, row.block.start),
    ],
  };
}
