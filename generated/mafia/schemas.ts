// Ruleloom generated schemas.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import * as z from 'zod';
import { Announcement, Finding, Persona, Player, Town } from './entities.js';
import { Ending, News, Role, Strength } from './enums.js';

const $jitless = z.config().jitless ?? false;
// Or else zod tries `eval`, which a strict Content-Security-Policy reports.
z.config({ jitless: true });

/** The data that `world.create` takes for the class Town. */
export const townSchema = z.object({
  day: z.int().optional(),
  announcements: z.array(z.instanceof(Announcement)).optional(),
  ending: z.enum(Ending).nullable().optional(),
  guarded: z.instanceof(Player).nullable().optional(),
  seats: z.array(z.instanceof(Player)).optional(),
  debateSeconds: z.int().optional(),
  voteSeconds: z.int().optional(),
  nightSeconds: z.int().optional(),
  announcementSeconds: z.int().optional(),
  mafiaCount: z.int().nullable().optional(),
  hasDetective: z.boolean().optional(),
  hasBodyguard: z.boolean().optional(),
  deadMayWatch: z.boolean().optional(),
  isPublic: z.boolean().optional(),
  countdownSeconds: z.int().optional(),
  graceSeconds: z.int().optional(),
  players: z.array(z.instanceof(Player)).optional(),
});

/** The arguments of `Town.playAs`. */
export const townPlayAsArgsSchema = z.object({ name: z.string(), occupation: z.string(), description: z.string() });

/** The arguments of `Town.takeSeat`. */
export const townTakeSeatArgsSchema = z.object({ spot: z.int() });

/** The arguments of `Town.standUp`. */
export const townStandUpArgsSchema = z.object({});

/** The arguments of `Town.addComputer`. */
export const townAddComputerArgsSchema = z.object({ strength: z.enum(Strength) });

/** The arguments of `Town.join`. */
export const townJoinArgsSchema = z.object({ name: z.string() });

/** The arguments of `Town.leave`. */
export const townLeaveArgsSchema = z.object({ player: z.instanceof(Player) });

/** The arguments of `Town.presence`. */
export const townPresenceArgsSchema = z.object({ player: z.instanceof(Player), online: z.boolean() });

/** The arguments of `Town.ready`. */
export const townReadyArgsSchema = z.object({});

/** The arguments of `Town.unready`. */
export const townUnreadyArgsSchema = z.object({});

/** The arguments of `Town.publish`. */
export const townPublishArgsSchema = z.object({ listed: z.boolean() });

/** The arguments of `Town.dismiss`. */
export const townDismissArgsSchema = z.object({ player: z.instanceof(Player) });

/** The arguments of `Town.setTimers`. */
export const townSetTimersArgsSchema = z.object({ debate: z.int(), vote: z.int(), night: z.int(), announcement: z.int() });

/** The arguments of `Town.setRoles`. */
export const townSetRolesArgsSchema = z.object({
  mafiosi: z.int().nullable(),
  detective: z.boolean(),
  bodyguard: z.boolean(),
  watching: z.boolean(),
});

/** The arguments of `Town.startNow`. */
export const townStartNowArgsSchema = z.object({});

/** The arguments of `Town.watch`. */
export const townWatchArgsSchema = z.object({});

/** The arguments of `Town.acceptRole`. */
export const townAcceptRoleArgsSchema = z.object({});

/** The arguments of `Town.callVote`. */
export const townCallVoteArgsSchema = z.object({});

/** The arguments of `Town.vote`. */
export const townVoteArgsSchema = z.object({ suspect: z.instanceof(Player) });

/** The arguments of `Town.retract`. */
export const townRetractArgsSchema = z.object({});

/** The arguments of `Town.point`. */
export const townPointArgsSchema = z.object({ target: z.instanceof(Player), turn: z.enum(Role) });

/** The arguments of `Town.rematch`. */
export const townRematchArgsSchema = z.object({});

