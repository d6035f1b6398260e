// Ruleloom generated entities/Computer.ts from models/duell.
// Do not edit it: change the model, and generate again.

import type { ClassDefinition, EntityTypes } from 'ruleloom/runtime';
import { Level } from '../enums.js';
import { Player, type PlayerEvents, type PlayerInit } from './Player.js';

export class Computer extends Player {
  declare readonly $types: EntityTypes<'Player' | 'Computer', ComputerInit, PlayerEvents, 'attendance'>;
  declare readonly strength: Level;
}

/** What `world.create` takes for the class Computer. */
export interface ComputerInit extends PlayerInit {
  strength: Level;
}

export const computerDefinition: ClassDefinition<Computer> = {
  name: 'Computer',
  entity: Computer,
  source: 'room.ump:65',
  parent: 'Player',
  attributes: [
    {
      name: 'strength',
      type: { enum: Level, name: 'Level' },
      immutable: true,
      source: 'room.ump:67',
    },
  ],
};
