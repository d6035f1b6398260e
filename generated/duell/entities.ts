// Ruleloom generated entities.ts from models/duell.
// Do not edit it: change the model, and generate again.

// Loads each class after its parent. The classes reach one another through this file.

export { Square, squareDefinition } from './entities/Square.js';
export { Die, dieDefinition } from './entities/Die.js';
export { DuellRoom, duellRoomDefinition } from './entities/DuellRoom.js';
export { Player, playerDefinition } from './entities/Player.js';
export { Human, humanDefinition } from './entities/Human.js';
export { Computer, computerDefinition } from './entities/Computer.js';
export { Round, roundDefinition } from './entities/Round.js';
export { Move, moveDefinition } from './entities/Move.js';
export { Tournament, tournamentDefinition } from './entities/Tournament.js';
