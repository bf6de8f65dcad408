import type { Check } from '../../checks/check.ts';

export const explanationOf = (check: Check): (readonly [string, string])[] => [
  ['Finds', `${check.finds}. ${check.why}`],
  ['Spares', check.spares],
  ['Fixes', check.fixes],
];

/** A check's example, as lines that read well both in a terminal and as Markdown. They open with an empty one. */
export function exampleLines({ example: { given, flagged, spared } }: Check): string[] {
  const quoted = (text: string): string[] => text.split('\n').map((line) => `    ${line}`.trimEnd());
  return [
    '',
    `${given ? `${given} ` : ''}This is flagged:`,
    '',
    ...quoted(flagged),
    '',
    'This is spared:',
    '',
    ...quoted(spared),
  ];
}
