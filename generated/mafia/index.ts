// Ruleloom generated index.ts from models/mafia.
// Do not edit it: change the model, and generate again.

export { createWorld, model, restoreWorld } from './model.js';

export { Ending, News, Role, Strength } from './enums.js';

export { type Room } from './entities/Room.js';
export { Town, type TownInit, type TownEvents, type TownPhase } from './entities/Town.js';
export {
  Player,
  type PlayerInit,
  type PlayerEvents,
  type PlayerLife,
  type PlayerAttendance,
} from './entities/Player.js';
export { Announcement, type AnnouncementInit } from './entities/Announcement.js';
export { Finding, type FindingInit } from './entities/Finding.js';
export { Persona, type PersonaInit } from './entities/Persona.js';

export { townPhaseMachine } from './machines/townPhaseMachine.js';
export { playerLifeMachine } from './machines/playerLifeMachine.js';
export { playerAttendanceMachine } from './machines/playerAttendanceMachine.js';

export {
  townSchema,
  townPlayAsArgsSchema,
  townTakeSeatArgsSchema,
  townStandUpArgsSchema,
  townAddComputerArgsSchema,
  townJoinArgsSchema,
  townLeaveArgsSchema,
  townPresenceArgsSchema,
  townReadyArgsSchema,
  townUnreadyArgsSchema,
  townPublishArgsSchema,
  townDismissArgsSchema,
  townSetTimersArgsSchema,
  townSetRolesArgsSchema,
  townStartNowArgsSchema,
  townWatchArgsSchema,
  townAcceptRoleArgsSchema,
  townCallVoteArgsSchema,
  townVoteArgsSchema,
  townRetractArgsSchema,
  townPointArgsSchema,
  townRematchArgsSchema,
  townReopenArgsSchema,
  playerSchema,
  playerVoteOutArgsSchema,
  playerKillArgsSchema,
  playerWalkOutArgsSchema,
  playerReviveArgsSchema,
  playerNoteConnectionArgsSchema,
  playerDepartArgsSchema,
  announcementSchema,
  findingSchema,
  personaSchema,
  schemas,
} from './schemas.js';
