import { wordSet } from '../memory/text/words.ts';

/** What pnpm, yarn and bun do themselves. Any other word after them is a script. */
export const OWN_SUBCOMMANDS = wordSet(`
  add audit cache ci config create dedupe deploy dlx exec i info init install link list ls outdated pack patch prune
  publish rebuild remove rm setup store uninstall up update upgrade version why workspace workspaces x
`);

export const FLAGS_WITH_FOLDER = wordSet('--prefix --cwd --dir -C --filter -F --workspace');

export const FLAGS_WITH_VALUE = wordSet('-f --file --justfile');
