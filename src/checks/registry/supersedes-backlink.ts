import { addToList } from '../../actions/build/header-edits.ts';
import { editFix } from '../../actions/fixes.ts';
import { unique } from '../../memory/collections.ts';
import type { Document } from '../../memory/document.ts';
import { decisionIdsIn, registryOf } from '../../memory/stores/registry.ts';
import { type Check, type Draft, defineCheck, keyPlace } from '../check.ts';

const idsUnder = (note: Document, key: string): string[] =>
  unique(decisionIdsIn(note.header?.list(key).join(' ') ?? ''));

export const supersedesBacklink: Check = defineCheck({
  id: 'supersedes-backlink',
  title: 'One-sided supersessions',
  severities: ['warning'],
  needs: [],
  finds: 'two decisions of which only one says that the later supersedes the earlier',
  why: 'A reader who starts at the other one misses the connection.',
  spares: 'Pairs in which either file does not exist.',
  fixes: 'Add the missing backlink.',
  example: {
    given: 'DEC-1 has `superseded_by: DEC-2`, and this is the header of DEC-2.',
    flagged: '---\nsupersedes: []\n---',
    spared: '---\nsupersedes: [DEC-1]\n---',
  },
  run(store) {
    const decisions = registryOf(store)?.decisions ?? new Map<string, Document>();
    return [...decisions].flatMap(([id, note]) =>
      [['superseded_by', 'supersedes'] as const, ['supersedes', 'superseded_by'] as const].flatMap(([key, backKey]) =>
        idsUnder(note, key).flatMap((otherId): Draft[] => {
          const other = decisions.get(otherId);
          if (!other || other === note || idsUnder(other, backKey).includes(id)) return [];
          const [newer, older, olderId] = key === 'supersedes' ? [note, other, otherId] : [other, note, id];
          return [
            {
              ...keyPlace(newer, 'supersedes'),
              subject: olderId,
              message: `${id} has ${otherId} under "${key}", but ${otherId} does not have ${id} under "${backKey}".`,
              related: [{ ...keyPlace(older, 'superseded_by'), role: 'the older decision' }],
              fixes: () => [
                editFix('set', `Add ${id} to ${otherId}’s ${backKey}`, () => [addToList(other, backKey, id)]),
              ],
            },
          ];
        }),
      ),
    );
  },
});
