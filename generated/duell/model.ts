// Ruleloom generated model.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { defineModel } from 'ruleloom/runtime';
import {
  computerDefinition,
  dieDefinition,
  duellRoomDefinition,
  humanDefinition,
  moveDefinition,
  playerDefinition,
  roundDefinition,
  squareDefinition,
  tournamentDefinition,
} from './entities.js';
import type { DuellRoom } from './entities/DuellRoom.js';
import type { Player } from './entities/Player.js';

export const model = defineModel<DuellRoom, Player>({
  format: 1,
  name: 'duell',
  classes: [
    squareDefinition,
    dieDefinition,
    duellRoomDefinition,
    playerDefinition,
    humanDefinition,
    computerDefinition,
    roundDefinition,
    moveDefinition,
    tournamentDefinition,
  ],
});

export const { createWorld, restoreWorld } = model;
