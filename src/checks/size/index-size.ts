import { fitBudgetFix } from '../../actions/compact/fit-budget.ts';
import { longRowsOf } from '../../actions/compact/long-rows.ts';
import { registryFixes } from '../../actions/compact/registry-trims.ts';
import { measureIndex } from '../../agents/claude-code/loaded-index.ts';
import type { Limits } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { codePointLength } from '../../memory/text/lines.ts';
import { formatCount, plural } from '../../memory/text/words.ts';
import { type Check, type Draft, defineCheck, wholeFile } from '../check.ts';

const ROWS_NAMED = 8;

function lostRows(index: Document, cutLine: number): string[] {
  const lost = Array.from({ length: index.lineCount - cutLine + 1 }, (_, at) => cutLine + at).filter(
    (line) => index.lineText(line).trim() !== '',
  );
  const more = lost.length > ROWS_NAMED ? [`and ${plural(lost.length - ROWS_NAMED, 'more line')}`] : [];
  return [
    ...lost.slice(0, ROWS_NAMED).map((line) => `not loaded, line ${line}: ${excerpt(index.lineText(line))}`),
    ...more,
  ];
}

function oversizedIndex(store: Store, index: Document, limits: Limits): Draft[] {
  const { lines, characters, cutLine } = measureIndex(index, limits);
  const size = `${plural(lines, 'line')} and ${plural(characters, 'character')}`;
  const cut = `${limits.indexLines} lines or ${formatCount(limits.indexCharacters)} characters`;
  const fixes: Draft['fixes'] = () => [fitBudgetFix(store, index, limits)];
  if (cutLine !== undefined) {
    const message = `From this line on the index is past the load cut. It has ${size}; loading stops at ${cut}.`;
    return [
      {
        file: index.path,
        line: cutLine,
        severity: 'error',
        subject: 'past the load cut',
        message,
        evidence: lostRows(index, cutLine),
        fixes,
      },
    ];
  }
  const isNear = lines > limits.indexWarningLines || characters > limits.indexWarningCharacters;
  return isNear
    ? [
        {
          ...wholeFile(index),
          subject: 'near the load cut',
          message: `The index is near the load cut. It has ${size}; loading stops at ${cut}.`,
          fixes,
        },
      ]
    : [];
}

function oversizedRegistry(store: Store, file: Document, limits: Limits): Draft[] {
  const characters = codePointLength(file.text);
  if (characters <= limits.registryCharacters) return [];
  const message = `It has ${plural(characters, 'character')}; the budget is ${formatCount(limits.registryCharacters)}.`;
  const fixes: Draft['fixes'] = () =>
    registryFixes(store, file, longRowsOf(store, limits.rowCharacters), { withPreambles: true });
  return [{ ...wholeFile(file), subject: store.nameOf(file), message, fixes }];
}

export const indexSize: Check = defineCheck({
  id: 'index-size',
  title: 'Oversized indexes',
  severities: ['warning', 'error'],
  needs: [],
  inHealth: true,
  finds:
    'a `MEMORY.md` over 150 lines or 20,000 characters, or (an error) past the load cut of 200 lines or 25,000 characters; a registry file over 40,000 characters',
  why: 'What stands past the cut is dropped without a word, and that is usually the newest memory.',
  spares:
    'The header and block comments, which are not loaded. `MEMORY.md` is measured in UTF-16 units, as Claude Code does, not in bytes.',
  fixes:
    'Fit the budget: one plan that drops repeated rows, compacts long ones, and moves inline content and then whole sections, word for word, into notes behind one row each. Preferences stay longest. A registry is compacted in place: long rows, `updated_at` and preambles.',
  run: (store, { config: { limits } }) => [
    ...(store.index ? oversizedIndex(store, store.index, limits) : []),
    ...(registryOf(store)?.files.flatMap((file) => oversizedRegistry(store, file, limits)) ?? []),
  ],
});
