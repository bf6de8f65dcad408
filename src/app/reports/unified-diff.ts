import path from 'node:path';
import { type DiffLine, type FileDiff, maskedLines } from '../../actions/preview.ts';
import type { Workspace } from '../../checks/workspace.ts';
import { isInside, relativeName } from '../../memory/paths.ts';
import { display } from '../../memory/text/display.ts';
import { type Palette, painted, type Tone } from '../styled.ts';

const MARK_TONES = { ' ': undefined, '-': 'removed', '+': 'added' } as const;

/** Where a diff's paths start: the project if it holds every file, else the home folder, else the root. */
export function diffRootOf(diffs: readonly FileDiff[], { currentProject, env }: Workspace): string {
  const holdsAll = (folder: string | undefined): boolean =>
    folder !== undefined && diffs.every(({ file }) => isInside(folder, file));
  return [currentProject, env.home].find(holdsAll) ?? path.parse(diffs[0]?.file ?? env.cwd).root;
}

/** Quoted as git does it, or ended with a tab, so that `patch` does not stop at a space. */
function headerName(name: string): string {
  if (!/["\\\0-\x1f\x7f]/.test(name)) return display(name) + (name.includes(' ') ? '\t' : '');
  return `"${display(name.replace(/["\\]/g, '\\$&').replace(/[\0-\x1f\x7f]/g, (control) => `\\${control.charCodeAt(0).toString(8).padStart(3, '0')}`))}"`;
}

function rangeOf(start: number, count: number): string {
  return `${count === 0 ? start - 1 : start},${count}`;
}

/** It stands before the first line, so a change of which line is first must move it. */
function withByteOrderMark(lines: readonly DiffLine[]): DiffLine[] {
  const [firstOld, firstNew] = ['+', '-'].map((other) => lines.findIndex(({ mark }) => mark !== other));
  return lines.flatMap((line, at) => {
    const isSplit = line.mark === ' ' && (at === firstOld) !== (at === firstNew);
    return (isSplit ? (['-', '+'] as const) : [line.mark]).map((mark) => ({
      ...line,
      mark,
      text: (at === (mark === '+' ? firstNew : firstOld) ? '\uFEFF' : '') + line.text,
    }));
  });
}

/** `isExact` is false if the text would not apply as a patch. */
export function unifiedDiff(
  diffs: readonly FileDiff[],
  root: string,
  palette: Palette,
): { text: string; isExact: boolean } {
  const lines: string[] = [];
  const add = (text: string, tone?: Tone): unknown => lines.push(painted(text, tone, palette), '\n');
  let isExact = true;
  for (const { file, status, format, hunks } of diffs.filter((diff) => diff.hunks.length > 0)) {
    const name = relativeName(root, file);
    isExact &&= format.encoding === 'utf-8' && !format.bareReturns && !format.strayBytes;
    add(`--- ${status === 'added' ? '/dev/null' : headerName(`a/${name}`)}`, 'bold');
    add(`+++ ${status === 'deleted' ? '/dev/null' : headerName(`b/${name}`)}`, 'bold');
    for (const hunk of hunks) {
      const count = (other: DiffLine['mark']): number => hunk.lines.filter(({ mark }) => mark !== other).length;
      add(`@@ -${rangeOf(hunk.oldStart, count('+'))} +${rangeOf(hunk.newStart, count('-'))} @@`, 'accent');
      const masked = maskedLines(hunk, display);
      isExact &&= masked === hunk.lines;
      for (const { mark, text } of format.bom && hunk.oldStart === 1 ? withByteOrderMark(masked) : masked) {
        const hasEnd = text.endsWith('\n');
        add(mark + (hasEnd ? text.slice(0, -1) : text), MARK_TONES[mark]);
        if (!hasEnd) add('\\ No newline at end of file');
      }
    }
  }
  return { text: lines.join(''), isExact };
}
