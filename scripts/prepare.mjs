// npm runs this to build a clone. In a global install of a git URL, which is how pre-commit installs a hook, npm leaves
// the build tools out of its temporary clone, so they are fetched here.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

const { npm_execpath: npm, npm_config_global: isGlobal, npm_config_install_links: copiesLinks } = process.env;

if (!fs.existsSync('node_modules/esbuild')) {
  if (isGlobal && !copiesLinks) {
    // Without that flag npm links to the folder, and deletes it if it was a temporary clone.
    console.error('Run "npm ci" in the clone first. To install from a git URL, add --install-links.');
    process.exit(1);
  }
  execFileSync(process.execPath, [npm, 'ci', '--global=false', '--include=dev', '--ignore-scripts', '--prefix=.'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
await import('./build.mjs');
