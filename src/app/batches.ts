import { withoutOverlaps } from '../actions/batch.ts';
import type { Fix } from '../actions/edit.ts';
import { type StorePatch, whyOutOfBounds } from '../actions/write/apply.ts';
import type { Finding } from '../checks/check.ts';
import { unique } from '../memory/collections.ts';
import { causeOf } from '../memory/errors.ts';
import { displayLine } from '../memory/text/display.ts';
import { plural } from '../memory/text/words.ts';

export interface Choice {
  readonly finding: Finding;
  readonly fix: Fix;
}

export type Built = Choice & StorePatch;

/** Fixes that are made as one change. */
export interface Batch {
  readonly title: string;
  readonly taken: readonly Built[];
  /** How many would overlap those that are taken. */
  readonly heldBack: number;
  /** Why others may not be written. */
  readonly refusals: readonly string[];
}

export function titleOfChange(choices: readonly Choice[]): string {
  const [first] = choices;
  const more = choices.length > 1 ? `, and ${choices.length - 1} more like it` : '';
  return first ? displayLine(`${first.fix.title}${more} (${first.finding.check.id})`) : '';
}

/** Without a `value`, each fix is built with the text that it proposes. */
export function batchOf(choices: readonly Choice[], value?: string): Batch {
  const built: Built[] = [];
  const refusals: string[] = [];
  for (const { finding, fix } of choices) {
    try {
      const one = { finding, fix, store: finding.store, patch: fix.build(value ?? fix.input?.initial ?? '') };
      const refusal = whyOutOfBounds(one);
      if (refusal) refusals.push(refusal);
      else built.push(one);
    } catch (error) {
      refusals.push(causeOf(error));
    }
  }
  const { taken, heldBack } = withoutOverlaps(built);
  return { title: titleOfChange(taken), taken, heldBack: heldBack.length, refusals: unique(refusals) };
}

/** The first fix of each finding, where that is safe. */
export function safeBatchOf(findings: readonly Finding[]): Batch {
  const batch = batchOf(
    findings.flatMap((finding) => {
      const [fix] = finding.fixes();
      return fix?.safe ? [{ finding, fix }] : [];
    }),
  );
  return { ...batch, title: plural(batch.taken.length, 'safe fix', 'safe fixes') };
}

export const isRewording = ({ kind, input }: Fix): boolean => kind === 'reword' && input !== undefined;
