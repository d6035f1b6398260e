// Quoridor's `options`, in each position of a short game with walls.

import { play } from '../../../../games/quoridor/notation.js';
import { newGame } from '../../../../games/quoridor/setup.js';

const MOVES = 'e2 e8 e3 e7 e4 e6 e3h e6h c3h g6h d5v f4v a1h a8h'.split(' ');

/** A move comes before each call, so that nothing is left over from the last. */
export function quoridorOptions() {
  const game = newGame();
  const world = game.$world;
  let played = 0;
  function next() {
    if (played === MOVES.length) for (; played > 0; played--) world.undo();
    play(game, MOVES[played++]);
    return world.options(game).length;
  }
  return {
    result: () => MOVES.map(next),
    run(count) {
      for (let index = 0; index < count; index++) next();
    },
  };
}
