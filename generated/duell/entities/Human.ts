// Ruleloom generated entities/Human.ts from models/duell.
// Do not edit it: change the model, and generate again.

import type { ClassDefinition, EntityTypes } from 'ruleloom/runtime';
import { Player, type PlayerEvents, type PlayerInit } from './Player.js';

export class Human extends Player {
  declare readonly $types: EntityTypes<'Player' | 'Human', HumanInit, PlayerEvents, 'attendance'>;
}

/** What `world.create` takes for the class Human. */
export type HumanInit = PlayerInit;

export const humanDefinition: ClassDefinition<Human> = { name: 'Human', entity: Human, source: 'room.ump:61', parent: 'Player' };
