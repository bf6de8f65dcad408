import { fitIndexFix } from '../../actions/compact/fit-index.ts';
import { longRowsOf } from '../../actions/compact/long-rows.ts';
import { registryFixes } from '../../actions/compact/registry-trims.ts';
import type { Limits } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import { registryOf } from '../../memory/stores/registry.ts';
import type { Budget } from '../../memory/stores/rules.ts';
import type { Store } from '../../memory/stores/store.ts';
import { excerpt } from '../../memory/text/display.ts';
import { codePointLength } from '../../memory/text/lines.ts';
import { formatCount, plural } from '../../memory/text/words.ts';
import { type Check, type Draft, defineCheck, wholeFile } from '../check.ts';
import { readerOf } from './reader.ts';

const ROWS_NAMED = 8;

function lostRows(index: Document, cutLine: number, resumeLine = index.lineCount + 1): string[] {
  const lost = Array.from({ length: resumeLine - cutLine }, (_, at) => cutLine + at).filter(
    (line) => index.lineText(line).trim() !== '',
  );
  const more = lost.length > ROWS_NAMED ? [`and ${plural(lost.length - ROWS_NAMED, 'more line')}`] : [];
  return [
    ...lost.slice(0, ROWS_NAMED).map((line) => `not loaded, line ${line}: ${excerpt(index.lineText(line))}`),
    ...more,
  ];
}

function oversizedIndex(store: Store, index: Document, budget: Budget, limits: Limits): Draft[] {
  const { lines, characters, cutLine, resumeLine } = budget.measure(index);
  const size = `${plural(lines, 'line')} and ${plural(characters, 'character')}`;
  const cut = [
    Number.isFinite(budget.cut.lines) && plural(budget.cut.lines, 'line'),
    Number.isFinite(budget.cut.characters) && plural(budget.cut.characters, 'character'),
  ]
    .filter(Boolean)
    .join(' or ');
  const fixes: Draft['fixes'] = () => [
    fitIndexFix(store, index, budget, { limit: limits.rowCharacters, reader: readerOf(store) }),
  ];
  if (cutLine !== undefined) {
    const message =
      resumeLine === undefined
        ? `From this line on the index is past the load cut. It has ${size}; loading stops at ${cut}.`
        : `Lines ${cutLine} to ${resumeLine - 1} are not loaded. The index has ${size}, and only ${cut} are loaded.`;
    return [
      {
        file: index.path,
        line: cutLine,
        severity: 'error',
        subject: 'past the load cut',
        message,
        evidence: lostRows(index, cutLine, resumeLine),
        fixes,
      },
    ];
  }
  const isNear = lines > budget.warning.lines || characters > budget.warning.characters;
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
  const reader = readerOf(store);
  const fixes: Draft['fixes'] = () =>
    registryFixes(store, file, longRowsOf(store, { limit: limits.rowCharacters, reader }), {
      withPreambles: true,
      reader,
    });
  return [{ ...wholeFile(file), subject: store.nameOf(file), message, fixes }];
}

export const indexSize: Check = defineCheck({
  id: 'index-size',
  title: 'Oversized indexes',
  severities: ['warning', 'error'],
  needs: [],
  inHealth: true,
  finds:
    'an index that nears what its agent loads, or (an error) is past that cut; a registry file over 40,000 characters',
  why: 'What stands past the cut is dropped without a word, and that is usually the newest memory.',
  spares: 'What the agent does not count, such as a header and block comments, and a store whose agent cuts nothing.',
  fixes:
    'Fit the index by value: a plan whose steps move finished and old material first, word for word, into notes behind one row each. Live work, rules, the newest entries and what `<!-- memtend-keep -->` pins stay. A registry is compacted in place: long rows, `updated_at` and preambles.',
  example: {
    given: 'The index has 149 rows, and this is the end of it.',
    flagged: '- The wheel needs oil.\n- The kiln is booked for May.',
    spared: '- The wheel needs oil.\n<!-- The kiln is booked for May. -->',
  },
  run: (store, { config: { limits } }) => [
    ...(store.index && store.budget ? oversizedIndex(store, store.index, store.budget, limits) : []),
    ...(registryOf(store)?.files.flatMap((file) => oversizedRegistry(store, file, limits)) ?? []),
  ],
});
