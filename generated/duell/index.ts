// Ruleloom generated index.ts from models/duell.
// Do not edit it: change the model, and generate again.

export { createWorld, model, restoreWorld } from './model.js';

export { Side, Route, Strength, Level, Ending } from './enums.js';

export { Square, type SquareInit } from './entities/Square.js';
export { Die, type DieInit } from './entities/Die.js';
export { type Room } from './entities/Room.js';
export { DuellRoom, type DuellRoomInit, type DuellRoomEvents, type DuellRoomPhase } from './entities/DuellRoom.js';
export { Player, type PlayerInit, type PlayerEvents, type PlayerAttendance } from './entities/Player.js';
export { Human, type HumanInit } from './entities/Human.js';
export { Computer, type ComputerInit } from './entities/Computer.js';
export { Round, type RoundInit, type RoundEvents, type RoundStatus } from './entities/Round.js';
export { Move, type MoveInit } from './entities/Move.js';
export {
  Tournament,
  type TournamentInit,
  type TournamentEvents,
  type TournamentStatus,
} from './entities/Tournament.js';

export { duellRoomPhaseMachine } from './machines/duellRoomPhaseMachine.js';
export { playerAttendanceMachine } from './machines/playerAttendanceMachine.js';
export { roundStatusMachine } from './machines/roundStatusMachine.js';
export { tournamentStatusMachine } from './machines/tournamentStatusMachine.js';

export {
  squareSchema,
  dieSchema,
  duellRoomSchema,
  duellRoomAddComputerArgsSchema,
  duellRoomJoinArgsSchema,
  duellRoomLeaveArgsSchema,
  duellRoomPresenceArgsSchema,
  duellRoomReadyArgsSchema,
  duellRoomUnreadyArgsSchema,
  duellRoomPublishArgsSchema,
  duellRoomDismissArgsSchema,
  duellRoomStartNowArgsSchema,
  duellRoomRematchArgsSchema,
  duellRoomReopenArgsSchema,
  playerSchema,
  playerNoteConnectionArgsSchema,
  playerDepartArgsSchema,
  humanSchema,
  computerSchema,
  roundSchema,
  roundRollArgsSchema,
  roundResignArgsSchema,
  moveSchema,
  tournamentSchema,
  tournamentPlayOnArgsSchema,
  tournamentFinishArgsSchema,
  schemas,
} from './schemas.js';
