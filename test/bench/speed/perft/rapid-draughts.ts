// Perft on the bitboard engine that lies under rapid-draughts' games.

import { EnglishDraughts } from 'rapid-draughts/english';

function count(engine, depth) {
  if (depth === 1) return engine.moves.length;
  let nodes = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    nodes += count(next, depth - 1);
  }
  return nodes;
}

export function countCheckers(depth) {
  return count(EnglishDraughts.setup().engine, depth);
}
