import type GrayMatter from 'gray-matter';
import { isRecord } from '../collections.ts';

export type YamlResult =
  | { readonly data: Record<string, unknown> }
  /** `line` counts from 1 at the opening `---`. */
  | { readonly problem: string; readonly line: number };

function refuseToRun(): never {
  throw new Error('JavaScript frontmatter is never run');
}

// Passing options also bypasses gray-matter's cache, which hides an error the second time.
const OPTIONS = { language: 'yaml', engines: { js: refuseToRun, javascript: refuseToRun } };

/** Parses the lines between a header's dashes as strict YAML. */
export function parseYaml(source: string): YamlResult {
  // Required here, not imported: plain headers never need it, and it is slow to load.
  const matter: typeof GrayMatter = require('gray-matter');
  try {
    const { data } = matter(`---\n${source}\n---\n`, OPTIONS);
    return { data: isRecord(data) ? data : {} };
  } catch (error) {
    const { reason, mark } = error as { reason?: string; mark?: { line: number } };
    return { problem: reason ?? 'it is not valid YAML', line: (mark?.line ?? 1) + 1 };
  }
}
