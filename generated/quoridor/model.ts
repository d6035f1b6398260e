// Ruleloom generated model.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { defineModel } from 'ruleloom/runtime';
import {
  gameDefinition,
  moveDefinition,
  pawnDefinition,
  quoridorPlayerDefinition,
  quoridorRoomDefinition,
  quoridorSystemDefinition,
  tileDefinition,
  tokenDefinition,
  userDefinition,
  wallDefinition,
} from './entities.js';
import type { QuoridorPlayer } from './entities/QuoridorPlayer.js';
import type { QuoridorRoom } from './entities/QuoridorRoom.js';

export const model = defineModel<QuoridorRoom, QuoridorPlayer>({
  format: 1,
  name: 'quoridor',
  classes: [
    tileDefinition,
    tokenDefinition,
    pawnDefinition,
    wallDefinition,
    quoridorSystemDefinition,
    gameDefinition,
    userDefinition,
    moveDefinition,
    quoridorRoomDefinition,
    quoridorPlayerDefinition,
  ],
});

export const { createWorld, restoreWorld } = model;
