// Makes a world with two users and a game between them.

import type { WorldOptions } from 'ruleloom/runtime';
import { createWorld, QuoridorSystem, User, type Game } from '../../generated/quoridor/index.js';

/** The first name plays White. Setting up is no step that could be undone. */
export function newGame(
  names: readonly [string, string] = ['White', 'Black'],
  options?: WorldOptions,
): Game {
  const world = createWorld(options);
  const system = world.create(QuoridorSystem);
  for (const name of names) world.create(User, { name, system });
  const game = system.startGame();
  world.clearHistory();
  return game;
}
