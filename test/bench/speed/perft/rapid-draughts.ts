// Perft on the bitboard engine that lies under rapid-draughts' games.

import { EnglishDraughts } from 'rapid-draughts/english';

function counter(after) {
  function count(engine, depth) {
    if (depth === 1) return engine.moves.length;
    let nodes = 0;
    for (const move of engine.moves) nodes += count(after(engine, move), depth - 1);
    return nodes;
  }
  return (depth) => count(EnglishDraughts.setup().engine, depth);
}

/** The way its own computer players search. A clone lists its moves again, to check this one. */
export const countCheckers = counter((engine, move) => {
  const next = engine.clone();
  next.move(move);
  return next;
});

/** Its private `strategy` checks the move against the list that is already made. */
export const countFromInside = counter(
  (engine, move) => new engine.constructor(engine.strategy.move(engine, move), engine.strategy),
);
