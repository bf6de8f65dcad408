import { expect, test } from 'vitest';
import { soak } from '../support/soak.ts';

test('random fixes, outside edits, kills and undos lose no text', async () => {
  const tally = await soak(400);
  for (const kind of ['fixes', 'undos', 'outsideEdits', 'appendsMidWrite', 'kills'])
    expect(tally[kind], kind).toBeGreaterThan(20);
});
