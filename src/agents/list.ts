import { perObject } from '../memory/collections.ts';
import type { Environment } from '../memory/environment.ts';
import type { Agent } from './agent.ts';
import { claudeCode } from './claude-code/claude-code.ts';
import { cline } from './cline.ts';
import { codex } from './codex/codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { geminiCli } from './gemini-cli.ts';
import { openClaw } from './openclaw.ts';
import { rooCode } from './roo-code.ts';
import { serena } from './serena.ts';

/** Where two agents claim one folder, the first has it. */
export const AGENTS: readonly Agent[] = [
  claudeCode,
  codex,
  geminiCli,
  openClaw,
  serena,
  rooCode,
  cline,
  cursor,
  copilot,
];

export const agentFolders = perObject((env: Environment): string[] =>
  AGENTS.flatMap(({ folder }) => folder?.(env) ?? []),
);
