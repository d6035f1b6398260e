// The leak test at its most thorough: every seat of a game, and every move that each could try.

import { expect, test } from 'vitest';
import { judgedGame } from './games.js';
import { leakIn } from './twin.js';

// They have 5 to 9 players. The last two have two mafiosi.
test.each([1, 2, 3, 4, 5])('game %i tells no seat a secret', { timeout: 300_000 }, (seed) => {
  const game = judgedGame(seed);
  const results = Object.keys(game.roles).map((viewer) => leakIn(game, { viewer, moves: true }));
  expect(results.flatMap(({ leak }) => leak ?? [])).toEqual([]);
  expect(results.filter(({ isRecast }) => isRecast).length).toBeGreaterThan(0);
});
