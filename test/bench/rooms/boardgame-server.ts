// The process of boardgame.io's server, with its default store, which is in memory.

import { INVALID_MOVE } from 'boardgame.io/core';
import { Server } from 'boardgame.io/server';
import { LINES } from '../speed/models/lines.js';
import { report } from './gauge.js';

const MARKS = ['X', 'O'];

const setup = () => ({ cells: Array(9).fill(null), winner: null, isOver: false });

// It has no `endIf`, after which a match would take no rematch.
const noughts = {
  name: 'noughts',
  setup,
  // Ruleloom's rooms keep no history either.
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, playerID }, cell) {
      if (G.isOver || G.cells[cell] !== null) return INVALID_MOVE;
      const mark = (G.cells[cell] = MARKS[playerID]);
      if (LINES.some((line) => line.every((index) => G.cells[index] === mark))) G.winner = mark;
      G.isOver = G.winner !== null || G.cells.every((one) => one !== null);
    },
    restart: ({ G }) => (G.isOver ? setup() : INVALID_MOVE),
  },
};

const server = Server({ games: [noughts], origins: [] });
// Koa hands this to `listen`, so that only this computer can reach it.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
report(appServer.address().port);
