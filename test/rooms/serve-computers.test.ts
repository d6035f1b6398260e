// The file of `ruleloom serve --computers`.

import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { computerPlayersOf } from '../../cli/serve/computers.js';
import { loadGames } from '../../cli/serve/games.js';
import { folderWith } from '../support/models.js';
import { nim } from './models.js';

const folder = folderWith({
  'nim.ump': nim(),
  'good.ts': `import { Player } from './generated/nim/index.js';
    export default { nim: (): unknown => Player, other: 1 };`,
  'bare.ts': 'export default () => null;',
});

async function load(name) {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const file = join(folder, name);
  const options = { models: [join(folder, 'nim.ump')], out: join(folder, 'generated') };
  const games = await loadGames(options, file);
  return { games, players: computerPlayersOf(games, file, {}) };
}

test('shares the classes of the served model, and hands the server all that it names', async () => {
  const { games, players } = await load('good.ts');
  expect(players.nim()).toBe(games[0].generated.Player);
  expect(Object.keys(players)).toEqual(['nim', 'other']);
});

test.each([
  ['bare.ts', 'bare.ts must export a function for each game, as in `export default { nim: play }`'],
  ['missing.ts', /with .*missing.ts cannot be loaded/],
])('%s is refused with the reason', async (name, reason) => {
  await expect(load(name)).rejects.toThrow(reason);
});
