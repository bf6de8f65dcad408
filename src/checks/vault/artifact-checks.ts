import { insert, replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editFix, wordsGiven } from '../../actions/fixes.ts';
import { UserError } from '../../memory/errors.ts';
import type { Cell } from '../../memory/markdown/tables.ts';
import { type Day, firstDayIn, formatDay } from '../../memory/text/dates.ts';
import { spanOfMatch } from '../../memory/text/spans.ts';
import { capitalise } from '../../memory/text/words.ts';
import { type Check, type Context, defineCheck, placeOf } from '../check.ts';
import { type Artifact, artifactsOf, type Tag, untaggedContextsOf } from './artifacts.ts';

const PRIORITIES: Readonly<Record<Tag, string>> = { D: 'settled', I: 'volatile', E: 'settled', S: 'volatile' };

interface ArtifactRule extends Pick<Check, 'id' | 'title' | 'finds' | 'why' | 'fixes'> {
  /** What is wrong with an artifact, if anything. */
  fault(artifact: Artifact, context: Context): string | false;
  fix(artifact: Artifact, context: Context<'dateStamp'>, all: readonly Artifact[]): Fix | undefined;
}

const textOf = ({ cells }: Artifact): string => cells.artifact?.text ?? '';

function asCellText(value: string, isInCode: boolean): string {
  const words = wordsGiven(value);
  return isInCode || words.split('`').length % 2 === 0
    ? words.replaceAll('`', "'").replace(/\\?\|/g, isInCode ? '|' : '\\|')
    : words.replace(/\\?\|/g, '\\|');
}

