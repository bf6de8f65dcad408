import { version } from '../../../../package.json';
import { createEnvironment } from '../../../memory/environment.ts';
import { causeOf } from '../../../memory/errors.ts';
import { display } from '../../../memory/text/display.ts';
import { TOOLS } from '../../mcp/tools.ts';
import { openScope } from '../../review/scope.ts';
import type { Call } from '../host.ts';

const reply = (text: string, isError = false) => ({ content: [{ type: 'text' as const, text }], isError });

/** Serves until standard input ends. Each call reads the disk afresh, and the date too. */
export async function mcp({ env, host, operands, flags }: Call): Promise<number> {
  const { McpServer, serveStdio, toStandardJsonSchema } = await import('../../mcp/sdk.ts');
  serveStdio(() => {
    const server = new McpServer({ name: 'memtend', version });
    for (const [name, { description, input, isReadOnly, run }] of Object.entries(TOOLS)) {
      const annotations = { readOnlyHint: isReadOnly, destructiveHint: false, openWorldHint: false };
      server.registerTool(name, { description, inputSchema: toStandardJsonSchema(input), annotations }, (given) =>
        openScope(flags.today ? env : createEnvironment(host.machine), operands)
          .then((scope) => run(scope, given))
          .then(reply, (error) => reply(display(causeOf(error)), true)),
      );
    }
    return server;
  });
  // To settle would end the process. Node ends it once the input is closed and the last call is answered.
  return new Promise(() => {});
}
