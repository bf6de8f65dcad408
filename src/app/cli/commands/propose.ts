import { decode } from '../../../memory/text/encoding.ts';
import { answerIn, checkAnswerSize, MAX_ANSWER_BYTES } from '../../review/answer.ts';
import { receive } from '../../review/receive.ts';
import { openScope } from '../../review/scope.ts';
import type { Call } from '../host.ts';

export async function propose({ env, host, operands }: Call): Promise<number> {
  // The notes are read only afterwards, since the answer may be minutes in coming.
  const input = await host.readInput(MAX_ANSWER_BYTES);
  checkAnswerSize(input.length);
  const answer = answerIn(decode(input).text);
  const { text, refused } = await receive(await openScope(env, operands), answer);
  host.print(text);
  return refused > 0 ? 1 : 0;
}
