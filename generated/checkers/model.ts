// Ruleloom generated model.ts from models/checkers.
// Do not edit it: change the model, and generate again.

import { defineModel } from 'ruleloom/runtime';
import {
  checkersRoomDefinition,
  gameDefinition,
  moveDefinition,
  pieceDefinition,
  playerDefinition,
  squareDefinition,
} from './entities.js';
import type { CheckersRoom } from './entities/CheckersRoom.js';
import type { Player } from './entities/Player.js';

export const model = defineModel<CheckersRoom, Player>({
  format: 1,
  name: 'checkers',
  classes: [
    squareDefinition,
    pieceDefinition,
    gameDefinition,
    moveDefinition,
    checkersRoomDefinition,
    playerDefinition,
  ],
});

export const { createWorld, restoreWorld } = model;