/** The arguments of `Town.reopen`. */
export const townReopenArgsSchema = z.object({});

/** The data that `world.create` takes for the class Player. */
export const playerSchema = z.object({
  table: z.instanceof(Town).nullable().optional(),
  room: z.instanceof(Town).optional(),
  vote: z.instanceof(Player).nullable().optional(),
  voters: z.array(z.instanceof(Player)).optional(),
  choice: z.instanceof(Player).nullable().optional(),
  findings: z.array(z.instanceof(Finding)).optional(),
  name: z.string(),
  role: z.enum(Role).nullable().optional(),
  isDone: z.boolean().optional(),
  isWatching: z.boolean().optional(),
  character: z.instanceof(Persona).nullable().optional(),
  isReady: z.boolean().optional(),
  strength: z.enum(Strength).nullable().optional(),
});

/** The arguments of `Player.voteOut`. */
export const playerVoteOutArgsSchema = z.object({});

/** The arguments of `Player.kill`. */
export const playerKillArgsSchema = z.object({});

/** The arguments of `Player.walkOut`. */
export const playerWalkOutArgsSchema = z.object({});

/** The arguments of `Player.revive`. */
export const playerReviveArgsSchema = z.object({});

/** The arguments of `Player.noteConnection`. */
export const playerNoteConnectionArgsSchema = z.object({ online: z.boolean() });

/** The arguments of `Player.depart`. */
export const playerDepartArgsSchema = z.object({});

/** The data that `world.create` takes for the class Announcement. */
export const announcementSchema = z.object({
  town: z.instanceof(Town).optional(),
  day: z.int(),
  news: z.enum(News),
  player: z.instanceof(Player).nullable().optional(),
  attacked: z.instanceof(Player).nullable().optional(),
  guarded: z.instanceof(Player).nullable().optional(),
});

/** The data that `world.create` takes for the class Finding. */
export const findingSchema = z.object({
  detective: z.instanceof(Player).optional(),
  night: z.int(),
  suspect: z.instanceof(Player).optional(),
  role: z.enum(Role),
});

/** The data that `world.create` takes for the class Persona. */
export const personaSchema = z.object({
  player: z.instanceof(Player).optional(),
  name: z.string(),
  occupation: z.string(),
  description: z.string(),
});

z.config({ jitless: $jitless });

/** The schemas of each class's data and own events, by their names. */
export const schemas = {
  Town: {
    data: townSchema,
    events: {
      playAs: townPlayAsArgsSchema,
      takeSeat: townTakeSeatArgsSchema,
      standUp: townStandUpArgsSchema,
      addComputer: townAddComputerArgsSchema,
      join: townJoinArgsSchema,
      leave: townLeaveArgsSchema,
      presence: townPresenceArgsSchema,
      ready: townReadyArgsSchema,
      unready: townUnreadyArgsSchema,
      publish: townPublishArgsSchema,
      dismiss: townDismissArgsSchema,
      setTimers: townSetTimersArgsSchema,
      setRoles: townSetRolesArgsSchema,
      startNow: townStartNowArgsSchema,
      watch: townWatchArgsSchema,
      acceptRole: townAcceptRoleArgsSchema,
      callVote: townCallVoteArgsSchema,
      vote: townVoteArgsSchema,
      retract: townRetractArgsSchema,
      point: townPointArgsSchema,
      rematch: townRematchArgsSchema,
      reopen: townReopenArgsSchema,
    },
  },
  Player: {
    data: playerSchema,
    events: {
      voteOut: playerVoteOutArgsSchema,
      kill: playerKillArgsSchema,
      walkOut: playerWalkOutArgsSchema,
      revive: playerReviveArgsSchema,
      noteConnection: playerNoteConnectionArgsSchema,
      depart: playerDepartArgsSchema,
    },
  },
  Announcement: { data: announcementSchema, events: {} },
  Finding: { data: findingSchema, events: {} },
  Persona: { data: personaSchema, events: {} },
};
