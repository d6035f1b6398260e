// Ruleloom generated machines/gameStatusMachine.ts from models/checkers.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import { Game } from '../entities.js';
import type { GameEvents } from '../entities/Game.js';
import type { Piece } from '../entities/Piece.js';
import type { Square } from '../entities/Square.js';
import { Ending } from '../enums.js';

const sentByPlayers = rule.by({
  source: 'draws.ump:43',
  text: 'by players',
  allowed: (game: Game) => game.players,
});

const notDrawOffer = rule.guard({
  source: 'draws.ump:44',
  text: '!drawOffer',
  holds: (game: Game) => !game.drawOffer,
  reason: (): string => 'A draw has been offered already',
});

const declinedAtIsNotMovesLength = rule.guard({
  source: 'draws.ump:45',
  text: 'declinedAt != moves.length',
  holds: (game: Game) => game['declinedAt'] != game.moves.length,
  reason: (): string => 'A draw has just been declined',
});

const offerDraw = rule.action({
  source: 'draws.ump:46',
  text: 'drawOffer = speaker()',
  run: (game: Game): void => {
    game.drawOffer = game['speaker']();
  },
});

const sentByPlayersFilterPlayerPlayer = rule.by({
  source: 'draws.ump:48',
  text: 'by players.filter((player) => player != drawOffer)',
  allowed: (game: Game) => game.players.filter((player) => player != game.drawOffer),
  reason: (): string => 'That is your own offer',
});

const drawOfferIsNotNull = rule.guard({
  source: 'draws.ump:49',
  text: 'drawOffer != null',
  holds: (game: Game) => game.drawOffer != null,
  reason: (): string => 'No draw has been offered',
});

const acceptDraw = rule.action({
  source: 'draws.ump:50',
  text: 'ending = Agreement',
  run: (game: Game): void => {
    game.ending = Ending.Agreement;
  },
});

const sentByPlayersFilterPlayerPlayer2 = rule.by({
  source: 'draws.ump:52',
  text: 'by players.filter((player) => player != drawOffer)',
  allowed: (game: Game) => game.players.filter((player) => player != game.drawOffer),
  reason: (): string => 'That is your own offer',
});

const drawOfferIsNotNull2 = rule.guard({
  source: 'draws.ump:53',
  text: 'drawOffer != null',
  holds: (game: Game) => game.drawOffer != null,
  reason: (): string => 'No draw has been offered',
});

const declineDraw = rule.action({
  source: 'draws.ump:54',
  text: 'drawOffer = null; declinedAt = moves.length',
  run: (game: Game): void => {
    game.drawOffer = null; game['declinedAt'] = game.moves.length;
  },
});

const sentByPlayers2 = rule.by({
  source: 'draws.ump:57',
  text: 'by players',
  allowed: (game: Game) => game.players,
});

const idleMovesLengthAtLeast2 = rule.guard({
  source: 'draws.ump:58',
  text: 'idleMoves.length >= 2 * IDLE_MOVES_EACH',
  holds: (game: Game) => game.idleMoves.length >= 2 * Game.IDLE_MOVES_EACH,
  reason: (): string =>
    `A claim needs a position for the third time, or ${Game.IDLE_MOVES_EACH} moves each with no capture and no man moved`,
});

const claimDraw = rule.action({
  source: 'draws.ump:60',
  text: 'ending = FortyMoves',
  run: (game: Game): void => {
    game.ending = Ending.FortyMoves;
  },
});

const sentByPlayers3 = rule.by({
  source: 'draws.ump:61',
  text: 'by players',
  allowed: (game: Game) => game.players,
});

const isThirdTimeOrCouldBeThirdTimeAndSpeaker = rule.guard({
  source: 'draws.ump:62',
  text: 'isThirdTime || (couldBeThirdTime && speaker() == toMove)',
  holds: (game: Game) =>
    game.isThirdTime || (game.couldBeThirdTime && game['speaker']() == game.toMove),
});

const claimDraw2 = rule.action({
  source: 'draws.ump:63',
  text: 'ending = Repetition',
  run: (game: Game): void => {
    game.ending = Ending.Repetition;
  },
});

