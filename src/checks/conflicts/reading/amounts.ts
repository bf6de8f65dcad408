import { wordList } from '../../../memory/text/words.ts';
import { NUMBER_WORDS, SHAPES, UNITS } from '../tables/units.ts';
import type { Clause } from './clauses.ts';
import type { Filler } from './filler.ts';

const UNIT_OF = new Map(
  UNITS.flatMap(([spellings, measure, size]) => wordList(spellings).map((unit) => [unit, { measure, size }])),
);
const NUMBER_FORMS = [
  String.raw`(?<![\w.#/+@]|[\w)]-)v?\d[\d,_]*(?:\.\d+)*(?<![,_])(?!\d|\.x\.x)`,
  String.raw`(?<=-Xm[xs])\d+`,
  String.raw`\b(?:${[...NUMBER_WORDS.keys()].join('|')})\b(?!-(?:${[...NUMBER_WORDS.keys()].join('|')}))(?<!ty-\w+)`,
  String.raw`\ban?(?: full| whole)?(?= (?:minute|hour|day|week|month|year)\b)`,
];
const SHAPED = Object.entries(SHAPES).map(([name, { source }]) => `(?<${name}>${source})`);
const AMOUNT = new RegExp(
  `${SHAPED.join('|')}|(?<number>${NUMBER_FORMS.join('|')})(?:[ -]?(?<unit>%|[a-z]+\\b))?`,
  'gi',
);
/** `retention_in_days = 30` has its unit in its name. */
const UNIT_IN_KEY = /(ms|seconds|minutes|hours|days|mb|gb)`? ?[=:] ?$/i;

export function numberOf(written: string): number {
  const plain = written.toLowerCase().replace(/^v|[,_]/g, '');
  return /^an?\b/.test(plain) ? 1 : (NUMBER_WORDS.get(plain) ?? Number(plain));
}

/** A version such as 1.20 is no fraction. */
const inOneForm = (number: string, size: number): string =>
  number.includes('.') && size === 1 ? number.replace(/^v/i, '') : String(numberOf(number) * size);

function timeOf(written: string): string {
  const [hour = 0, minute = 0] = written.match(/\d+/g)?.map(Number) ?? [];
  return `${/m$/i.test(written) ? (hour % 12) + (/pm$/i.test(written) ? 12 : 0) : hour}:${minute}`;
}

/** "Once" opens a condition, "one" stands for a noun, and "Node 18 lacked it" is history. */
const countsNothing = (number: string, next: string, at: number): boolean =>
  (/^(?:once|one|single)$/i.test(number) && next === '') ||
  (/^once$/i.test(number) && at === 0) ||
  /^(?!failed|required|pinned|allowed|needed)\w{3,}ed$/.test(next);

/** The numbers of a clause. */
export function amountsIn({ text, words }: Clause): Filler[] {
  const filler = (family: string, value: string, written: string): Filler[] => {
    const parts = [...written.toLowerCase().split(/[^\w.]+/), ...written.toLowerCase().split(/\W+/)];
    return [{ sort: 'amount', family, value, written, words: words.filter((word) => parts.includes(word.text)) }];
  };
  return [...text.matchAll(AMOUNT)].flatMap(({ 0: whole, groups = {}, index }) => {
    const { number, unit = '' } = groups;
    if (number === undefined) {
      const shape = Object.keys(SHAPES).find((name) => groups[name]) ?? '';
      return filler(
        shape,
        shape === 'time' ? timeOf(whole) : whole.toLowerCase().replace(/ /g, '').replace('×', 'x'),
        whole,
      );
    }
    if (countsNothing(number, unit, index) || /^single-/i.test(whole)) return [];
    const own = UNIT_OF.get(unit === 'M' ? 'mb' : unit.toLowerCase());
    const known = own ?? UNIT_OF.get(UNIT_IN_KEY.exec(text.slice(0, index))?.[1]?.toLowerCase() ?? '');
    return filler(known?.measure ?? 'number', inOneForm(number, known?.size ?? 1), own ? whole : number);
  });
}
