import fs from 'node:fs';
import path from 'node:path';
import type { Workspace } from '../../checks/workspace.ts';
import { expandHome } from '../../memory/environment.ts';
import { causeOf, UserError } from '../../memory/errors.ts';
import { readHead } from '../../memory/files.ts';
import { isFile, realPath } from '../../memory/paths.ts';
import { isMarkdown } from '../../memory/stores/store.ts';
import { type Palette, paletteFor } from '../styled.ts';
import type { Call } from './host.ts';

const REPORT_START =
  /^(?:# memtend report|Read \d[\d,]* index|Memory health, \d|\{\s+"(?:version|\$schema)"|::\w+ |(?:CLEAN|SOFT_ONLY|VIOLATIONS_FOUND): )/;

/** Any Markdown counts, since this run may not have read the store that it belongs to. An earlier report does not. */
function isTheUsersText(file: string, workspace: Workspace): boolean {
  if (!isFile(file)) return false;
  if (path.basename(file) === 'memtend.json') return true;
  const start = isMarkdown(file) || workspace.documents.last(file) ? readHead(file, 64) : '';
  return start !== '' && !REPORT_START.test(start);
}

/** Prints a report, or saves it where `--output` says. */
export function deliver({ host, env, flags }: Call, workspace: Workspace, render: (palette: Palette) => string): void {
  if (flags.output === undefined || flags.output === '-') {
    host.print(render(paletteFor(env.variables, host.writesToTerminal)));
    return;
  }
  const file = path.resolve(env.cwd, expandHome(flags.output, env.home));
  if ([file, realPath(file)].some((name) => isTheUsersText(name, workspace)))
    throw new UserError(
      `${flags.output}: it may be a note, instructions or settings, so the report will not overwrite it.`,
    );
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, render('plain'));
  } catch (error) {
    throw new UserError(`${flags.output}: ${causeOf(error)}`);
  }
}
