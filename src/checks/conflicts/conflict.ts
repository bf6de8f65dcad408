import path from 'node:path';
import { replace } from '../../actions/build/text-edits.ts';
import type { Fix } from '../../actions/edit.ts';
import { editsInstructions, removalFix, wordsGiven } from '../../actions/fixes.ts';
import type { Instruction } from '../../agents/claude-code/instructions.ts';
import { proseOnToday } from '../../memory/stores/notes.ts';
import type { Store } from '../../memory/stores/store.ts';
import { squash } from '../../memory/text/lines.ts';
import { type Check, type Draft, defineCheck, placeOf, relatedAt } from '../check.ts';
import { isIgnoredInline } from '../inline-ignores.ts';
import { candidatesIn } from './candidates.ts';
import type { Conflict } from './compare.ts';
import type { Statement } from './reading/statements.ts';

function rewordFix(title: string, statement: Statement, proposal?: string): Fix {
  const { document } = statement;
  const written = document.slice(statement);
  const isCertain = proposal !== undefined && proposal !== written;
  return {
    kind: 'reword',
    title,
    safe: false,
    input: { prompt: 'New wording', ...(isCertain ? { initial: squash(proposal) } : { draft: squash(written) }) },
    // A proposal that is taken as it is keeps the sentence's line breaks.
    build: (value) => ({
      edits: [replace(document, statement, isCertain && value === squash(proposal) ? proposal : wordsGiven(value))],
    }),
  };
}

function report(store: Store, { memory, other, why, reword }: Conflict, rule: Instruction | undefined): Draft {
  const { document } = memory;
  const related = relatedAt(other.document, other, rule ? 'the rule' : 'the other note');
  const name = rule ? path.basename(related.file) : store.nameOf(other.document);
  const editOther = rewordFix(rule ? `Edit the rule in ${name}` : `Reword ${name}`, other);
  return {
    ...placeOf(document, memory),
    subject: squash(document.slice(memory)),
    message: why.replace(/(?<=\b(?:and|but|what|which) )the other\b/, () => `${name}:${related.line}`),
    related: [related],
    fixes: () => [
      rewordFix('Reword the memory', memory, reword?.(document.slice(memory))),
      memory.block.kind !== 'code' && removalFix(document, memory, 'Remove the memory'),
      rule ? !rule.isManaged && editsInstructions(editOther, rule.document) : editOther,
    ],
  };
}

const isIgnored = ({ document, start }: Statement): boolean =>
  isIgnoredInline(document, 'conflict', document.lineAt(start));

export const conflict: Check = defineCheck({
  id: 'conflict',
  title: 'Conflicts',
  severities: ['warning'],
  needs: ['instructions'],
  finds: 'a memory that contradicts an instruction file or another note',
  why: 'Given both, the agent may follow either. Either side may be the outdated one.',
  spares:
    'A memory that agrees while naming the banned thing, history, quoted errors, stated exceptions, other scopes, homonyms and double negation. It knows rival tools, "use X, not Y", opposite stances, differing values and choices, steps in another order, home folders, host against container, and replaced names, in English.',
  fixes: 'Reword the memory (with a proposal where the mapping is certain); remove it; edit the rule. None is safe.',
  async run(store, { instructions, config }) {
    const rules = new Map(
      instructions()
        .filter(({ document }) => !store.at(document.path))
        .map((rule) => [rule.document, rule]),
    );
    const notes = proseOnToday(store);
    const ruleFiles = [...rules.keys()];
    const sentences = candidatesIn(notes, ruleFiles, config);
    const withCode =
      rules.size > 0 ? notes.filter(({ outline }) => outline.blocks.some(({ kind }) => kind === 'code')) : [];
    if (sentences.length + withCode.length === 0) return [];
    const { findConflicts, statementsOf } = await import('./compare.ts');
    const statements = statementsOf(sentences, withCode, ruleFiles);
    // An ignored rule is left out first, or it could take the place of another that says the same.
    return findConflicts({ ...statements, rules: statements.rules.filter((rule) => !isIgnored(rule)) }, config)
      .filter(({ other }) => !isIgnored(other))
      .map((found) => report(store, found, rules.get(found.other.document)));
  },
});
