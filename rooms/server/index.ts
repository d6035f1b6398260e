// `ruleloom/server`: hosts any model that is a Room. It needs Node.

export type {
  ComputerAnswer,
  ComputerMove,
  ComputerOption,
  ComputerPlayer,
  ComputerTurn,
} from './computers/contract.js';
export type { Trouble } from './faults.js';
export { HostingError, type GeneratedModule } from './game.js';
export type { Limits } from './limits.js';
export type { LogSettings } from './log.js';
export { createRoomServer, type RoomServer, type RoomServerOptions } from './server.js';
export { DatabaseError } from './store/store.js';
