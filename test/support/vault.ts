export const context = (row, header = '| # | Artifact | Priority | Date |') =>
  `## Active Reasoning Artifacts\n${header}\n|---|---|---|---|\n${row}\n`;
export const row = (artifact) => `| 1 | ${artifact} | settled | 2026-03-10 |`;
export const vault = (text, isFound, more = {}) => ({
  index: null,
  notes: { '_context.md': context(text) },
  finds: isFound ? ['_context.md:4'] : [],
  ...more,
});
export const becomes = (text) => ({ fixed: { '_context.md': context(text) } });

export const inVault = (text) => vault(text.trim(), true);
