import path from 'node:path';
import { Home } from './home.ts';

export const NOTE = 'Mugs are trimmed. The kiln fires\nto cone 6 only. Shelves are washed.\n';
export const EVIDENCE = { file: 'src/kiln.ts', quote: 'cone = HIGH_FIRE' };

export const studio = ({ notes, repo, ...more } = {}) =>
  new Home({
    repo: { 'src/kiln.ts': '// Once LOW_FIRE.\nexport const cone = HIGH_FIRE;\n', ...repo },
    notes: { 'a.md': NOTE, ...notes },
    ...more,
  });

export const placeIn = (home, name, quote, replacement) => ({ file: path.join(home.store, name), quote, replacement });

/** A sound proposal on NOTE, with some of its fields changed. `at` changes those of its place. */
export const offer = (home, { at, ...changes } = {}) => ({
  why: 'It fires higher now.',
  places: [{ ...placeIn(home, 'a.md', 'The kiln fires to cone 6 only.', 'The kiln fires to cone 10.'), ...at }],
  evidence: [EVIDENCE],
  ...changes,
});

export const propose = (home, proposals, reviewed = []) =>
  home.pipe(JSON.stringify({ version: 1, reviewed, proposals }), 'propose');