const sentByToMove = rule.by({
  source: 'game.ump:57',
  text: 'by toMove',
  allowed: (game: Game) => game.toMove,
  reason: (): string => 'It is not your turn',
});

const pieceInMovable = rule.domain({
  source: 'game.ump:54',
  text: 'piece in movable',
  parameter: 'piece',
  values: (game: Game): Iterable<Piece> | null | undefined => game.movable,
  reason: (game: Game, { piece }: GameEvents['move']): string =>
    `${game['whyNotPiece'](piece)}`,
});

const toInPieceTargets = rule.domain({
  source: 'game.ump:55',
  text: 'to in piece.targets',
  parameter: 'to',
  values: (_game: Game, { piece }: GameEvents['move']): Iterable<Square> | null | undefined =>
    piece.targets,
  reason: (game: Game, { piece, to }: GameEvents['move']): string =>
    `${game['whyNotSquare'](piece, to)}`,
});

const move = rule.action({
  source: 'game.ump:58',
  text: 'play(piece, to)',
  run: (game: Game, { piece, to }: GameEvents['move']): void => {
    game['play'](piece, to);
  },
});

const sentByPlayers4 = rule.by({
  source: 'game.ump:61',
  text: 'by players',
  allowed: (game: Game) => game.players,
});

const resign = rule.action({
  source: 'game.ump:61',
  text: 'resigned = speaker()',
  run: (game: Game): void => {
    game.resigned = game['speaker']();
  },
});

const whenResignedIsNotNull = rule.when({
  source: 'game.ump:62',
  text: 'resigned != null',
  holds: (game: Game) => game.resigned != null,
});

const playingWhen = rule.action({
  source: 'game.ump:62',
  text: 'ending = Resignation',
  run: (game: Game): void => {
    game.ending = Ending.Resignation;
  },
});

const whenSideEveryPiecePieceIsStuck = rule.when({
  source: 'game.ump:65',
  text: 'side.every((piece) => piece.isStuck)',
  holds: (game: Game) => game.side.every((piece) => piece.isStuck),
});

const playingWhen2 = rule.action({
  source: 'game.ump:66',
  text: 'ending = side.some((piece) => piece.square) ? NoMoves : NoPieces',
  run: (game: Game): void => {
    game.ending = game.side.some((piece) => piece.square) ? Ending.NoMoves : Ending.NoPieces;
  },
});

const enterOver = rule.action({
  source: 'draws.ump:67',
  text: 'drawOffer = null',
  run: (game: Game): void => {
    game.drawOffer = null;
  },
});

const refuseOfferDraw = rule.refusal({ source: 'draws.ump:68', reason: (): string => 'The game is over' });

const refuseAcceptDraw = rule.refusal({ source: 'draws.ump:69', reason: (): string => 'The game is over' });

const refuseDeclineDraw = rule.refusal({ source: 'draws.ump:70', reason: (): string => 'The game is over' });

const refuseClaimDraw = rule.refusal({ source: 'draws.ump:71', reason: (): string => 'The game is over' });

const refuseMove = rule.refusal({ source: 'game.ump:70', reason: (): string => 'The game is over' });

const refuseResign = rule.refusal({ source: 'game.ump:71', reason: (): string => 'The game is over' });

