// Ruleloom generated schemas.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import * as z from 'zod';
import {
  Game,
  Move,
  Pawn,
  QuoridorPlayer,
  QuoridorRoom,
  QuoridorSystem,
  Tile,
  Token,
  User,
  Wall,
} from './entities.js';
import { Color, Orientation, Result, Strength } from './enums.js';

const $jitless = z.config().jitless ?? false;
// Or else zod tries `eval`, which a strict Content-Security-Policy reports.
z.config({ jitless: true });

/** The data that `world.create` takes for the class Tile. */
export const tileSchema = z.object({
  row: z.int(),
  column: z.string().regex(/^.$/su, 'Must be one character'),
  north: z.instanceof(Tile).nullable().optional(),
  south: z.instanceof(Tile).nullable().optional(),
  east: z.instanceof(Tile).nullable().optional(),
  west: z.instanceof(Tile).nullable().optional(),
  tokens: z.array(z.instanceof(Token)).optional(),
  game: z.instanceof(Game).optional(),
});

/** The data that `world.create` takes for the class Token. */
export const tokenSchema = z.object({ tile: z.instanceof(Tile).nullable().optional() });

/** The data that `world.create` takes for the class Pawn. */
export const pawnSchema = tokenSchema.extend({
  color: z.enum(Color),
  start: z.instanceof(Tile).optional(),
  game: z.instanceof(Game).optional(),
  user: z.instanceof(User).nullable().optional(),
});

/** The data that `world.create` takes for the class Wall. */
export const wallSchema = tokenSchema.extend({
  orientation: z.enum(Orientation).nullable().optional(),
  game: z.instanceof(Game).optional(),
  holder: z.instanceof(User).nullable().optional(),
  placer: z.instanceof(User).nullable().optional(),
});

/** The data that `world.create` takes for the class QuoridorSystem. */
export const quoridorSystemSchema = z.object({
  users: z.array(z.instanceof(User)).optional(),
  game: z.instanceof(Game).nullable().optional(),
});

/** The data that `world.create` takes for the class Game. */
export const gameSchema = z.object({
  system: z.instanceof(QuoridorSystem).optional(),
  startTime: z.int().optional(),
  endTime: z.int().nullable().optional(),
  result: z.enum(Result).nullable().optional(),
  tiles: z.array(z.instanceof(Tile)).optional(),
  pawns: z.array(z.instanceof(Pawn)).optional(),
  walls: z.array(z.instanceof(Wall)).optional(),
  moves: z.array(z.instanceof(Move)).optional(),
  resigned: z.instanceof(User).nullable().optional(),
  opener: z.enum(Color).optional(),
});

/** The arguments of `Game.movePawn`. */
export const gameMovePawnArgsSchema = z.object({ to: z.instanceof(Tile) });

/** The arguments of `Game.placeWall`. */
export const gamePlaceWallArgsSchema = z.object({ tile: z.instanceof(Tile), orientation: z.enum(Orientation) });

/** The arguments of `Game.resign`. */
export const gameResignArgsSchema = z.object({});

/** The data that `world.create` takes for the class User. */
export const userSchema = z.object({
  system: z.instanceof(QuoridorSystem).optional(),
  name: z.string(),
  pawn: z.instanceof(Pawn).nullable().optional(),
  stock: z.array(z.instanceof(Wall)).optional(),
  placedWalls: z.array(z.instanceof(Wall)).optional(),
  moves: z.array(z.instanceof(Move)).optional(),
  currentMove: z.instanceof(Move).nullable().optional(),
});

/** The data that `world.create` takes for the class Move. */
export const moveSchema = z.object({
  game: z.instanceof(Game).optional(),
  user: z.instanceof(User).optional(),
  number: z.int().optional(),
  token: z.instanceof(Token).optional(),
  tile: z.instanceof(Tile).optional(),
  next: z.instanceof(Move).nullable().optional(),
  previous: z.instanceof(Move).nullable().optional(),
});

