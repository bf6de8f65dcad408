// An invented web shop, with one fault for each stage. `{{30}}` is the date 30 days ago.

const note = (name: string, description: string, type: string, body: string): string =>
  `---\nname: ${name}\ndescription: ${description}\ntype: ${type}\n---\n\n${body.trim()}\n`;

const WEBHOOKS = 'Carrier webhooks must be verified against the raw request body before any middleware parses it.';

export const FIRST_COMMIT: Readonly<Record<string, string>> = {
  'CLAUDE.md':
    '# Shop\n\n- Use Bun for packages and scripts, never npm.\n- The dev server runs on port 3000.\n- Never commit directly to main.\n',
  'package.json': '{ "name": "shop", "private": true }\n',
  'src/auth/session.ts': 'export const SESSION_DAYS = 14;\nexport function readSession() {}\n',
  'src/cart/totals.ts': 'export function computeTotals() {}\nexport function applyLegacyCoupon() {}\n',
  'src/returns/labels.ts': 'export const LABEL_VALID_DAYS = 30;\n',
  'src/search/synonyms.ts': 'export async function onSynonymsChanged() {\n  await reindexProducts();\n}\n',
  'src/shipping/webhooks.ts': 'export function verifyWebhook() {}\n',
};

export const SECOND_COMMIT = {
  renamed: ['src/auth/session.ts', 'src/auth/store.ts'],
  rewritten: { 'src/cart/totals.ts': 'export function computeTotals() {}\n' },
} as const;

const COUNTRIES =
  'Austria Belgium Croatia Czechia Denmark Estonia Finland France Germany Greece Hungary Ireland Italy Latvia Lithuania Norway Poland Portugal Slovenia Spain Sweden'.split(
    ' ',
  );
const CARRIERS = ['Parcelo', 'Nordpost', 'Swiftbox', 'Velocargo', 'Lumen Freight', 'Kestrel', 'Hopline', 'Greenmile'];

const carrierSection = (carrier: string, at: number): string =>
  `## ${carrier} cut-off times\n${COUNTRIES.map((country, n) => `- ${country}: order by ${11 + ((n + at) % 6)}:${n % 2 ? '30' : '00'}, arrives in ${2 + ((n * (at + 1)) % 4)} days`).join('\n')}\n`;

export const NOTES: Readonly<Record<string, string>> = {
  'MEMORY.md': `# Shop memory

## How Ana works
- [Reviews](feedback_reviews.md) — small pull requests, one concern each
- [Setup](setup.md) — getting a fresh checkout to run

## The shop
- [Deploys](deploy-notes.md) — Tuesdays and Thursdays, canary first
- [Cookies](cookies.md) — session length and consent
- [Checkout](checkout.md) — totals, coupons and tax
- [Search](search.md) — Typesense powers product lookup. Synonyms reload on every deploy, so a change to them needs no reindex. Facet counts are approximate above ten thousand hits, which support asks about every few weeks.
- [Shipping](shipping.md) — labels and carrier webhooks
- [Returns](returns.md) — who approves which refund
- [Cookies](cookies.md) — session length and consent
- [On call](runbook.md) — who gets paged, and when

${CARRIERS.map(carrierSection).join('\n')}
## Recent
- Gift cards never expire, by law, in Germany and Austria
- The warehouse is closed on the first Monday of January
`,
  'feedback_reviews.md': note(
    'Reviews',
    'How Ana likes pull requests',
    'feedback',
    'Keep each pull request to one concern.\n\n**Why:** Ana reviews between meetings. See [[deploy-notes]].',
  ),
  'setup.md': note(
    'Setup',
    'Getting a fresh checkout to run',
    'project',
    '- After pulling, run `npm install` to refresh the dependencies.\n- The dev server is on port 5173.\n- Seed data comes from the staging export.',
  ),
  'deploy_notes.md': note(
    'Deploys',
    'When and how the shop is deployed',
    'project',
    'Deploys go out on Tuesdays and Thursdays, to the canary first.\n\nCurrent status ({{140}}): the move to the new load balancer is in progress.',
  ),
  'cookies.md': note(
    'Cookies',
    'Session length and consent',
    'project',
    '## Sessions\n\nExpiry is set in `src/auth/session.ts`.\nThe consent banner must load before any analytics cookie is written.',
  ),
  'checkout.md': note(
    'Checkout',
    'Totals, coupons and tax',
    'project',
    '- `computeTotals()` rounds once, at the end.\n- Discounts go through `applyLegacyCoupon()`.\n- Tax is worked out from the delivery address.',
  ),
  'search.md': note(
    'Search',
    'Product lookup with Typesense',
    'project',
    'Synonyms reload on every deploy, so a change to them needs no reindex.',
  ),
  'shipping.md': note(
    'Shipping',
    'Labels and carrier webhooks',
    'project',
    `- Labels print in grey on the small printer.\n- ${WEBHOOKS}`,
  ),
  'returns.md': note(
    'Returns',
    'Who approves which refund',
    'project',
    `- Refunds above 500 euros need approval from finance.\n- ${WEBHOOKS}\n- A return label is valid for two weeks.`,
  ),
  'invoices.md': note(
    'Invoices',
    'Numbering and the monthly export to accounting',
    'project',
    'Invoice numbers have no gaps, even for cancelled orders.',
  ),
};

/** What a reader might answer. No model wrote these, and each says so. */
export const proposalsIn = (store: string): unknown[] => [
  {
    why: 'Sample proposal: a return label now lasts 30 days.',
    places: [{ file: `${store}/returns.md`, quote: 'valid for two weeks', replacement: 'valid for 30 days' }],
    evidence: [{ file: 'src/returns/labels.ts', quote: 'LABEL_VALID_DAYS = 30' }],
  },
  {
    why: 'Sample proposal: a change to the synonyms now reindexes the products.',
    places: ['search.md', 'MEMORY.md'].map((name) => ({
      file: `${store}/${name}`,
      quote: 'so a change to them needs no reindex',
      replacement: 'and a change to them starts a reindex',
    })),
    evidence: [{ file: 'src/search/synonyms.ts', quote: 'onSynonymsChanged() { await reindexProducts();' }],
  },
];

export const NOTE_AGES: Readonly<Record<string, number>> = { 'shipping.md': 45 };

export const SESSIONS: readonly {
  readonly daysAgo: number;
  readonly typed: string;
  readonly commands: readonly string[];
}[] = [
  {
    daysAgo: 5,
    typed: 'The order export is an hour off. From now on always write timestamps in UTC.',
    commands: ['git status', 'make seed-db REGION=eu', 'cat ~/.config/labeler/printers.toml'],
  },
  {
    daysAgo: 3,
    typed: 'Add a coupon field to the checkout form.',
    commands: ['git pull && make seed-db REGION=eu', 'grep dpi ~/.config/labeler/printers.toml'],
  },
  {
    daysAgo: 1,
    typed: 'again: always write timestamps in UTC',
    commands: ['make seed-db REGION=eu 2>&1 | tail -5', 'head ~/.config/labeler/printers.toml'],
  },
];

export const HOME_FILES: Readonly<Record<string, string>> = { '.config/labeler/printers.toml': '[small]\ndpi = 203\n' };
