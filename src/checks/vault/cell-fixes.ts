import { insert, replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { wordsGiven } from '../../actions/fixes.ts';
import { UserError } from '../../memory/errors.ts';
import { capitalise } from '../../memory/text/words.ts';
import type { Artifact, Column } from './artifacts.ts';

function asCellText(value: string, isInCode: boolean): string {
  const words = wordsGiven(value);
  return isInCode || words.split('`').length % 2 === 0
    ? words.replaceAll('`', "'").replace(/\\?\|/g, isInCode ? '|' : '\\|')
    : words.replace(/\\?\|/g, '\\|');
}

/** Asks for the end of a clause. The user may type its opening words too. */
export function clauseFix(
  { note, cells: { artifact: cell } }: Artifact,
  opening: string,
  prompt: string,
): Fix | undefined {
  if (!cell) return undefined;
  const [, ticks = ''] = /^(`+)(?:(?!\1).)+\1$/.exec(cell.text) ?? [];
  const end = cell.start + cell.text.slice(0, cell.text.length - ticks.length).trimEnd().length;
  const rest = (value: string): string => value.replace(new RegExp(`^\\s*${opening}`, 'i'), '');
  return {
    kind: 'add',
    title: `Add "${opening} …"`,
    safe: false,
    input: { prompt },
    build: (value) => ({ edits: [insert(note, end, ` — ${opening} ${asCellText(rest(value), ticks !== '')}`)] }),
  };
}

export function cellFix({ note, cells }: Artifact, name: Column, initial: string): Fix | undefined {
  const cell = cells[name];
  if (!cell) return undefined;
  const kept = name === 'date' && /\w/.test(cell.text) ? ` (${cell.text})` : '';
  const build: Fix['build'] = (value) => {
    if (name === 'date' && !/\d{4}-\d\d-\d\d/.test(value)) throw new UserError('A date is written YYYY-MM-DD.');
    return { edits: [replace(note, cell.outer, ` ${asCellText(value, false)}${kept} `)] };
  };
  return {
    kind: 'set',
    title: `Set the ${name} to ${initial}`,
    safe: false,
    input: { prompt: capitalise(name), initial },
    build,
  };
}