/** The data that `world.create` takes for the class QuoridorRoom. */
export const quoridorRoomSchema = quoridorSystemSchema.extend({
  isPublic: z.boolean().optional(),
  countdownSeconds: z.int().optional(),
  graceSeconds: z.int().optional(),
  players: z.array(z.instanceof(QuoridorPlayer)).optional(),
});

/** The arguments of `QuoridorRoom.addComputer`. */
export const quoridorRoomAddComputerArgsSchema = z.object({ strength: z.enum(Strength) });

/** The arguments of `QuoridorRoom.join`. */
export const quoridorRoomJoinArgsSchema = z.object({ name: z.string() });

/** The arguments of `QuoridorRoom.leave`. */
export const quoridorRoomLeaveArgsSchema = z.object({ player: z.instanceof(QuoridorPlayer) });

/** The arguments of `QuoridorRoom.presence`. */
export const quoridorRoomPresenceArgsSchema = z.object({ player: z.instanceof(QuoridorPlayer), online: z.boolean() });

/** The arguments of `QuoridorRoom.ready`. */
export const quoridorRoomReadyArgsSchema = z.object({});

/** The arguments of `QuoridorRoom.unready`. */
export const quoridorRoomUnreadyArgsSchema = z.object({});

/** The arguments of `QuoridorRoom.publish`. */
export const quoridorRoomPublishArgsSchema = z.object({ listed: z.boolean() });

/** The arguments of `QuoridorRoom.dismiss`. */
export const quoridorRoomDismissArgsSchema = z.object({ player: z.instanceof(QuoridorPlayer) });

/** The arguments of `QuoridorRoom.startNow`. */
export const quoridorRoomStartNowArgsSchema = z.object({});

/** The arguments of `QuoridorRoom.rematch`. */
export const quoridorRoomRematchArgsSchema = z.object({});

/** The arguments of `QuoridorRoom.reopen`. */
export const quoridorRoomReopenArgsSchema = z.object({});

/** The data that `world.create` takes for the class QuoridorPlayer. */
export const quoridorPlayerSchema = userSchema.extend({
  room: z.instanceof(QuoridorRoom).optional(),
  isReady: z.boolean().optional(),
  strength: z.enum(Strength).nullable().optional(),
});

/** The arguments of `QuoridorPlayer.noteConnection`. */
export const quoridorPlayerNoteConnectionArgsSchema = z.object({ online: z.boolean() });

/** The arguments of `QuoridorPlayer.depart`. */
export const quoridorPlayerDepartArgsSchema = z.object({});

z.config({ jitless: $jitless });

/** The schemas of each class's data and own events, by their names. */
export const schemas = {
  Tile: { data: tileSchema, events: {} },
  Token: { data: tokenSchema, events: {} },
  Pawn: { data: pawnSchema, events: {} },
  Wall: { data: wallSchema, events: {} },
  QuoridorSystem: { data: quoridorSystemSchema, events: {} },
  Game: {
    data: gameSchema,
    events: {
      movePawn: gameMovePawnArgsSchema,
      placeWall: gamePlaceWallArgsSchema,
      resign: gameResignArgsSchema,
    },
  },
  User: { data: userSchema, events: {} },
  Move: { data: moveSchema, events: {} },
  QuoridorRoom: {
    data: quoridorRoomSchema,
    events: {
      addComputer: quoridorRoomAddComputerArgsSchema,
      join: quoridorRoomJoinArgsSchema,
      leave: quoridorRoomLeaveArgsSchema,
      presence: quoridorRoomPresenceArgsSchema,
      ready: quoridorRoomReadyArgsSchema,
      unready: quoridorRoomUnreadyArgsSchema,
      publish: quoridorRoomPublishArgsSchema,
      dismiss: quoridorRoomDismissArgsSchema,
      startNow: quoridorRoomStartNowArgsSchema,
      rematch: quoridorRoomRematchArgsSchema,
      reopen: quoridorRoomReopenArgsSchema,
    },
  },
  QuoridorPlayer: {
    data: quoridorPlayerSchema,
    events: {
      noteConnection: quoridorPlayerNoteConnectionArgsSchema,
      depart: quoridorPlayerDepartArgsSchema,
    },
  },
};
