import { forgetSecrets } from '../../../actions/write/forget-secrets.ts';
import { undoChange } from '../../../actions/write/undo.ts';
import { causeOf } from '../../../memory/errors.ts';
import { withTilde } from '../../../memory/paths.ts';
import { type ChangeStatus, type JournalEntry, listJournal, readChange } from '../../../memory/state/journal.ts';
import { plural } from '../../../memory/text/words.ts';
import { type Line, line, styled } from '../../styled.ts';
import { countFlag } from '../arguments.ts';
import { type Call, say } from '../host.ts';

const STATUS_WORDS: Record<ChangeStatus, string> = {
  applied: 'applied',
  undone: 'undone',
  expired: 'expired',
  writing: 'interrupted',
  undoing: 'interrupted',
};

function historyLine(entry: JournalEntry, home: string): Line {
  const number = styled(String(entry.id).padStart(4), 'bold');
  try {
    const { time, title, files } = readChange(entry);
    const where = files.length === 1 ? withTilde(files[0]?.path ?? '', home) : plural(files.length, 'file');
    return [
      number,
      styled(`  ${time.slice(0, 16).replace('T', ' ')} UTC  ${STATUS_WORDS[entry.status].padEnd(11)}  ${title}  `),
      styled(where, 'dim'),
    ];
  } catch (error) {
    return [number, styled(`  ${causeOf(error)}`, 'error')];
  }
}

export function undo(call: Call): number {
  const { env, flags, operands } = call;
  forgetSecrets(env);
  if (flags.list) {
    const entries = listJournal(env);
    say(
      call,
      entries.length > 0
        ? entries.map((entry) => historyLine(entry, env.home))
        : [line('memtend has made no changes.')],
    );
    return 0;
  }
  const { change, kept, restored } = undoChange(
    env,
    operands[0] === undefined ? undefined : countFlag('A change’s number', operands[0]),
  );
  const projects = (change.projects ?? []).map((project) => withTilde(project, env.home)).join(', ');
  say(call, [
    line(
      `Undid change ${change.id}${projects && ` in ${projects}`}: ${change.title} (${plural(restored.length, 'file')}).`,
      'good',
    ),
    ...restored.map((file) => line(`  ${withTilde(file, env.home)}`)),
    ...(change.isMasked ? [line('A secret that was redacted over a day ago stays redacted.', 'warning')] : []),
    ...kept.map((file) => line(`${withTilde(file, env.home)} stays, because it has been written to since.`, 'warning')),
  ]);
  return 0;
}
