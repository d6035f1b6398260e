// Ruleloom generated entities.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

// Loads each class after its parent. The classes reach one another through this file.

export { Tile, tileDefinition } from './entities/Tile.js';
export { Token, tokenDefinition } from './entities/Token.js';
export { Pawn, pawnDefinition } from './entities/Pawn.js';
export { Wall, wallDefinition } from './entities/Wall.js';
export { QuoridorSystem, quoridorSystemDefinition } from './entities/QuoridorSystem.js';
export { Game, gameDefinition } from './entities/Game.js';
export { User, userDefinition } from './entities/User.js';
export { Move, moveDefinition } from './entities/Move.js';
export { QuoridorRoom, quoridorRoomDefinition } from './entities/QuoridorRoom.js';
export { QuoridorPlayer, quoridorPlayerDefinition } from './entities/QuoridorPlayer.js';
