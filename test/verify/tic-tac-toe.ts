// Tic-tac-toe, as four people might write it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { verify } from 'ruleloom/verify';
import { expect } from 'vitest';
import { build } from '../support/models.js';

export function sourceOf(name) {
  return readFileSync(join(import.meta.dirname, 'tic-tac-toe', `${name}.ump`), 'utf8');
}

export async function expectEveryPosition(name, steps = 200_000) {
  const report = verify(await build(sourceOf(name), { typeCheck: false }), { steps });
  expect(report).toMatchObject({
    positions: 5478,
    complete: true,
    depth: 9,
    faults: [],
    notes: [],
  });
}
