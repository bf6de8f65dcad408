import { squash } from '../memory/text/lines.ts';
import type { Fix } from './edit.ts';

/** A fix whose text the user can change: one that asks for it, or one that puts a single line's words in place. */
export function asEditable(fix: Fix): Fix | undefined {
  if (fix.input) return fix;
  const { edits, requires = [], ...rest } = fix.build('');
  const [edit, ...others] = edits;
  if (edit?.kind !== 'replace' || !/^.+$/.test(edit.text) || others.some(({ file }) => file === edit.file))
    return undefined;
  return {
    ...fix,
    safe: false,
    input: { prompt: 'New text', initial: edit.text },
    // A target that the user has typed over need no longer exist.
    build: (value) => ({
      ...rest,
      edits: [{ ...edit, text: squash(value) }, ...others],
      requires: requires.filter(({ text }) => text !== undefined || value === edit.text),
    }),
  };
}
