// `ruleloom/lobby`: the classes of the lobby's elements. It registers nothing.

export type { ChosenRoom } from './door/choice.js';
export { CodeFormElement } from './door/code-form.js';
export { RoomFormElement } from './door/room-form.js';
export { RoomListElement } from './door/room-list.js';
export { LobbyElement } from './lobby.js';
export { AddComputerElement } from './room/computers.js';
export { ConnectionElement } from './room/connection.js';
export { InviteElement } from './room/invite.js';
export { LeaveRoomElement } from './room/leave.js';
export { PlayersElement } from './room/players.js';
export { ReadyElement } from './room/ready.js';
export { ResultElement } from './room/result.js';
export { RoomElement } from './room/room.js';
export { RoomSettingsElement } from './room/settings.js';
