import type { Agent } from './agent.ts';
import { claudeCode } from './claude-code/claude-code.ts';

/** Where two agents claim one folder, the first has it. */
export const AGENTS: readonly Agent[] = [claudeCode];
