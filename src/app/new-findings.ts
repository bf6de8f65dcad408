import type { Check, Finding } from '../checks/check.ts';
import { CHECKS } from '../checks/list.ts';
import type { Store } from '../memory/stores/store.ts';
import { wordSet } from '../memory/text/words.ts';

const checksNamed = (ids: string): Check[] => CHECKS.filter(({ id }) => wordSet(ids).has(id));

/** These hold a statement against the project. */
export const CLAIM_CHECKS = checksNamed('stale-path dead-symbol dead-command stale-value stale-status');

/** These find what else a few new words can break. */
export const FORM_CHECKS = checksNamed(
  'secret broken-link dangling-wikilink frontmatter debris merge-marker table-columns index-size',
);

export interface Checked {
  readonly store: Store;
  readonly findings: readonly Finding[];
}

/** A finding on a whole sentence changes its key with any word of it, and is still the same finding. */
const kindOf = ({ check, file, subject, key, severity }: Finding): string =>
  `${severity === 'error'} ${subject.includes(' ') ? `${check.id} ${file}` : key}`;

/** The findings that an edit has brought: errors anywhere, and others unless their line stood there before. */
export function newFindings(before: Checked, after: Checked): Finding[] {
  const isOnOldLine = ({ file, line }: Finding): boolean => {
    const text = line === null ? undefined : after.store.at(file)?.lineText(line);
    return text !== undefined && before.store.at(file)?.text.includes(text) === true;
  };
  const known = new Map<string, number>();
  for (const kind of before.findings.map(kindOf)) known.set(kind, (known.get(kind) ?? 0) + 1);
  const onOldLines = new Set(after.findings.filter(isOnOldLine));
  return [...new Set([...onOldLines, ...after.findings])].filter((finding) => {
    const left = known.get(kindOf(finding)) ?? 0;
    known.set(kindOf(finding), left - 1);
    return left <= 0 && (finding.severity === 'error' || !onOldLines.has(finding));
  });
}
