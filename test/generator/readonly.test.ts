import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generateModel } from '../support/models.js';

test('an immutable member is readonly unless code assigns to the member itself', () => {
  const { folder } = generateModel(`class Coin {
    immutable Integer year; immutable Integer mass; immutable Integer size;
    after constructor { let year = 0; year = 1; mass = year; }
    void grow(Integer size) { size += 1; }
  }`);
  const text = readFileSync(join(folder, 'entities/Coin.ts'), 'utf8');
  expect(text.match(/(?<=declare readonly )\w+/g)).toEqual(['year', 'size']);
});