/** Asks for the end of a clause. The user may type its opening words too. */
function clauseFix({ note, cells: { artifact: cell } }: Artifact, opening: string, prompt: string): Fix | undefined {
  if (!cell) return undefined;
  const [, ticks = ''] = /^(`+)(?:(?!\1).)+\1$/.exec(cell.text) ?? [];
  const end = cell.start + cell.text.slice(0, cell.text.length - ticks.length).trimEnd().length;
  const rest = (value: string): string => value.replace(new RegExp(`^\\s*${opening}`, 'i'), '');
  return {
    kind: 'add',
    title: `Add "${opening} …"`,
    safe: false,
    input: { prompt },
    build: (value) => ({ edits: [insert(note, end, ` — ${opening} ${asCellText(rest(value), ticks !== '')}`)] }),
  };
}

function cellFix({ note }: Artifact, cell: Cell | undefined, name: string, initial: string): Fix | undefined {
  if (!cell) return undefined;
  const kept = name === 'date' && /\w/.test(cell.text) ? ` (${cell.text})` : '';
  const build: Fix['build'] = (value) => {
    if (name === 'date' && !/\d{4}-\d\d-\d\d/.test(value)) throw new UserError('A date is written YYYY-MM-DD.');
    return { edits: [replace(note, cell.outer, ` ${asCellText(value, false)}${kept} `)] };
  };
  return {
    kind: 'set',
    title: `Set the ${name} to ${initial}`,
    safe: false,
    input: { prompt: capitalise(name), initial },
    build,
  };
}

function activationFault(artifact: Artifact, { config }: Context): string | false {
  if (artifact.tag !== 'S' || /\bactivation:/i.test(textOf(artifact))) return false;
  if (!/\bactivates when/i.test(textOf(artifact))) return 'The seed does not say what would activate it.';
  return (
    config.strictActivation &&
    'Strict mode wants the literal "Activation:". Older vaults use "activates when", as this row does.'
  );
}

function activationFix(artifact: Artifact): Fix | undefined {
  const { note, cells } = artifact;
  const older = /\bactivates when/i.exec(textOf(artifact));
  if (!older) return clauseFix(artifact, 'Activation:', 'What would activate it');
  return editFix('reword', 'Write "Activation:"', () => [
    replace(note, spanOfMatch(older, cells.artifact?.start), 'Activation: when'),
  ]);
}

/** A date that names one day beyond doubt, which 10/03/2026 and "March 2026" do not. */
const plainDayIn = (text: string): Day | undefined =>
  /^\W*(?:(?:0?\d|1[0-2])\W){2}20|^\D*20\d\d\D*$/.test(text) ? undefined : firstDayIn(text);

const nextNumber = ({ note }: Artifact, all: readonly Artifact[]): number =>
  all.reduce(
    (most, other) =>
      other.note === note ? Math.max(most, Number.parseInt(other.cells.number?.text ?? '', 10) || 0) : most,
    0,
  ) + 1;

const RULES: readonly ArtifactRule[] = [
  {
    id: 'artifact-invalidation',
    title: 'Artifacts that cannot expire',
    finds: 'a vault decision `[D]` or insight `[I]` with no "invalidates if", "invalidates when" or "dies if"',
    why: 'Nobody can tell when it has stopped being true.',
    fixes: 'Asks for the condition, and appends it.',
    fault: (artifact) =>
      'DI'.includes(artifact.tag) &&
      !/\b(?:invalidates (?:if|when)|dies if)/i.test(textOf(artifact)) &&
      'It does not say what would invalidate it.',
    fix: (artifact) => clauseFix(artifact, 'invalidates if', 'It invalidates if'),
  },
  {
    id: 'artifact-activation',
    title: 'Seeds with no activation',
    finds:
      'a vault seed `[S]` with no "Activation:" or "activates when"; with `--strict` or `strictActivation`, only the first counts',
    why: 'A parked idea with no trigger is never picked up.',
    fixes: 'Asks for the activation, and appends it; in strict mode, rewords the older form.',
    fault: activationFault,
    fix: activationFix,
  },
  {
    id: 'artifact-fix',
    title: 'Errors with no fix',
    finds: 'a vault error `[E]` with no "fix:"',
    why: 'The next session meets the same error, and not its cure.',
    fixes: 'Asks for the fix, and appends it.',
    fault: (artifact) =>
      artifact.tag === 'E' && !/\bfix:/i.test(textOf(artifact)) && 'The error does not say how it was fixed.',
    fix: (artifact) => clauseFix(artifact, 'fix:', 'The fix'),
  },
  {
    id: 'artifact-number',
    title: 'Artifacts with no number',
    finds: 'a vault artifact with an empty `#` cell',
    why: 'Other notes cannot refer to it.',
    fixes: 'The next free number.',
    fault: ({ cells }) => !cells.number?.text && 'It has no number.',
    fix: (artifact, _, all) => cellFix(artifact, artifact.cells.number, 'number', String(nextNumber(artifact, all))),
  },
  {
    id: 'artifact-priority',
    title: 'Artifacts with no priority',
    finds: 'a vault artifact with an empty Priority cell',
    why: 'The priority decides what is dropped first when the table is full.',
    fixes: 'Proposes one by the kind of artifact.',
    fault: ({ cells }) => !cells.priority?.text && 'It has no priority (critical, volatile, settled or noise).',
    fix: (artifact) => cellFix(artifact, artifact.cells.priority, 'priority', PRIORITIES[artifact.tag]),
  },
  {
    id: 'artifact-date',
    title: 'Artifacts with no date',
    finds: 'a vault artifact with no `YYYY-MM-DD` in any cell',
    why: 'Its age cannot be judged.',
    fixes: 'The date that the cell gives in another form, else today. What the cell said is kept beside it.',
    fault: ({ note, row }) => !/\d{4}-\d\d-\d\d/.test(note.slice(row)) && 'It has no date in the form YYYY-MM-DD.',
    fix: (artifact, { dateStamp }) =>
      cellFix(
        artifact,
        artifact.cells.date,
        'date',
        formatDay(plainDayIn(artifact.cells.date?.text ?? '') ?? plainDayIn(dateStamp) ?? 0),
      ),
  },
];

export const ARTIFACT_CHECKS = RULES.map(
  ({ fault, fix, ...told }): Check =>
    defineCheck({
      ...told,
      severities: ['error'],
      needs: ['dateStamp'],
      spares:
        'Untagged and malformed rows, and rows outside the first "Active Reasoning Artifacts" section of a `_context.md`.',
      run(store, context) {
        for (const note of untaggedContextsOf(store))
          context.caveat(`${store.nameOf(note)} has rows but no [D], [I], [E] or [S] artifacts`);
        const all = artifactsOf(store);
        return all.flatMap((artifact) => {
          const message = !artifact.malformation && fault(artifact, context);
          const subject = textOf(artifact).replace(/^`([^`]*)`$/, '$1');
          return message
            ? { ...placeOf(artifact.note, artifact.row), subject, message, fixes: () => [fix(artifact, context, all)] }
            : [];
        });
      },
    }),
);
