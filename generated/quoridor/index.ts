// Ruleloom generated index.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

export { createWorld, model, restoreWorld } from './model.js';

export { Color, Orientation, Direction, Result, Strength } from './enums.js';

export { Tile, type TileInit } from './entities/Tile.js';
export { Token, type TokenInit } from './entities/Token.js';
export { Pawn, type PawnInit } from './entities/Pawn.js';
export { Wall, type WallInit } from './entities/Wall.js';
export { QuoridorSystem, type QuoridorSystemInit } from './entities/QuoridorSystem.js';
export { Game, type GameInit, type GameEvents, type GameStatus } from './entities/Game.js';
export { User, type UserInit } from './entities/User.js';
export { Move, type MoveInit } from './entities/Move.js';
export { type Room } from './entities/Room.js';
export {
  QuoridorRoom,
  type QuoridorRoomInit,
  type QuoridorRoomEvents,
  type QuoridorRoomPhase,
} from './entities/QuoridorRoom.js';
export {
  QuoridorPlayer,
  type QuoridorPlayerInit,
  type QuoridorPlayerEvents,
  type QuoridorPlayerAttendance,
} from './entities/QuoridorPlayer.js';

export { gameStatusMachine } from './machines/gameStatusMachine.js';
export { quoridorRoomPhaseMachine } from './machines/quoridorRoomPhaseMachine.js';
export { quoridorPlayerAttendanceMachine } from './machines/quoridorPlayerAttendanceMachine.js';

export {
  tileSchema,
  tokenSchema,
  pawnSchema,
  wallSchema,
  quoridorSystemSchema,
  gameSchema,
  gameMovePawnArgsSchema,
  gamePlaceWallArgsSchema,
  gameResignArgsSchema,
  userSchema,
  moveSchema,
  quoridorRoomSchema,
  quoridorRoomAddComputerArgsSchema,
  quoridorRoomJoinArgsSchema,
  quoridorRoomLeaveArgsSchema,
  quoridorRoomPresenceArgsSchema,
  quoridorRoomReadyArgsSchema,
  quoridorRoomUnreadyArgsSchema,
  quoridorRoomPublishArgsSchema,
  quoridorRoomDismissArgsSchema,
  quoridorRoomStartNowArgsSchema,
  quoridorRoomRematchArgsSchema,
  quoridorRoomReopenArgsSchema,
  quoridorPlayerSchema,
  quoridorPlayerNoteConnectionArgsSchema,
  quoridorPlayerDepartArgsSchema,
  schemas,
} from './schemas.js';
