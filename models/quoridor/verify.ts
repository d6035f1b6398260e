// What `ruleloom verify` explores: a game played out, and a room whose players come and go.

import type { Scenario } from 'ruleloom/verify';
import type * as Quoridor from '../../generated/quoridor/index.js';
import { comingAndGoing } from '../scenarios.js';

export const game = {
  setUp(world, { QuoridorSystem, User }) {
    const system = world.create(QuoridorSystem);
    for (const name of ['Ann', 'Bob']) world.create(User, { system, name });
    const game = system.startGame();
    // Pawns that wander would seldom cross the whole board.
    game.setUpPawns(game.tileNamed('e7')!, game.tileNamed('e3')!, 'White');
    return game;
  },
  always: {
    'a game that is over has one winner': ({ status, winners }) =>
      winners.length === (status === 'Over' ? 1 : 0),
    'the pawn to move is never shut in': ({ status, toMove }) =>
      status === 'Over' || toMove.pawn!.reachable.length > 0,
  },
  reachable: {
    'a pawn arrives': ({ result }) => result === 'Arrival',
    'a player runs out of walls': ({ players }) => players.some(({ stock }) => stock.length === 0),
  },
  steps: 10_000,
} satisfies Scenario<typeof Quoridor, Quoridor.Game>;

export const room = comingAndGoing((room: Quoridor.QuoridorRoom) => room.game);
