import { excerpt } from '../../memory/text/display.ts';
import { type Check, defineCheck } from '../check.ts';

export const instructionSize: Check = defineCheck({
  id: 'instruction-size',
  title: 'Oversized instructions',
  severities: ['warning'],
  needs: ['instructions'],
  readsInstructions: true,
  finds: 'the first line of an instruction file that an agent in use does not load',
  why: 'The model is never shown the rules that are cut, and works without them.',
  spares: 'The limits of an agent that is not in use here, and a file under the limit that the agent’s settings give.',
  fixes: 'None. The finding names the limit, and what to do about it.',
  example: {
    given: 'The agent loads 32 bytes of this instruction file.',
    flagged: 'Fire the kiln on Fridays.\nNever open it while it is hot.',
    spared: 'Fire the kiln on Fridays.',
  },
  run: (store, { instructions }) =>
    instructions()
      .filter(({ document }) => store.at(document.path))
      .flatMap(({ cuts }) => cuts)
      .map(({ document, agent, line, resumeLine, reason }) => ({
        file: document.path,
        line,
        subject: `past the cut of ${agent}`,
        message: `${agent} does not load this file in full from this line ${resumeLine ? `until line ${resumeLine}` : 'on'}.`,
        evidence: [`line ${line}: ${excerpt(document.lineText(line))}`, reason],
      })),
});
