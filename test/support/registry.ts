export const ARCHIVE = 'archive/superseded-decisions.archive.md';
export const GUIDE =
  '> **How agents read this.** Files keep their path; read both ends; follow the chain; use the archive skill.\n';
export const table = (...rows) => `| ID | Topic |\n|---|---|\n${rows.join('\n')}\n`;
export const decision = (...keys) => `---\n${keys.join('\n')}\n---\nText.\n`;
export const registry = (index, notes = {}) => ({
  index: null,
  notes: { 'index.md': index, 'decisions/DEC-1.md': 'One.\n', 'decisions/DEC-2.md': 'Two.\n', ...notes },
});

export const RETIRED = [
  'status: superseded',
  'superseded_by: [DEC-2]',
  `archived_to: ${ARCHIVE}`,
  'archived_at: 2026-04-02',
];
export const pointers = (...rows) =>
  `## Superseded (archived)\n\n${GUIDE}\n| Old | New | Chain | Date | Summary |\n|---|---|---|---|---|\n${rows.join('\n')}\n`;
export const archive = (...rows) =>
  `## Superseded DEC entries\n\n| Old | New | Chain | Date | Why | Change | Notes |\n|---|---|---|---|---|---|---|\n${rows.join('\n')}\n`;
export const [POINTER, ENTRY] = [
  '| DEC-1 | DEC-2 | — | 2026-04-02 | Gas |',
  '| DEC-1 | DEC-2 | — | 2026-04-02 | Wood | Gas | — |',
];
export const retired = (index, entries, keys = RETIRED) =>
  registry(index, {
    [ARCHIVE]: entries,
    'decisions/DEC-1.md': decision(...keys),
    'decisions/DEC-2.md': decision('supersedes: [DEC-1]'),
  });
