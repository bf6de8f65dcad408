import path from 'node:path';
import { MAX_NOTE_BYTES, readHead } from '../memory/files.ts';
import { statOf } from '../memory/paths.ts';
import { escapeRegExp } from '../memory/text/words.ts';
import { opensComment } from './definitions.ts';
import { PROSE_FILE } from './file-kinds.ts';
import type { Project } from './project.ts';

export interface CodeLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

const isComment = (line: string): boolean => opensComment(line.trimStart().slice(0, '<!--'.length));

async function searchWithGit({ git }: Project, pattern: string): Promise<CodeLine[] | undefined> {
  const flags = ['-z', '-n', '-E', '-I', '--no-textconv', '--no-color', '--no-column', '--no-recurse-submodules'];
  const output = await git(['grep', ...flags, '--untracked', '-f', '-', '--', '.', ':(exclude)*.md'], pattern);
  return output?.split('\n').map((row) => {
    const [file = '', line, text = ''] = row.split('\0');
    return { file, line: Number(line), text };
  });
}

async function searchFiles(project: Project, pattern: RegExp): Promise<CodeLine[]> {
  return (await project.files()).files.flatMap((file) => {
    const whole = path.join(project.root, file);
    const content = readHead(whole, Math.min(statOf(whole)?.size ?? 0, MAX_NOTE_BYTES));
    if (content.includes('\0') || !pattern.test(content)) return [];
    return content.split('\n').flatMap((text, at) => (pattern.test(text) ? { file, line: at + 1, text } : []));
  });
}

/** The lines that hold any of these texts, prose and comments aside. Undefined if git cannot tell. */
export async function codeLinesWith(project: Project, texts: readonly string[]): Promise<CodeLine[] | undefined> {
  if (texts.length === 0) return [];
  const pattern = texts.map(escapeRegExp).join('|');
  const lines = await (project.hasGit ? searchWithGit(project, pattern) : searchFiles(project, new RegExp(pattern)));
  return lines?.filter(({ file, text }) => text !== '' && !PROSE_FILE.test(file) && !isComment(text));
}
