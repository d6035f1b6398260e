// Ruleloom generated entities/Square.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { distanceBetween, passedBetween } from '../../../models/duell/geometry.js';
import { Route } from '../enums.js';
import type { Die } from './Die.js';
import type { Tournament } from './Tournament.js';

export class Square extends Entity {
  declare readonly $types: EntityTypes<'Square', SquareInit>;
  /** Counted along the rows, from 0 for a1 to 71 for i8. */
  declare readonly index: number;
  declare die: Die | null;
  declare tournament: Tournament;

  /** From 1 for column a to 9. */
  get column(): number {
    return (this.index % 9) + 1;
  }

  /** From 1 to 8. */
  get row(): number {
    return Math.floor(this.index / 9) + 1;
  }

  get name(): string {
    return `${'abcdefghi'[this.column - 1]}${this.row}`;
  }

  /** In steps along rows and columns. */
  distanceTo(other: Square): number {
    return distanceBetween(this.index, other.index);
  }

  /** The routes that lead to another square, whatever stands on them. */
  routesTo(other: Square): readonly Route[] {
    return other.row == this.row || other.column == this.column ? [Route.Straight] : [Route.FrontalFirst, Route.LateralFirst];
  }

  /** The squares on the way to another, the corner included. */
  passedTo(other: Square, route: Route): readonly Square[] {
    const { squares } = this.tournament;
    return passedBetween(this.index, other.index, route == Route.LateralFirst).map((one) => squares[one]!);
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Square. */
export interface SquareInit {
  index: number;
  die?: Die | null;
  tournament?: Tournament;
}

export const squareDefinition: ClassDefinition<Square> = {
  name: 'Square',
  entity: Square,
  source: 'board.ump:12',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    { name: 'index', type: 'Integer', immutable: true, source: 'board.ump:16' },
  ],
  ends: [
    {
      name: 'die',
      type: 'Die',
      min: 0,
      max: 1,
      opposite: 'square',
      source: 'board.ump:47',
    },
    {
      name: 'tournament',
      type: 'Tournament',
      min: 1,
      max: 1,
      opposite: 'squares',
      source: 'tournament.ump:14',
    },
  ],
  derived: [
    { name: 'column', type: 'Integer', source: 'board.ump:19' },
    { name: 'row', type: 'Integer', source: 'board.ump:22' },
    { name: 'name', type: 'String', source: 'board.ump:24' },
  ],
  methods: [
    { name: 'distanceTo', source: 'board.ump:27' },
    { name: 'routesTo', source: 'board.ump:32' },
    { name: 'passedTo', source: 'board.ump:37' },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9kdWVsbC9ib2FyZC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvZHVlbGwvdG91cm5hbWVudC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7O0FBR0E7Ozs7O0FBUUE7OztBQUlBO0FBK0JBO0FDakNBOzs7QURLQTtBQUFBOzs7O0FBR0E7QUFBQTs7O0FBRUE7QUFBQTs7OztBQUdBO0FBQ0E7Ozs7QUFJQTtBQUNBOzs7O0FBSUE7QUFDQTtBQUNBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FFbENBIn0=
