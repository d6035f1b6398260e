// Ruleloom generated entities.ts from models/checkers.
// Do not edit it: change the model, and generate again.

// Loads each class after its parent. The classes reach one another through this file.

export { Square, squareDefinition } from './entities/Square.js';
export { Piece, pieceDefinition } from './entities/Piece.js';
export { Game, gameDefinition } from './entities/Game.js';
export { Move, moveDefinition } from './entities/Move.js';
export { CheckersRoom, checkersRoomDefinition } from './entities/CheckersRoom.js';
export { Player, playerDefinition } from './entities/Player.js';
