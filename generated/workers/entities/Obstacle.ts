// Ruleloom generated entities/Obstacle.ts from models/workers.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Terrain } from '../enums.js';
import type { Field } from './Field.js';

/** A rectangle that no worker can enter. */
export class Obstacle extends Entity {
  declare readonly $types: EntityTypes<'Obstacle', ObstacleInit>;
  declare field: Field;
  declare terrain: Terrain;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Obstacle. */
export interface ObstacleInit {
  field?: Field;
  terrain?: Terrain;
  x: number;
  y: number;
  width: number;
  height: number;
}

export const obstacleDefinition: ClassDefinition<Obstacle> = {
  name: 'Obstacle',
  entity: Obstacle,
  source: 'field.ump:66',
  attributes: [
    {
      name: 'terrain',
      type: { enum: Terrain, name: 'Terrain' },
      initial: (): Terrain => Terrain.Rock,
      source: 'field.ump:67',
      literal: true,
    },
    { name: 'x', type: 'Double', source: 'field.ump:68' },
    { name: 'y', type: 'Double', source: 'field.ump:69' },
    { name: 'width', type: 'Double', source: 'field.ump:70' },
    { name: 'height', type: 'Double', source: 'field.ump:71' },
  ],
  ends: [
    {
      name: 'field',
      type: 'Field',
      min: 1,
      max: 1,
      opposite: 'obstacles',
      source: 'field.ump:9',
    },
  ],
  invariants: [
    {
      source: 'field.ump:72',
      text: 'width > 0 && height > 0',
      holds: (obstacle: Obstacle) => obstacle.width > 0 && obstacle.height > 0,
      reason: (): string => 'An obstacle needs a width and a height',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy93b3JrZXJzL2ZpZWxkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7OztBQWlFQTs7QUF6REE7QUEwREE7QUFDQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUFKQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUFLQTtBQUFBIn0=
