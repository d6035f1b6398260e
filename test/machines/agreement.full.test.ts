// The long run of `agreement.test.ts`, on other machines.

import { expect, test } from 'vitest';
import { comparisonOf } from './agreement.js';

const BATCH = 25;

test.each(Array.from({ length: 8 }, (_, index) => 100 + index * BATCH))(
  'the machines from seed %i on agree with an actor',
  async (from) => {
    const compare = await comparisonOf({ from, count: BATCH, typeCheck: from === 100 });
    expect(compare(200)).toBeGreaterThan(15_000);
  },
  300_000,
);
