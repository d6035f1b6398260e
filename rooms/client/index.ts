// `ruleloom/client`: joins rooms. It runs in Node and in browsers.

export type { RoomInfo } from '../protocol.js';
export { createRoom, describeRoom, listRooms } from './api.js';
export { JoinError, type JoinErrorCode } from './errors.js';
export { hasSeat, joinRoom, type JoinOptions } from './join.js';
export type { Connection, Ending, JoinedRoom } from './room.js';
export type { SeatStorage } from './seats.js';
