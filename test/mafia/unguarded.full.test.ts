// Takes each `visible` out of the model in turn. The leak test must notice every one.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../support/models.js';
import { leakOfEnding } from './endings.js';
import { judgedGame } from './games.js';
import { leakIn } from './twin.js';

const folder = join(import.meta.dirname, '../../models/mafia');
const files = Object.fromEntries(
  readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]),
);
const chapters = Object.keys(files).filter((file) => file.endsWith('.ump'));

/** `visible [true]` guards nothing: it says that something is no secret. */
const guards = chapters.flatMap((file) =>
  [...files[file].matchAll(/visible \[(?!true\]).*\]/g)].map(({ 0: clause, index }) => {
    const [before, after] = [files[file].slice(0, index), files[file].slice(index + clause.length)];
    return [`${file}:${before.split('\n').length}`, { [file]: before + after }];
  }),
);

const games = Array.from({ length: 8 }, (_, seed) => judgedGame(seed + 1));

async function leaksWith(changed) {
  const entry = { 'model.ump': `use ${chapters.join(', ')};` };
  const built = await build({ ...files, ...entry, ...changed }, { typeCheck: false });
  return [...games.map((game) => leakIn(game, { built }).leak), leakOfEnding(built)].filter(
    Boolean,
  );
}

test('the model as it is leaks nothing', async () => {
  expect(guards).toHaveLength(7);
  expect(await leaksWith({})).toEqual([]);
});

test.each(guards)('without the visible at %s, it leaks', async (_, changed) => {
  expect((await leaksWith(changed))[0]).toMatch(/^The secret shows in /);
});
