import { sum } from '../../memory/collections.ts';
import { formatDay } from '../../memory/text/dates.ts';
import { display, displayLine } from '../../memory/text/display.ts';
import { digest } from '../../memory/text/hash.ts';
import { plural } from '../../memory/text/words.ts';
import { ANSWER, LEADS, METHOD, METHOD_INLINE, TASK } from './brief-text.ts';
import { leadsIn } from './leads.ts';
import { type Material, nameIn, type Scope } from './scope.ts';
import { isReviewed } from './unreviewed.ts';

/** With the brief's own text, about 50,000 tokens. Bytes follow tokens across scripts better than characters do. */
const READING_BYTES = 180_000;
/** What naming a file costs, in the brief and in the answer. */
const NAME_BYTES = 200;
const MAX_NAMED_ONLY = 40;

export const NOTHING_TO_REVIEW = 'Every note was reviewed as it now stands. To have them read again, add --all.';

export interface BriefOptions {
  readonly all?: boolean | undefined;
  readonly inline?: boolean | undefined;
}

export interface Brief {
  readonly text: string;
  /** How much it holds, and how much is left for the next. */
  readonly summary: string;
}

const sizeOf = ({ document }: Material): number => Buffer.byteLength(document.text) + NAME_BYTES;

const isSummary = ({ kind }: Material): boolean => kind === 'index' || kind === 'instructions';

function fitting(materials: readonly Material[], bytes: number): Material[] {
  let left = bytes;
  return materials.filter((material) => {
    const fits = sizeOf(material) <= left;
    if (fits) left -= sizeOf(material);
    return fits;
  });
}

/** What one reading can hold: the files that are due, and beside them their indexes and the instructions. */
function chooseReading(scope: Scope, due: readonly [Material, ...Material[]]): { own: Material[]; beside: Material[] } {
  const isDue = new Set(due);
  const stores = new Set(due.map(({ store }) => store));
  const summaries = [...scope.materials.values()].filter(
    (one) => !isDue.has(one) && (one.kind === 'instructions' || (one.kind === 'index' && stores.has(one.store))),
  );
  const beside = fitting(summaries, READING_BYTES / 3);
  const own = fitting(due, READING_BYTES - sum(beside.map(sizeOf)));
  return own.length > 0 ? { own, beside } : { own: [due[0]], beside: [] };
}

const list = (heading: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${heading}\n\n${items.map((item) => `- ${displayLine(item)}`).join('\n')}`] : [];

function entryOf(scope: Scope, { document, kind, isEditable }: Material): string {
  const remarks = [plural(document.lineCount, 'line'), kind !== 'note' && kind, !isEditable && 'give no replacement'];
  return `${nameIn(scope, document.path)} (${remarks.filter(Boolean).join(', ')})`;
}

/** The marker depends on the texts, so none of them can pretend to end its own quotation. */
function textsOf(scope: Scope, materials: readonly Material[]): string[] {
  const marker = `=====${digest(...materials.map(({ document }) => document.text)).slice(0, 8)}`;
  const quoted = materials.map(({ document }) => {
    const text = display(document.text).replaceAll('\r\n', '\n').trimEnd();
    const cut = text.length > READING_BYTES ? ' (the rest is too long for one brief)' : '';
    return `${marker} ${displayLine(nameIn(scope, document.path))}\n${text.slice(0, READING_BYTES)}\n${marker} end${cut}`;
  });
  return [`## The texts\n\nEach stands between two lines that start with ${marker}.`, ...quoted];
}

async function leadsFor(scope: Scope, own: readonly Material[]): Promise<string[]> {
  const { reported, unknown, proposed, commits } = await leadsIn(scope, own);
  const leads = [
    ...list(LEADS.reported, reported),
    ...list(LEADS.unknown, unknown),
    ...list(LEADS.proposed, proposed),
    ...list(LEADS.commits, commits),
  ];
  return leads.length > 0
    ? ['## Leads\n\nThese are material too, and most false statements have no lead.', ...leads]
    : [];
}

/** Undefined when nothing is due. Files that no reader has seen come first, so that `--all` too gets further each time. */
export async function briefFor(scope: Scope, { all, inline }: BriefOptions): Promise<Brief | undefined> {
  const { workspace, root } = scope;
  const materials = [...scope.materials.values()];
  const candidates = materials.filter(({ isForReview }) => isForReview);
  const turnOf = new Map(Object.keys(workspace.proposals.reviewed).map((file, at) => [file, at]));
  const again = candidates
    .filter(({ document }) => all && isReviewed(workspace, document))
    .sort((a, b) => (turnOf.get(a.document.path) ?? 0) - (turnOf.get(b.document.path) ?? 0));
  const unread = candidates
    .filter(({ document }) => !isReviewed(workspace, document))
    .sort((a, b) => Number(a.kind === 'instructions') - Number(b.kind === 'instructions'));
  const [first, ...rest] = [...unread, ...again];
  if (!first) return undefined;

  const { own, beside } = chooseReading(scope, [first, ...rest]);
  const left = rest.length + 1 - own.length;
  const summary = `This brief holds ${plural(own.length, 'file')} to review${left > 0 ? `, and leaves ${plural(left, 'file')} for the next` : ''}.`;
  const listed = new Set([...own, ...beside]);
  const others = materials
    .filter((one) => !listed.has(one))
    .sort((a, b) => Number(isSummary(b)) - Number(isSummary(a)));
  const entries = (some: readonly Material[]): string[] => some.map((one) => entryOf(scope, one));
  const parts = [
    TASK,
    inline ? METHOD_INLINE : METHOD,
    `## The files\n\nToday is ${formatDay(workspace.env.today)}. Relative names start at ${displayLine(root)}. ${summary}`,
    ...list('To review:', entries(own)),
    ...list('To read beside them, and to correct where they are the outdated side:', entries(beside)),
    ...list('To consult only if you need evidence:', inline ? [] : entries(others.slice(0, MAX_NAMED_ONLY))),
    ...(await leadsFor(scope, own)),
    ...(inline ? textsOf(scope, [...own, ...beside]) : []),
    ANSWER,
  ];
  return { text: `${parts.join('\n\n')}\n`, summary };
}
