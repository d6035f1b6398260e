// Ruleloom generated schemas.ts from models/checkers.
// Do not edit it: change the model, and generate again.

import * as z from 'zod';
import { CheckersRoom, Game, Move, Piece, Player, Square } from './entities.js';
import { Color, Ending, Strength } from './enums.js';

const $jitless = z.config().jitless ?? false;
// Or else zod tries `eval`, which a strict Content-Security-Policy reports.
z.config({ jitless: true });

/** The data that `world.create` takes for the class Square. */
export const squareSchema = z.object({
  number: z.int(),
  northWest: z.instanceof(Square).nullable().optional(),
  southEast: z.instanceof(Square).nullable().optional(),
  northEast: z.instanceof(Square).nullable().optional(),
  southWest: z.instanceof(Square).nullable().optional(),
  piece: z.instanceof(Piece).nullable().optional(),
  game: z.instanceof(Game).optional(),
});

/** The data that `world.create` takes for the class Piece. */
export const pieceSchema = z.object({
  color: z.enum(Color),
  isKing: z.boolean().optional(),
  square: z.instanceof(Square).nullable().optional(),
  game: z.instanceof(Game).optional(),
});

/** The data that `world.create` takes for the class Game. */
export const gameSchema = z.object({
  drawOffer: z.instanceof(Player).nullable().optional(),
  declinedAt: z.int().optional(),
  layout: z.string().optional(),
  black: z.instanceof(Player).optional(),
  red: z.instanceof(Player).optional(),
  squares: z.array(z.instanceof(Square)).optional(),
  pieces: z.array(z.instanceof(Piece)).optional(),
  moves: z.array(z.instanceof(Move)).optional(),
  turn: z.enum(Color).optional(),
  jumper: z.instanceof(Piece).nullable().optional(),
  resigned: z.instanceof(Player).nullable().optional(),
  ending: z.enum(Ending).nullable().optional(),
  room: z.instanceof(CheckersRoom).optional(),
});

/** The arguments of `Game.offerDraw`. */
export const gameOfferDrawArgsSchema = z.object({});

/** The arguments of `Game.acceptDraw`. */
export const gameAcceptDrawArgsSchema = z.object({});

/** The arguments of `Game.declineDraw`. */
export const gameDeclineDrawArgsSchema = z.object({});

/** The arguments of `Game.claimDraw`. */
export const gameClaimDrawArgsSchema = z.object({});

/** The arguments of `Game.move`. */
export const gameMoveArgsSchema = z.object({ piece: z.instanceof(Piece), to: z.instanceof(Square) });

/** The arguments of `Game.resign`. */
export const gameResignArgsSchema = z.object({});

/** The data that `world.create` takes for the class Move. */
export const moveSchema = z.object({
  game: z.instanceof(Game).optional(),
  color: z.enum(Color),
  path: z.array(z.int()).optional(),
  isJump: z.boolean(),
  byKing: z.boolean(),
});

/** The data that `world.create` takes for the class CheckersRoom. */
export const checkersRoomSchema = z.object({
  hostColor: z.enum(Color).optional(),
  game: z.instanceof(Game).nullable().optional(),
  isPublic: z.boolean().optional(),
  countdownSeconds: z.int().optional(),
  graceSeconds: z.int().optional(),
  players: z.array(z.instanceof(Player)).optional(),
});

/** The arguments of `CheckersRoom.addComputer`. */
export const checkersRoomAddComputerArgsSchema = z.object({ strength: z.enum(Strength) });

/** The arguments of `CheckersRoom.join`. */
export const checkersRoomJoinArgsSchema = z.object({ name: z.string() });

/** The arguments of `CheckersRoom.leave`. */
export const checkersRoomLeaveArgsSchema = z.object({ player: z.instanceof(Player) });

/** The arguments of `CheckersRoom.presence`. */
export const checkersRoomPresenceArgsSchema = z.object({ player: z.instanceof(Player), online: z.boolean() });

/** The arguments of `CheckersRoom.ready`. */
export const checkersRoomReadyArgsSchema = z.object({});

/** The arguments of `CheckersRoom.unready`. */
export const checkersRoomUnreadyArgsSchema = z.object({});

/** The arguments of `CheckersRoom.publish`. */
export const checkersRoomPublishArgsSchema = z.object({ listed: z.boolean() });

/** The arguments of `CheckersRoom.dismiss`. */
export const checkersRoomDismissArgsSchema = z.object({ player: z.instanceof(Player) });

/** The arguments of `CheckersRoom.chooseColor`. */
export const checkersRoomChooseColorArgsSchema = z.object({ color: z.enum(Color) });

/** The arguments of `CheckersRoom.startNow`. */
export const checkersRoomStartNowArgsSchema = z.object({});

/** The arguments of `CheckersRoom.rematch`. */
export const checkersRoomRematchArgsSchema = z.object({});

/** The arguments of `CheckersRoom.reopen`. */
export const checkersRoomReopenArgsSchema = z.object({});

/** The data that `world.create` takes for the class Player. */
export const playerSchema = z.object({
  room: z.instanceof(CheckersRoom).optional(),
  name: z.string(),
  isReady: z.boolean().optional(),
  strength: z.enum(Strength).nullable().optional(),
});

/** The arguments of `Player.noteConnection`. */
export const playerNoteConnectionArgsSchema = z.object({ online: z.boolean() });

/** The arguments of `Player.depart`. */
export const playerDepartArgsSchema = z.object({});

z.config({ jitless: $jitless });

/** The schemas of each class's data and own events, by their names. */
export const schemas = {
  Square: { data: squareSchema, events: {} },
  Piece: { data: pieceSchema, events: {} },
  Game: {
    data: gameSchema,
    events: {
      offerDraw: gameOfferDrawArgsSchema,
      acceptDraw: gameAcceptDrawArgsSchema,
      declineDraw: gameDeclineDrawArgsSchema,
      claimDraw: gameClaimDrawArgsSchema,
      move: gameMoveArgsSchema,
      resign: gameResignArgsSchema,
    },
  },
  Move: { data: moveSchema, events: {} },
  CheckersRoom: {
    data: checkersRoomSchema,
    events: {
      addComputer: checkersRoomAddComputerArgsSchema,
      join: checkersRoomJoinArgsSchema,
      leave: checkersRoomLeaveArgsSchema,
      presence: checkersRoomPresenceArgsSchema,
      ready: checkersRoomReadyArgsSchema,
      unready: checkersRoomUnreadyArgsSchema,
      publish: checkersRoomPublishArgsSchema,
      dismiss: checkersRoomDismissArgsSchema,
      chooseColor: checkersRoomChooseColorArgsSchema,
      startNow: checkersRoomStartNowArgsSchema,
      rematch: checkersRoomRematchArgsSchema,
      reopen: checkersRoomReopenArgsSchema,
    },
  },
  Player: {
    data: playerSchema,
    events: {
      noteConnection: playerNoteConnectionArgsSchema,
      depart: playerDepartArgsSchema,
    },
  },
};
