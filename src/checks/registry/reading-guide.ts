import { append, insert, insertLineAfter } from '../../actions/build/text-edits.ts';
import type { Edit } from '../../actions/edit.ts';
import { editFix } from '../../actions/fixes.ts';
import type { Document } from '../../memory/document.ts';
import type { Block } from '../../memory/markdown/outline.ts';
import { GUIDE_TITLE, registryOf } from '../../memory/stores/registry.ts';
import { spanAt } from '../../memory/text/spans.ts';
import { type Check, type Draft, defineCheck } from '../check.ts';

/** The word that shows that a point is made, and the sentence that makes it. */
const POINTS: readonly (readonly [string, string])[] = [
  ['path', 'The file of a superseded decision keeps its path.'],
  ['both', 'For the reason behind a change, read both the old decision and the new one.'],
  ['chain', 'Where a successor is superseded too, follow the chain to its last link.'],
  ['archive', 'Use the archive skill to retire another decision.'],
];

const sentencesFor = (points: typeof POINTS): string => points.map(([, sentence]) => sentence).join(' ');

/** A guide is a paragraph with the list that it introduces, or a whole quote. */
function guidesIn(index: Document): { block: Block; missing: typeof POINTS }[] {
  const { blocks, parts } = index.outline;
  return blocks
    .filter((block) => block.kind === 'paragraph' && GUIDE_TITLE.test(index.slice(block)))
    .map((block) => {
      const own = [
        block.quoted ? (spanAt(parts, block.start) ?? block) : block,
        ...blocks.filter(({ lead, item }) => item && lead === block),
      ];
      const text = own
        .map((span) => index.slice(span))
        .join(' ')
        .toLowerCase();
      return { block, missing: POINTS.filter(([word]) => !text.includes(word)) };
    });
}

export const readingGuide: Check = defineCheck({
  id: 'reading-guide',
  title: 'Missing reading guides',
  severities: ['warning'],
  needs: [],
  finds: 'a registry that speaks of `Superseded` decisions and has no full "How agents read" paragraph',
  why: 'Without it an agent takes a retired decision for deleted, or for current.',
  spares: 'A registry that says "superseded" only in lower case or in fenced code.',
  fixes: 'Add the guide, or the points that it lacks.',
  example: {
    given: 'The text stands in a registry’s `index.md`.',
    flagged: '## Superseded',
    spared:
      '## Superseded\n\n> **How agents read this.** Files keep their path. Read both decisions, follow the chain, and use the archive skill.',
  },
  run(store) {
    const index = registryOf(store)?.index;
    const mention =
      index && [...index.text.matchAll(/Superseded|SUPERSEDED/g)].find((match) => index.isTextAt(match.index));
    if (!index || !mention) return [];
    const [guide] = guidesIn(index).sort((a, b) => a.missing.length - b.missing.length);
    if (guide?.missing.length === 0) return [];
    const heading = index.outline.headings.find(({ text }) => /Superseded|SUPERSEDED/.test(text));
    const whole = `> **How agents read superseded decisions.** ${sentencesFor(POINTS)}`;
    const edit = (): Edit => {
      if (guide) return insert(index, guide.block.end, ` ${sentencesFor(guide.missing)}`);
      if (!heading) return append(index, whole);
      const line = index.lineAt(heading.end - 1);
      return insertLineAfter(index, line, `\n${whole}${index.lineText(line + 1).trim() === '' ? '' : '\n'}`);
    };
    const message = guide
      ? `The reading guide says nothing of: ${guide.missing.map(([word]) => word).join(', ')}.`
      : 'Decisions are superseded here, but no "How agents read" paragraph says how to read them.';
    const fixes: Draft['fixes'] = () => [
      editFix('add', guide ? 'Complete the reading guide' : 'Add the reading guide', () => [edit()]),
    ];
    return [
      {
        file: index.path,
        line: index.lineAt(heading?.start ?? mention.index),
        subject: 'How agents read',
        message,
        fixes,
      },
    ];
  },
});
