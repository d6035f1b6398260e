// Writes dist/browser/<game>.js: each game's tag and all that it needs, for a page with no bundler.
// Beside it goes <game>.worker.js, with the game's computer players.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';

/** @param {string} dist */
export async function buildGames(dist) {
  /** @type {unknown} */
  const loaded = await tsImport('./game-files.ts', import.meta.url);
  const { games, gameFile, workerFile } = /** @type {typeof import('./game-files.js')} */ (loaded);
  mkdirSync(join(dist, 'browser'), { recursive: true });
  for (const game of games()) {
    writeFileSync(join(dist, 'browser', `${game}.js`), await gameFile(game));
    const worker = await workerFile(game);
    if (worker) writeFileSync(join(dist, 'browser', `${game}.worker.js`), worker);
  }
}
