// Ruleloom generated entities/Finding.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { Entity, statics, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Role } from '../enums.js';
import type { Player } from './Player.js';

/** What the detective learned in one night. */
export class Finding extends Entity {
  declare readonly $types: EntityTypes<'Finding', FindingInit>;
  declare detective: Player;
  declare night: number;
  declare suspect: Player;
  declare role: Role;

  /** Umple's accessor, which is here because the model's code uses it. */
  hasDetective(): boolean {
    return this.detective !== null;
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Finding. */
export interface FindingInit {
  detective?: Player;
  night: number;
  suspect?: Player;
  role: Role;
}

export const findingDefinition: ClassDefinition<Finding> = {
  name: 'Finding',
  entity: Finding,
  source: 'players.ump:57',
  editable: [
    {
      source: 'town.ump:7',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  visible: [
    {
      source: 'players.ump:59',
      text: '$viewer == detective || $viewer.seesAll',
      holds: (finding: Finding) =>
        statics.viewer<Player>(finding.$world) == finding.detective || statics.viewer<Player>(finding.$world).seesAll,
    },
  ],
  attributes: [
    { name: 'night', type: 'Integer', source: 'players.ump:61' },
    {
      name: 'role',
      type: { enum: Role, name: 'Role' },
      source: 'players.ump:63',
    },
  ],
  ends: [
    {
      name: 'detective',
      type: 'Player',
      min: 1,
      max: 1,
      opposite: 'findings',
      source: 'players.ump:21',
    },
    {
      name: 'suspect',
      type: 'Player',
      min: 1,
      max: 1,
      source: 'players.ump:62',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9wbGF5ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS90b3duLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7OztBQXdEQTs7QUFwQ0E7QUF3Q0E7QUFDQTtBQUNBOzs7O0FBMUNBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQ2RBOzs7Ozs7OztBRG9EQSJ9
