// Random games of tic-tac-toe, one after another. `makeGame()` gives `play(cell)`, `restart()`, and
// `outcome()`, which is 'X', 'O', 'draw' or null.

import { seeded } from '../chance.js';

const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export function moves(makeGame) {
  const game = makeGame();
  const draw = seeded();
  const tally = { X: 0, O: 0, draw: 0 };
  let free = [...CELLS];
  function run(count) {
    for (let index = 0; index < count; index++) {
      const chosen = draw(free.length);
      game.play(free[chosen]);
      free[chosen] = free.at(-1);
      free.pop();
      const outcome = game.outcome();
      if (outcome === null) continue;
      tally[outcome]++;
      game.restart();
      free = [...CELLS];
    }
  }
  return { result: () => (run(3000), tally), run };
}
