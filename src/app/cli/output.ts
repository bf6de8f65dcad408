import fs from 'node:fs';
import path from 'node:path';
import { expandHome } from '../../memory/environment.ts';
import { causeOf, UserError } from '../../memory/errors.ts';
import { readHead } from '../../memory/files.ts';
import { realPath } from '../../memory/paths.ts';
import type { Workspace } from '../../memory/workspace.ts';
import { type Palette, paletteFor } from '../styled.ts';
import type { Call } from './host.ts';

/** Prints a report, or saves it where `--output` says. */
export function deliver({ host, env, flags }: Call, workspace: Workspace, render: (palette: Palette) => string): void {
  if (flags.output === undefined || flags.output === '-') {
    host.print(render(paletteFor(env.variables, host.writesToTerminal)));
    return;
  }
  const file = path.resolve(env.cwd, expandHome(flags.output, env.home));
  const real = realPath(file);
  const isNote = workspace.locations.some((location) =>
    workspace.store(location).documents.some((note) => realPath(note.path) === real),
  );
  const isReport = /^# memtend report/.test(readHead(real, 32));
  if ((isNote || workspace.documents.last(real)) && !isReport)
    throw new UserError(`${flags.output}: it is a note or an instruction file, so the report will not overwrite it.`);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, render('plain'));
  } catch (error) {
    throw new UserError(`${flags.output}: ${causeOf(error)}`);
  }
}
