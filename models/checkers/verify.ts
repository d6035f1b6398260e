// What `ruleloom verify` explores: games played out, and a room whose players come and go.

import type { Scenario } from 'ruleloom/verify';
import type * as Checkers from '../../generated/checkers/index.js';
import { begun, comingAndGoing } from '../scenarios.js';

export const game = {
  setUp: (world, { CheckersRoom }) => begun(world, world.create(CheckersRoom)),
  events: { 'Game.resign': false, 'CheckersRoom.rematch': false, 'CheckersRoom.reopen': false },
  always: {
    'a game that goes on has a move': ({ game }) =>
      game!.ending !== null || game!.movable.length > 0,
    'no man stands on its far row': ({ game }) =>
      game!.pieces.every(({ isKing, square, farRow }) => isKing || square?.row !== farRow),
  },
  reachable: {
    'a side loses its last piece': ({ game }) => game!.ending === 'NoPieces',
    'a draw is agreed': ({ game }) => game!.ending === 'Agreement',
  },
  steps: 12_000,
} satisfies Scenario<typeof Checkers, Checkers.CheckersRoom>;

export const room = comingAndGoing((room: Checkers.CheckersRoom) => room.game);
