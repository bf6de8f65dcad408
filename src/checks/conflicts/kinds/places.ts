import { perObject } from '../../../memory/collections.ts';
import type { Document } from '../../../memory/document.ts';
import { type Mention, mentionsIn } from '../mentions.ts';
import type { Kind, Position } from '../position.ts';
import { REMARK } from '../wording.ts';

const HOST = 'on the host';
const CONTAINER = 'in a container';
const PLACE = /(?:host(?: machine| system)?|container|distrobox|toolbox|docker)\b(?![-/]| [a-z]+s\b)/gi;
/** Ends the text before a place: "on the §", "outside the `app` §". */
const AT_PLACE = /\b(on|in|inside|within|outside)(?: of)? (?:the |an? )?(?:`?[\w-]+`? )?(?:dev)?$/i;
const JOBS = ['install', 'test', 'migrat', 'build', 'lint', 'compil', 'benchmark'];
const EVERY_JOB = /\b(?:all commands|every command|everything)\b/i;
const ORDER =
  /^(?:always |never |don['’]t |do not |only )?(?:run|install|build|compile|execute)\b|\b(?:all \w+|must be|needs? to be|should be|must|always|only) run\b/i;
const NEGATION = /\b(?:never|not|don['’]t|instead of|rather than)\b/i;

function positionAt(mention: Mention): Position[] {
  const found = AT_PLACE.exec(mention.before);
  const preposition = found?.[1] ?? '';
  const isHost = /^host/i.test(mention.text);
  if (!found || isHost !== /^on$/i.test(preposition)) return [];
  const order = (mention.before.slice(0, found.index).split(REMARK).at(-1) ?? '').replace(/^[\w ]{1,30}: /, '').trim();
  if (!ORDER.test(order)) return [];
  const jobs = EVERY_JOB.test(order) ? JOBS : JOBS.filter((job) => order.toLowerCase().includes(job)).slice(0, 1);
  const side = isHost || /^outside$/i.test(preposition) ? HOST : CONTAINER;
  const role = NEGATION.test(order.split(',').at(-1) ?? '') ? 'bans' : 'demands';
  // "Unit tests" and "browser tests" may well run in two places.
  const sort = /\b(?:unit|integration|e2e|browser|release)\b/i.exec(order)?.[0].toLowerCase() ?? '';
  return jobs.map((job) => ({ mention, topic: `${sort} ${job}`, side, role, about: [mention.before] }));
}

const rulingsIn = perObject((document: Document) => mentionsIn(document, PLACE).flatMap(positionAt));

/** One job, ordered on the host and in a container. */
export const hostOrContainer: Kind = {
  mayClash: (rules) => rules.some((rule) => rulingsIn(rule).length > 0),
  rulingsIn,
  describe: ({ role, side }) => `${role === 'bans' ? 'bans it' : 'has it done'} ${side}`,
};
