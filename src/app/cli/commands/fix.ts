import { needsValue } from '../../../actions/edit.ts';
import { asEditable } from '../../../actions/editable.ts';
import { previewEdits } from '../../../actions/preview.ts';
import { applyPatches, type StorePatch, whyOutOfBounds } from '../../../actions/write/apply.ts';
import type { Finding } from '../../../checks/check.ts';
import { checkStores, openFindings } from '../../../checks/pipeline.ts';
import { isPresent } from '../../../memory/collections.ts';
import { Refusal, UserError } from '../../../memory/errors.ts';
import { withTilde } from '../../../memory/paths.ts';
import { displayLine } from '../../../memory/text/display.ts';
import { plural } from '../../../memory/text/words.ts';
import { isRewording, safeBatchOf, titleOfChange } from '../../batches.ts';
import { diffRootOf, unifiedDiff } from '../../reports/unified-diff.ts';
import { line, paintAll, paletteFor } from '../../styled.ts';
import { countFlag, type Flags } from '../arguments.ts';
import { type Call, remark } from '../host.ts';
import { noMemoryLines, prepareScan } from '../scan.ts';

interface Plan {
  readonly title: string;
  readonly patches: readonly StorePatch[];
  readonly remarks: readonly string[];
  readonly hasRefusals?: boolean;
}

function oneFix(findings: readonly Finding[], { id = '', choice, value }: Flags): Plan {
  const finding = findings.find((one) => one.id === id);
  if (!finding)
    throw new Refusal(
      `No finding has the id ${id}. Give fix the path that check had, or check again: the line may have changed.`,
    );
  const fixes = finding.fixes();
  if (fixes.length === 0) throw new Refusal(`Finding ${id} has no fix, and needs a hand: ${finding.message}`);
  const chosen = fixes[countFlag('--choice', choice ?? '1') - 1];
  if (!chosen)
    throw new UserError(`--choice must be one of: ${fixes.map(({ title }, at) => `${at + 1} (${title})`).join(', ')}.`);
  const rewording = choice === undefined ? fixes.find(isRewording) : undefined;
  const fix = value === undefined ? chosen : (asEditable(chosen) ?? rewording);
  if (!fix) throw new UserError(`"${chosen.title}" takes no --value.`);
  if (value === undefined && needsValue(fix))
    throw new UserError(
      `This fix needs your words: add --value with ${fix.input?.prompt.toLowerCase()}.${fix.input?.draft ? ` It now reads: ${displayLine(fix.input.draft)}` : ''}`,
    );
  const patch = fix.build(value ?? fix.input?.initial ?? '');
  return {
    title: titleOfChange([{ finding, fix }]),
    patches: [{ store: finding.store, patch }],
    remarks: [fix.caution, fix.advice].filter(isPresent),
  };
}

function allSafeFixes(findings: readonly Finding[], paths: readonly string[]): Plan {
  const { title, taken, heldBack, refusals } = safeBatchOf(findings);
  const left = findings.length - taken.length - heldBack;
  const remarks = [
    heldBack > 0 &&
      `${plural(heldBack, 'fix', 'fixes')} held back for overlapping another. Run "memtend fix" again afterwards.`,
    ...refusals,
    left > 0 &&
      `${plural(left, 'finding')} ${left === 1 ? 'needs' : 'need'} a look: run "${['memtend', ...paths].join(' ')}".`,
  ];
  return { title, patches: taken, hasRefusals: refusals.length > 0, remarks: remarks.filter(isPresent) };
}

export async function fix(call: Call): Promise<number> {
  const { host, env, flags } = call;
  if (flags.id === undefined && (flags.choice ?? flags.value) !== undefined)
    throw new UserError('--choice and --value need --id.');
  const { workspace, checks } = await prepareScan(call);
  const locations = workspace.locations.filter(({ isCurrent }) => isCurrent || flags.all || flags.id !== undefined);
  if (locations.length === 0 && flags.id === undefined) {
    const others = [
      line('This folder has no memory of its own. Name a store or a project, or use --all for every store.'),
    ];
    host.warn(paintAll(workspace.locations.length > 0 ? others : noMemoryLines(call), 'plain'));
    return 0;
  }
  const findings = openFindings(await checkStores(workspace, locations, checks));
  const { title, patches, remarks, hasRefusals } =
    flags.id === undefined ? allSafeFixes(findings, call.operands) : oneFix(findings, flags);
  const outOfBounds = patches.map(whyOutOfBounds).find(Boolean);
  if (outOfBounds) throw new Refusal(outOfBounds);

  const diffs = previewEdits(patches.flatMap(({ patch }) => patch.edits));
  const root = diffRootOf(diffs, workspace);
  const { text, isExact } = unifiedDiff(diffs, root, paletteFor(env.variables, host.writesToTerminal));
  host.print(text);
  for (const one of remarks) remark(host, one);
  if (patches.length === 0) remark(host, 'There is no safe fix to make.');
  else if (flags.yes)
    remark(host, `Applied: ${title}. "memtend undo" takes change ${applyPatches(env, title, patches).id} back.`);
  else {
    if (!isExact)
      remark(host, 'A line was masked, or a file is not plain UTF-8, so this diff will not apply as a patch.');
    remark(host, `Nothing was written. Add --yes to apply this. Its paths start at ${withTilde(root, env.home)}.`);
  }
  return flags.yes && hasRefusals ? 1 : 0;
}
