// Tic-tac-toe in boardgame.io, with a single local client.

import { Client } from 'boardgame.io/client';
import { INVALID_MOVE } from 'boardgame.io/core';
import { LINES } from '../models/lines.js';

const MARKS = ['X', 'O'];

const game = {
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = MARKS[playerID];
    },
  },
  endIf({ G, ctx }) {
    const mark = MARKS[ctx.currentPlayer];
    if (LINES.some((line) => line.every((index) => G.cells[index] === mark))) return mark;
    if (G.cells.every((cell) => cell !== null)) return 'draw';
  },
};

export function makeGame() {
  const client = Client({ game, numPlayers: 2, debug: false });
  client.start();
  return {
    play: (cell) => client.moves.play(cell),
    restart: () => client.reset(),
    // `client.getState()` would also work out the player's view, which ours is not asked for.
    outcome: () => client.store.getState().ctx.gameover ?? null,
  };
}
