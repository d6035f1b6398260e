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
  source: 'night.ump:89',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  visible: [
    {
      source: 'night.ump:91',
      text: '$viewer == detective || $viewer.seesAll',
      holds: (finding: Finding) =>
        statics.viewer<Player>(finding.$world) == finding.detective || statics.viewer<Player>(finding.$world).seesAll,
    },
  ],
  attributes: [
    { name: 'night', type: 'Integer', source: 'night.ump:93' },
    { name: 'role', type: { enum: Role, name: 'Role' }, source: 'night.ump:95' },
  ],
  ends: [
    {
      name: 'detective',
      type: 'Player',
      min: 1,
      max: 1,
      opposite: 'findings',
      source: 'night.ump:80',
    },
    { name: 'suspect', type: 'Player', min: 1, max: 1, source: 'night.ump:94' },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9uaWdodC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7OztBQXdGQTs7QUFUQTtBQWFBO0FBQ0E7QUFDQTs7OztBQWZBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQzNFQTs7Ozs7Ozs7QURzRkEifQ==
