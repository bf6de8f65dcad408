import * as v from 'valibot';
import { UserError } from '../../memory/errors.ts';
import { parseObject } from '../../memory/files.ts';
import { excerpt } from '../../memory/text/display.ts';

export const MAX_ANSWER_BYTES = 2 ** 20;
const MAX_PROPOSALS = 200;
const MAX_OPENINGS = 20;

const text = (most: number) =>
  v.pipe(v.string('must be a string'), v.maxLength(most, `must be at most ${most} characters`));
const words = (most: number) => v.pipe(text(most), v.regex(/\S/, 'must not be empty'));
const oneLine = (least: number) =>
  v.pipe(
    text(300),
    v.regex(new RegExp(`^[^\\n\\r\\0]{${least},}$`), `must be one line of ${least} or more characters`),
  );
const listOf = <T extends v.GenericSchema>(item: T, most: number) =>
  v.pipe(
    v.array(item, 'must be a list'),
    v.minLength(1, 'needs at least one item'),
    v.maxLength(most, `must have at most ${most} items`),
  );

const QUOTE = { file: oneLine(1), quote: words(2000) };

const PROPOSAL = v.object(
  {
    why: words(1000),
    places: listOf(v.object({ ...QUOTE, replacement: v.nullish(text(2000)) }, 'is missing'), 30),
    evidence: listOf(
      v.union(
        [
          v.object(QUOTE),
          v.object({ commit: v.pipe(v.string(), v.regex(/^[\da-fA-F]{7,64}$/, 'must be a hash of 7 or more digits')) }),
          v.object({ absent: oneLine(3) }),
          v.object({ exists: oneLine(1) }),
        ],
        'must be { "file", "quote" }, { "absent" }, { "exists" } or { "commit" }',
      ),
      10,
    ),
  },
  'is missing',
);

/** Each proposal is judged on its own, so that one mistake does not cost the rest. */
const ANSWER = v.object(
  {
    version: v.optional(v.literal(1, 'must be 1')),
    reviewed: v.optional(v.array(oneLine(1), 'must be a list of files'), []),
    proposals: v.pipe(
      v.array(v.unknown(), 'must be a list'),
      v.maxLength(MAX_PROPOSALS, `must have at most ${MAX_PROPOSALS} items; give the rest in another answer`),
    ),
  },
  'is missing',
);

export type Answer = v.InferOutput<typeof ANSWER>;
export type Offered = v.InferOutput<typeof PROPOSAL>;

const describe = (issue: v.BaseIssue<unknown>): string => `"${v.getDotPath(issue)}" ${issue.message}`;

/** The proposal, or what is wrong with its form. */
export function parseProposal(value: unknown): Offered | string {
  const { success, output, issues } = v.safeParse(PROPOSAL, value);
  return success ? output : issues[0].path ? describe(issues[0]) : 'it must be an object';
}

/** The files of a proposal's places, whatever else is wrong with it. */
export const filesNamedBy = (value: unknown): string[] =>
  v.is(v.object({ places: v.array(v.object({ file: QUOTE.file })) }), value)
    ? value.places.map(({ file }) => file)
    : [];

export function checkAnswerSize(bytes: number): void {
  if (bytes > MAX_ANSWER_BYTES) throw new UserError('The answer is over the limit of 1 MiB.');
}

export function parseAnswer(value: object): Answer {
  const { success, output, issues } = v.safeParse(ANSWER, value);
  if (success) return output;
  throw new UserError(`In the answer's JSON, ${describe(issues[0])}.`);
}

/** The text up to the brace that closes its first. */
function balancedStartOf(json: string): string {
  let depth = 0;
  let isInString = false;
  for (const { 0: token, index } of json.matchAll(/\\.|["{}]/g)) {
    if (token === '"') isInString = !isInString;
    else if (!isInString) depth += token === '{' ? 1 : -1;
    if (depth === 0) return json.slice(0, index + 1);
  }
  return json;
}

/** A model may talk before and after its answer, and show a draft first: the last whole one counts. */
export function answerIn(reply: string): Answer {
  const openings = [...reply.matchAll(/\{\s*"(?:version|reviewed|proposals)"/g)].slice(-MAX_OPENINGS).reverse();
  for (const { index } of openings) {
    const value = parseObject(balancedStartOf(reply.slice(index)));
    if (value && 'proposals' in value) return parseAnswer(value);
  }
  if (openings.length > 0)
    throw new UserError('The answer is not valid JSON with "proposals": it may have been cut short.');
  const got = reply.trim() === '' ? 'nothing came' : `it got "${excerpt(reply)}"`;
  throw new UserError(`propose needs the JSON answer to "memtend review" on standard input, but ${got}.`);
}
