// Ruleloom generated index.ts from models/checkers.
// Do not edit it: change the model, and generate again.

export { createWorld, model, restoreWorld } from './model.js';

export { Color, Diagonal, Ending, Strength } from './enums.js';

export { Square, type SquareInit } from './entities/Square.js';
export { Piece, type PieceInit } from './entities/Piece.js';
export { Game, type GameInit, type GameEvents, type GameStatus } from './entities/Game.js';
export { Move, type MoveInit } from './entities/Move.js';
export { type Room } from './entities/Room.js';
export {
  CheckersRoom,
  type CheckersRoomInit,
  type CheckersRoomEvents,
  type CheckersRoomPhase,
} from './entities/CheckersRoom.js';
export { Player, type PlayerInit, type PlayerEvents, type PlayerAttendance } from './entities/Player.js';

export { gameStatusMachine } from './machines/gameStatusMachine.js';
export { checkersRoomPhaseMachine } from './machines/checkersRoomPhaseMachine.js';
export { playerAttendanceMachine } from './machines/playerAttendanceMachine.js';

export {
  squareSchema,
  pieceSchema,
  gameSchema,
  gameOfferDrawArgsSchema,
  gameAcceptDrawArgsSchema,
  gameDeclineDrawArgsSchema,
  gameClaimDrawArgsSchema,
  gameMoveArgsSchema,
  gameResignArgsSchema,
  moveSchema,
  checkersRoomSchema,
  checkersRoomAddComputerArgsSchema,
  checkersRoomJoinArgsSchema,
  checkersRoomLeaveArgsSchema,
  checkersRoomPresenceArgsSchema,
  checkersRoomReadyArgsSchema,
  checkersRoomUnreadyArgsSchema,
  checkersRoomPublishArgsSchema,
  checkersRoomDismissArgsSchema,
  checkersRoomChooseColorArgsSchema,
  checkersRoomStartNowArgsSchema,
  checkersRoomRematchArgsSchema,
  checkersRoomReopenArgsSchema,
  playerSchema,
  playerNoteConnectionArgsSchema,
  playerDepartArgsSchema,
  schemas,
} from './schemas.js';
