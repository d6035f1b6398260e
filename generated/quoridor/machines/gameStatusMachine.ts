// Ruleloom generated machines/gameStatusMachine.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import { Move } from '../entities.js';
import type { Game, GameEvents } from '../entities/Game.js';
import type { Tile } from '../entities/Tile.js';
import { Result } from '../enums.js';

const sentByToMove = rule.by({
  source: 'game.ump:51',
  text: 'by toMove',
  allowed: (game: Game) => game.toMove,
  reason: (): string => 'It is not your turn',
});

const toInToMovePawnReachable = rule.domain({
  source: 'game.ump:50',
  text: 'to in toMove.pawn?.reachable',
  parameter: 'to',
  values: (game: Game): Iterable<Tile> | null | undefined => game.toMove.pawn?.reachable,
  reason: (_game: Game, { to }: GameEvents['movePawn']): string =>
    `Your pawn cannot reach ${to.name}`,
});

const movePawn = rule.action({
  source: 'game.ump:52',
  text: 'toMove.pawn!.tile = to; $world.create(Move, { game: this, user: toMove,…',
  run: (game: Game, { to }: GameEvents['movePawn']): void => {
    game.toMove.pawn!.tile = to;
    game.$world.create(Move, { game: game, user: game.toMove, token: game.toMove.pawn!, tile: to });
  },
});

const sentByToMove2 = rule.by({
  source: 'game.ump:59',
  text: 'by toMove',
  allowed: (game: Game) => game.toMove,
  reason: (): string => 'It is not your turn',
});

const tileInWallSites = rule.domain({
  source: 'game.ump:58',
  text: 'tile in wallSites',
  parameter: 'tile',
  values: (game: Game): Iterable<Tile> | null | undefined => game.wallSites,
  reason: (): string => 'A wall there would leave the board',
});

const toMoveStockLengthAbove0 = rule.guard({
  source: 'game.ump:60',
  text: 'toMove.stock.length > 0',
  holds: (game: Game) => game.toMove.stock.length > 0,
  reason: (): string => 'You have no walls left',
});

const notTileWouldOverlapOrientation = rule.guard({
  source: 'game.ump:61',
  text: '!tile.wouldOverlap(orientation)',
  holds: (_game: Game, { tile, orientation }: GameEvents['placeWall']) =>
    !tile.wouldOverlap(orientation),
  reason: (): string => 'That wall would overlap another',
});

const placeWall = rule.action({
  source: 'game.ump:62',
  text: 'const wall = lay(toMove, tile, orientation); $world.create(Move, { game…',
  run: (game: Game, { tile, orientation }: GameEvents['placeWall']): void => {
    const wall = game['lay'](game.toMove, tile, orientation);
    game.$world.create(Move, { game: game, user: game.toMove, token: wall, tile });
  },
});

const sentByPlayers = rule.by({
  source: 'game.ump:68',
  text: 'by players',
  allowed: (game: Game) => game.players,
});

const resign = rule.action({
  source: 'game.ump:68',
  text: 'resigned = players.find((player) => player == $sender) ?? toMove',
  run: (game: Game): void => {
    game.resigned = game.players.find((player) => player == sentByPlayers.senderIfNamed(game)) ?? game.toMove;
  },
});

const whenWinnersLengthAbove0 = rule.when({
  source: 'game.ump:70',
  text: 'winners.length > 0',
  holds: (game: Game) => game.winners.length > 0,
});

const enterOver = rule.action({
  source: 'game.ump:74',
  text: 'endTime = $world.now; result = resigned ? Resignation : Arrival',
  run: (game: Game): void => {
    game.endTime = game.$world.now;
    game.result = game.resigned ? Result.Resignation : Result.Arrival;
  },
});

const refuseMovePawn = rule.refusal({ source: 'game.ump:78', reason: (): string => 'The game is over' });

const refusePlaceWall = rule.refusal({ source: 'game.ump:79', reason: (): string => 'The game is over' });

const refuseResign = rule.refusal({ source: 'game.ump:80', reason: (): string => 'The game is over' });

export const gameStatusMachine = setup({
  types: {} as MachineTypes<Game, GameEvents>,
  guards: {
    sentByToMove,
    toInToMovePawnReachable,
    sentByToMove2,
    tileInWallSites,
    toMoveStockLengthAbove0,
    notTileWouldOverlapOrientation,
    sentByPlayers,
    whenWinnersLengthAbove0,
    refuseMovePawn,
    refusePlaceWall,
    refuseResign,
  },
  actions: { movePawn, placeWall, resign, enterOver },
}).createMachine({
  id: 'status',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'game.ump:47' },
  initial: 'Playing',
  states: {
    Playing: {
      meta: { source: 'game.ump:48' },
      on: {
        // Moves the player's pawn by a step or a jump.
        movePawn: {
          guard: and(['sentByToMove', 'toInToMovePawnReachable']),
          actions: 'movePawn',
          meta: { source: 'game.ump:50' },
        },
        // Places a wall from the player's stock, with `tile` at its lower left.
        placeWall: {
          guard: and([
            'sentByToMove2',
            'tileInWallSites',
            'toMoveStockLengthAbove0',
            'notTileWouldOverlapOrientation',
          ]),
          actions: 'placeWall',
          meta: { source: 'game.ump:58' },
        },
        // Either player may give up at any time. Unless the sender is named, it is the one to move.
        resign: {
          guard: 'sentByPlayers',
          actions: 'resign',
          meta: { source: 'game.ump:68' },
        },
        '$when1:Playing': {
          guard: 'whenWinnersLengthAbove0',
          target: 'Over',
          meta: { source: 'game.ump:70' },
        },
      },
    },
    Over: {
      meta: { source: 'game.ump:73' },
      type: 'final',
      tags: ['end'],
      entry: 'enterOver',
      on: {
        movePawn: { guard: 'refuseMovePawn' },
        placeWall: { guard: 'refusePlaceWall' },
        resign: { guard: 'refuseResign' },
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9nYW1lLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7Ozs7O0FBa0RBO0FBQUE7Ozs7Ozs7QUFEQTs7QUFBQTs7Ozs7OztBQUdBO0FBQ0E7Ozs7Ozs7QUFLQTtBQUFBOzs7Ozs7O0FBREE7QUFBQTs7Ozs7O0FBRUE7QUFBQTs7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFFQTtBQUNBOzs7Ozs7O0FBSUE7Ozs7Ozs7QUFBQTs7Ozs7OztBQUVBOzs7Ozs7O0FBS0E7QUFDQTs7OztBQUVBOztBQUNBOztBQUNBOztBQWpDQSJ9
