import type { Clash, Pair } from '../claim.ts';
import { GROUNDS, type Ground, SIGNS, type Sign, type Signs } from '../tables/points.ts';
import { proseSigns } from './prose-signs.ts';
import { scopeSigns } from './scope-signs.ts';
import { SUBJECT_SIGNS_FOR, subjectSigns } from './subject-signs.ts';
import { voiceSigns } from './voice-signs.ts';

/** A command or a version number means the same in a long sentence. */
const quickSigns = ({ rule, memory, clash }: Pair): Signs[] => [
  clash.signs ?? {},
  ...voiceSigns(rule, memory),
  ...(clash.signs?.toolIsRun || clash.ground === 'setting' ? [] : proseSigns(rule.statement, memory.statement)),
];

export const signsOf = (pair: Pair): Sign[] =>
  [...quickSigns(pair), subjectSigns(pair), scopeSigns(pair)].flatMap((signs) =>
    (Object.keys(signs) as Sign[]).filter((sign) => signs[sign]),
  );

function pointsFor(signs: Signs): number {
  let points = 0;
  for (const sign in signs) if (signs[sign as Sign]) points += SIGNS[sign as Sign];
  return points;
}

const MOST_FOR_SUBJECT = pointsFor(SUBJECT_SIGNS_FOR);

/** A pair's points, if they reach the bar. Most pairs fall short before the costly signs are looked for. */
export function weigh(pair: Pair, bar: number): number | undefined {
  let points = quickSigns(pair).reduce((total, signs) => total + pointsFor(signs), GROUNDS[pair.clash.ground]);
  if (points + MOST_FOR_SUBJECT < bar) return undefined;
  points += pointsFor(subjectSigns(pair));
  // No sign of scope adds points.
  if (points >= bar) points += pointsFor(scopeSigns(pair));
  return points >= bar ? points : undefined;
}

const EXACT_GROUNDS: ReadonlySet<Ground> = new Set(['setting', 'home', 'replacedName', 'mirror']);

/** A command, a name, or two opposite orders in the same words is seldom met by chance. */
export const isExact = ({ ground, signs }: Clash): boolean =>
  EXACT_GROUNDS.has(ground) || (signs?.toolIsRun === true && !signs.ruleOnlyNamesTool);

const FEW_PAIRS = 10;
const POINTS_PER_TENFOLD = { tool: 5, other: 10 };

/** The points that make a conflict. The more pairs of sentences there are, the more look alike by chance. */
export function barFor(clash: Clash, pairs: number): number {
  if (isExact(clash)) return 0;
  const rise = clash.ground === 'tool' ? POINTS_PER_TENFOLD.tool : POINTS_PER_TENFOLD.other;
  return rise * Math.max(0, Math.log10(pairs / FEW_PAIRS));
}
