import path from 'node:path';
import { MAX_NOTE_BYTES, readHead } from '../memory/files.ts';
import { statOf } from '../memory/paths.ts';
import { escapeRegExp } from '../memory/text/words.ts';
import type { Project } from './project.ts';

const PROSE = ['md', 'markdown', 'mdx', 'mdc', 'rst'];
const COMMENT = /^\s*(?:\/\/|\/?\*(?:\s|\*|$)|(?:#|--)(?:\s|$)|<!--)/;

export interface CodeLine {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

async function searchWithGit({ git }: Project, pattern: string): Promise<CodeLine[] | undefined> {
  const flags = ['-z', '-n', '-E', '-I', '--no-textconv', '--no-color', '--no-column', '--no-recurse-submodules'];
  const excluded = PROSE.map((extension) => `:(exclude,icase)*.${extension}`);
  const output = await git(['grep', ...flags, '--untracked', '-f', '-', '--', '.', ...excluded], pattern);
  return output?.split('\n').map((row) => {
    const [file = '', line, text = ''] = row.split('\0');
    return { file, line: Number(line), text };
  });
}

async function searchFiles(project: Project, pattern: RegExp): Promise<CodeLine[]> {
  const names = (await project.files()).files.filter((name) => !PROSE.includes(path.extname(name).slice(1)));
  return names.flatMap((file) => {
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
  return lines?.filter(({ text }) => text !== '' && !COMMENT.test(text));
}
