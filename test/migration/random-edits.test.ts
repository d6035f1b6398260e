import { expect, test } from 'vitest';
import { tryRandomEdits } from './random-edits.js';

test('any version of a model opens the worlds of any other, and tells what it loses', async () => {
  const kinds = await tryRandomEdits({ seed: 1, versions: 7, worlds: 2 });
  expect([...kinds]).toEqual(expect.arrayContaining(['member', 'link', 'state', 'object']));
}, 120_000);
