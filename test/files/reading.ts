// Reads a text as a file would be read.

import { recordsIn, tryLoad } from '../../games/game-files.js';

/** For each record, what `show` makes of its game, or its error's message. */
export function readerOf(files, show) {
  return (content, options) =>
    recordsIn(files, content, options)
      .map((record) => tryLoad(record))
      .map((loaded) => (loaded.ok ? show(loaded.game) : loaded.error.message));
}

/** The game as it comes back from the browser's storage. */
export function reloaded(SaveSlot, game) {
  const kept = new Map();
  const storage = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (...all) => kept.set(...all),
  };
  new SaveSlot(storage, 'key').save(game);
  return new SaveSlot(storage, 'key').open().game;
}
