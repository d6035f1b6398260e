import { expect, test } from 'vitest';
import { tryRandomEdits } from './random-edits.js';

test.each([2, 3, 4])(
  'many versions of a model open one another’s worlds, with seed %i',
  async (seed) => {
    const kinds = await tryRandomEdits({ seed, versions: 20, worlds: 2 });
    expect(kinds.size).toBeGreaterThanOrEqual(6);
  },
  600_000,
);
