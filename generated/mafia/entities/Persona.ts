// Ruleloom generated entities/Persona.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import type { Player } from './Player.js';

/** The character that a player acts out. It has nothing to do with their role. */
export class Persona extends Entity {
  declare readonly $types: EntityTypes<'Persona', PersonaInit>;
  declare player: Player;
  declare name: string;
  declare occupation: string;
  declare description: string;

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Persona. */
export interface PersonaInit {
  player?: Player;
  name: string;
  occupation: string;
  description: string;
}

export const personaDefinition: ClassDefinition<Persona> = {
  name: 'Persona',
  entity: Persona,
  source: 'seats.ump:65',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    { name: 'name', type: 'String', source: 'seats.ump:68' },
    { name: 'occupation', type: 'String', source: 'seats.ump:72' },
    { name: 'description', type: 'String', source: 'seats.ump:76' },
  ],
  ends: [
    {
      name: 'player',
      type: 'Player',
      min: 1,
      max: 1,
      opposite: 'character',
      source: 'seats.ump:59',
    },
  ],
  invariants: [
    {
      source: 'seats.ump:69',
      text: "name != ''",
      holds: (persona: Persona) => persona.name != '',
      reason: (): string => 'Give your character a name',
    },
    {
      source: 'seats.ump:70',
      text: 'name.length <= 40',
      holds: (persona: Persona) => persona.name.length <= 40,
      reason: (): string => "A character's name has at most 40 characters",
    },
    {
      source: 'seats.ump:73',
      text: "occupation != ''",
      holds: (persona: Persona) => persona.occupation != '',
      reason: (): string => 'Give your character an occupation',
    },
    {
      source: 'seats.ump:74',
      text: 'occupation.length <= 40',
      holds: (persona: Persona) => persona.occupation.length <= 40,
      reason: (): string => 'An occupation has at most 40 characters',
    },
    {
      source: 'seats.ump:77',
      text: 'description.length <= 200',
      holds: (persona: Persona) => persona.description.length <= 200,
      reason: (): string => 'A description has at most 200 characters',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9zZWF0cy51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7O0FBZ0VBOztBQU5BO0FBU0E7QUFJQTtBQUlBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FDdkVBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FEZ0VBO0FBQUE7Ozs7O0FBQ0E7QUFBQTs7Ozs7QUFHQTtBQUFBOzs7OztBQUNBO0FBQUE7Ozs7O0FBR0E7QUFBQSJ9
