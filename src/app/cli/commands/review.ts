import { briefFor, NOTHING_TO_REVIEW } from '../../review/brief.ts';
import { openScope } from '../../review/scope.ts';
import { type Call, remark } from '../host.ts';

export async function review({ env, host, operands, flags }: Call): Promise<number> {
  const brief = await briefFor(await openScope(env, operands), flags);
  if (brief) host.print(brief.text);
  remark(host, brief?.summary ?? NOTHING_TO_REVIEW);
  if (brief && host.writesToTerminal) remark(host, 'It is meant for your agent: see "memtend review --help".');
  return 0;
}
