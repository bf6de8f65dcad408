/** Each unit's spellings, what it measures, and its size. */
export const UNITS: readonly (readonly [spellings: string, measure: string, size: number])[] = [
  ['ms millisecond milliseconds', 'duration', 1],
  ['s sec secs second seconds', 'duration', 1000],
  ['m min mins minute minutes', 'duration', 60_000],
  ['h hr hrs hour hours', 'duration', 3_600_000],
  ['d day days', 'duration', 86_400_000],
  ['week weeks', 'duration', 7 * 86_400_000],
  ['month months', 'duration', 30 * 86_400_000],
  ['year years', 'duration', 365 * 86_400_000],
  ['k', 'number', 1000],
  ['kb kib ki', 'size', 1],
  ['mb mib mi', 'size', 1024],
  ['g gb gib gi', 'size', 1024 ** 2],
  ['tb tib', 'size', 1024 ** 3],
  ['% percent', 'share', 1],
  ['px pixel pixels dp pt', 'length', 1],
  ['kbit kbps', 'rate', 1],
  ['mbit mbps', 'rate', 1000],
  ['hz', 'frequency', 1],
  ['khz', 'frequency', 1000],
  ['mhz', 'frequency', 1e6],
];

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...'one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, at) => [word, at + 1] as const),
  ...'twenty thirty forty fifty sixty seventy eighty ninety hundred'
    .split(' ')
    .map((word, at) => [word, (at + 2) * 10] as const),
  ...Object.entries({ single: 1, once: 1, twice: 2, fifteen: 15, sixteen: 16, thousand: 1000 }),
]);

/** Values that are told by their shape. */
export const SHAPES: Readonly<Record<string, RegExp>> = {
  address: /\b\d{1,3}(?:\.\d{1,3}){3}(?:\/\d\d?)?/,
  colour: /#[\da-f]{6}\b/,
  time: /\b\d\d?:[0-5]\d\b|\b\d\d? ?[ap]m\b/,
  ratio: /\b\d+(?:\/\d+)+/,
  area: /\b\d+ ?[x×] ?\d+/,
  power: /\b\d(?:\.\d+)?e-\d+/,
};

export const CEILING = /\b(?:limit|max|maximum|at most|up to)\b/i;
export const FLOOR = /\b(?:request(?= (?:for|is|of)\b)|min|minimum|at least)\b/i;