export const gameStatusMachine = setup({
  types: {} as MachineTypes<Game, GameEvents>,
  guards: {
    sentByPlayers,
    notDrawOffer,
    declinedAtIsNotMovesLength,
    sentByPlayersFilterPlayerPlayer,
    drawOfferIsNotNull,
    sentByPlayersFilterPlayerPlayer2,
    drawOfferIsNotNull2,
    sentByPlayers2,
    idleMovesLengthAtLeast2,
    sentByPlayers3,
    isThirdTimeOrCouldBeThirdTimeAndSpeaker,
    sentByToMove,
    pieceInMovable,
    toInPieceTargets,
    sentByPlayers4,
    whenResignedIsNotNull,
    whenSideEveryPiecePieceIsStuck,
    refuseOfferDraw,
    refuseAcceptDraw,
    refuseDeclineDraw,
    refuseClaimDraw,
    refuseMove,
    refuseResign,
  },
  actions: {
    offerDraw,
    acceptDraw,
    declineDraw,
    claimDraw,
    claimDraw2,
    move,
    resign,
    playingWhen,
    playingWhen2,
    enterOver,
  },
}).createMachine({
  id: 'status',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'game.ump:50' },
  initial: 'Playing',
  states: {
    Playing: {
      meta: { source: 'draws.ump:41' },
      on: {
        // Unless the sender is named, it is the player to move who offers.
        offerDraw: {
          guard: and(['sentByPlayers', 'notDrawOffer', 'declinedAtIsNotMovesLength']),
          actions: 'offerDraw',
          meta: { source: 'draws.ump:43' },
        },
        acceptDraw: {
          guard: and(['sentByPlayersFilterPlayerPlayer', 'drawOfferIsNotNull']),
          target: 'Over',
          actions: 'acceptDraw',
          meta: { source: 'draws.ump:48' },
        },
        declineDraw: {
          guard: and(['sentByPlayersFilterPlayerPlayer2', 'drawOfferIsNotNull2']),
          actions: 'declineDraw',
          meta: { source: 'draws.ump:52' },
        },
        // Unless the sender is named, it is the player to move who claims.
        claimDraw: [
          {
            guard: and(['sentByPlayers2', 'idleMovesLengthAtLeast2']),
            target: 'Over',
            actions: 'claimDraw',
            meta: { source: 'draws.ump:57' },
          },
          {
            guard: and(['sentByPlayers3', 'isThirdTimeOrCouldBeThirdTimeAndSpeaker']),
            target: 'Over',
            actions: 'claimDraw2',
            meta: { source: 'draws.ump:61' },
          },
        ],
        // One step, or one hop of a jump.
        move: {
          guard: and(['sentByToMove', 'pieceInMovable', 'toInPieceTargets']),
          actions: 'move',
          meta: { source: 'game.ump:53' },
        },
        // Either player may give up at any time. Unless the sender is named, it is the one to move.
        resign: {
          guard: 'sentByPlayers4',
          actions: 'resign',
          meta: { source: 'game.ump:61' },
        },
        '$when1:Playing': {
          guard: 'whenResignedIsNotNull',
          target: 'Over',
          actions: 'playingWhen',
          meta: { source: 'game.ump:62' },
        },
        // A player who has no move loses.
        '$when2:Playing': {
          guard: 'whenSideEveryPiecePieceIsStuck',
          target: 'Over',
          actions: 'playingWhen2',
          meta: { source: 'game.ump:65' },
        },
      },
    },
    Over: {
      meta: { source: 'draws.ump:66' },
      type: 'final',
      tags: ['end'],
      entry: 'enterOver',
      on: {
        offerDraw: { guard: 'refuseOfferDraw' },
        acceptDraw: { guard: 'refuseAcceptDraw' },
        declineDraw: { guard: 'refuseDeclineDraw' },
        claimDraw: { guard: 'refuseClaimDraw' },
        move: { guard: 'refuseMove' },
        resign: { guard: 'refuseResign' },
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9jaGVja2Vycy9kcmF3cy51bXAiLCIuLi8uLi8uLi9tb2RlbHMvY2hlY2tlcnMvZ2FtZS51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7Ozs7Ozs7Ozs7Ozs7QUEwQ0E7Ozs7OztBQUNBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUVBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUVBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUdBOzs7Ozs7QUFDQTs7QUFDQTs7Ozs7OztBQUNBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFDQTs7Ozs7OztBQUNBOzs7Ozs7O0FDTkE7QUFBQTs7Ozs7OztBQUhBOztBQUFBOzs7Ozs7OztBQUNBOztBQUFBOzs7Ozs7O0FBR0E7Ozs7Ozs7QUFHQTs7Ozs7OztBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQUdBOzs7Ozs7O0FBQ0E7Ozs7Ozs7O0FEQ0E7Ozs7QUFDQTs7QUFDQTs7QUFDQTs7QUFDQTs7QUNEQTs7QUFDQTs7QUFyQkEifQ==
