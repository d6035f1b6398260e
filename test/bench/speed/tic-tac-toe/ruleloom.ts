// Tic-tac-toe in Ruleloom.

import { Cell, createWorld, Game } from '#generated/noughts';

export function makeGame() {
  const world = createWorld();
  const { value: game } = world.transact(() =>
    world.create(Game, { cells: Array.from({ length: 9 }, () => world.create(Cell)) }),
  );
  return {
    play: (cell) => game.play(game.cells[cell]),
    restart: () => game.restart(),
    outcome: () => (game.status === 'Over' ? (game.winner ?? 'draw') : null),
  };
}
