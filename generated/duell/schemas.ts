// Ruleloom generated schemas.ts from models/duell.
// Do not edit it: change the model, and generate again.

import * as z from 'zod';
import { Die, DuellRoom, Move, Player, Round, Square, Tournament } from './entities.js';
import { Ending, Level, Route, Side } from './enums.js';

const $jitless = z.config().jitless ?? false;
// Or else zod tries `eval`, which a strict Content-Security-Policy reports.
z.config({ jitless: true });

/** The data that `world.create` takes for the class Square. */
export const squareSchema = z.object({
  index: z.int(),
  die: z.instanceof(Die).nullable().optional(),
  tournament: z.instanceof(Tournament).optional(),
});

/** The data that `world.create` takes for the class Die. */
export const dieSchema = z.object({
  side: z.enum(Side),
  square: z.instanceof(Square).nullable().optional(),
  isKey: z.boolean().optional(),
  top: z.int(),
  right: z.int(),
  round: z.instanceof(Round).optional(),
});

/** The data that `world.create` takes for the class DuellRoom. */
export const duellRoomSchema = z.object({
  tournament: z.instanceof(Tournament).nullable().optional(),
  isPublic: z.boolean().optional(),
  countdownSeconds: z.int().optional(),
  graceSeconds: z.int().optional(),
  players: z.array(z.instanceof(Player)).optional(),
});

/** The arguments of `DuellRoom.addComputer`. */
export const duellRoomAddComputerArgsSchema = z.object({ strength: z.enum(Level) });

/** The arguments of `DuellRoom.join`. */
export const duellRoomJoinArgsSchema = z.object({ name: z.string() });

/** The arguments of `DuellRoom.leave`. */
export const duellRoomLeaveArgsSchema = z.object({ player: z.instanceof(Player) });

/** The arguments of `DuellRoom.presence`. */
export const duellRoomPresenceArgsSchema = z.object({ player: z.instanceof(Player), online: z.boolean() });

/** The arguments of `DuellRoom.ready`. */
export const duellRoomReadyArgsSchema = z.object({});

/** The arguments of `DuellRoom.unready`. */
export const duellRoomUnreadyArgsSchema = z.object({});

/** The arguments of `DuellRoom.publish`. */
export const duellRoomPublishArgsSchema = z.object({ listed: z.boolean() });

/** The arguments of `DuellRoom.dismiss`. */
export const duellRoomDismissArgsSchema = z.object({ player: z.instanceof(Player) });

/** The arguments of `DuellRoom.startNow`. */
export const duellRoomStartNowArgsSchema = z.object({});

/** The arguments of `DuellRoom.rematch`. */
export const duellRoomRematchArgsSchema = z.object({});

/** The arguments of `DuellRoom.reopen`. */
export const duellRoomReopenArgsSchema = z.object({});

/** The data that `world.create` takes for the class Player. */
export const playerSchema = z.object({
  room: z.instanceof(DuellRoom).optional(),
  name: z.string(),
  isReady: z.boolean().optional(),
});

/** The arguments of `Player.noteConnection`. */
export const playerNoteConnectionArgsSchema = z.object({ online: z.boolean() });

/** The arguments of `Player.depart`. */
export const playerDepartArgsSchema = z.object({});

/** The data that `world.create` takes for the class Human. */
export const humanSchema = playerSchema.extend({});

/** The data that `world.create` takes for the class Computer. */
export const computerSchema = playerSchema.extend({ strength: z.enum(Level) });

/** The data that `world.create` takes for the class Round. */
export const roundSchema = z.object({
  dice: z.array(z.instanceof(Die)).optional(),
  moves: z.array(z.instanceof(Move)).optional(),
  southThrows: z.array(z.int()).optional(),
  northThrows: z.array(z.int()).optional(),
  turn: z.enum(Side).optional(),
  ending: z.enum(Ending).nullable().optional(),
  victor: z.enum(Side).nullable().optional(),
  isScored: z.boolean().optional(),
  isPutAway: z.boolean().optional(),
  tournament: z.instanceof(Tournament).optional(),
});

/** The arguments of `Round.roll`. */
export const roundRollArgsSchema = z.object({ die: z.instanceof(Die), to: z.instanceof(Square), route: z.enum(Route) });

/** The arguments of `Round.resign`. */
export const roundResignArgsSchema = z.object({});

/** The data that `world.create` takes for the class Move. */
export const moveSchema = z.object({
  round: z.instanceof(Round).optional(),
  die: z.instanceof(Die).optional(),
  from: z.instanceof(Square).optional(),
  to: z.instanceof(Square).optional(),
  route: z.enum(Route),
  captured: z.instanceof(Die).nullable().optional(),
  top: z.int(),
});

/** The data that `world.create` takes for the class Tournament. */
export const tournamentSchema = z.object({
  room: z.instanceof(DuellRoom).optional(),
  south: z.instanceof(Player).optional(),
  north: z.instanceof(Player).optional(),
  squares: z.array(z.instanceof(Square)).optional(),
  rounds: z.array(z.instanceof(Round)).optional(),
  southCarried: z.int().optional(),
  northCarried: z.int().optional(),
  willing: z.array(z.instanceof(Player)).optional(),
  forfeited: z.instanceof(Player).nullable().optional(),
});

/** The arguments of `Tournament.playOn`. */
export const tournamentPlayOnArgsSchema = z.object({});

/** The arguments of `Tournament.finish`. */
export const tournamentFinishArgsSchema = z.object({});

z.config({ jitless: $jitless });

/** The schemas of each class's data and own events, by their names. */
export const schemas = {
  Square: { data: squareSchema, events: {} },
  Die: { data: dieSchema, events: {} },
  DuellRoom: {
    data: duellRoomSchema,
    events: {
      addComputer: duellRoomAddComputerArgsSchema,
      join: duellRoomJoinArgsSchema,
      leave: duellRoomLeaveArgsSchema,
      presence: duellRoomPresenceArgsSchema,
      ready: duellRoomReadyArgsSchema,
      unready: duellRoomUnreadyArgsSchema,
      publish: duellRoomPublishArgsSchema,
      dismiss: duellRoomDismissArgsSchema,
      startNow: duellRoomStartNowArgsSchema,
      rematch: duellRoomRematchArgsSchema,
      reopen: duellRoomReopenArgsSchema,
    },
  },
  Player: {
    data: playerSchema,
    events: {
      noteConnection: playerNoteConnectionArgsSchema,
      depart: playerDepartArgsSchema,
    },
  },
  Human: { data: humanSchema, events: {} },
  Computer: { data: computerSchema, events: {} },
  Round: {
    data: roundSchema,
    events: { roll: roundRollArgsSchema, resign: roundResignArgsSchema },
  },
  Move: { data: moveSchema, events: {} },
  Tournament: {
    data: tournamentSchema,
    events: { playOn: tournamentPlayOnArgsSchema, finish: tournamentFinishArgsSchema },
  },
};
