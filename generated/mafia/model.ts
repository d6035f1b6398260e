// Ruleloom generated model.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { defineModel, type Seen } from 'ruleloom/runtime';
import {
  announcementDefinition,
  findingDefinition,
  personaDefinition,
  playerDefinition,
  townDefinition,
} from './entities.js';
import type { Player } from './entities/Player.js';
import type { Town } from './entities/Town.js';

export const model = defineModel<Seen<Town>, Seen<Player>>({
  format: 1,
  name: 'mafia',
  classes: [
    townDefinition,
    playerDefinition,
    announcementDefinition,
    findingDefinition,
    personaDefinition,
  ],
});

export const { createWorld, restoreWorld } = model;
