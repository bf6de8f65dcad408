import path from 'node:path';
import { namesIn } from '../memory/paths.ts';
import type { StoreRules } from '../memory/stores/rules.ts';
import type { FoundStore } from './agent.ts';

// A convention that rule files set up: a few notes with no index, all read for each task, and folders of other papers.

export const MEMORY_BANK = 'memory-bank';

const LOGS = '(?:decision[_-]?log|progress)\\.md$';

/** A bank may lie in a folder of rules, and is then read with them. */
export const BANK_LOGS_AMONG_RULES = new RegExp(`/memory[_-]?bank/${LOGS}`, 'i');

export const BANK_RULES: StoreRules = {
  isForAnyAgent: true,
  logs: new RegExp(`^${LOGS}`, 'i'),
  core: /(?:^|\/)(?:project[_-]?brief|(?:product|active|tech)[_-]?context|system[_-]?patterns)\.md$|^(?:brief|product|context|architecture|tech)\.md$/i,
};

export const memoryBankIn = (tree: string): FoundStore[] => [{ path: path.join(tree, MEMORY_BANK), rules: BANK_RULES }];

/** People also keep one under `docs`, or under another name. */
export const isMemoryBank = (folder: string): boolean =>
  /^\.?memory[_-]?bank$/i.test(path.basename(folder)) ||
  namesIn(folder).some((name) => /^active[_-]?context\.md$/i.test(name));
