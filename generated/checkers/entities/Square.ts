// Ruleloom generated entities/Square.ts from models/checkers.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Diagonal } from '../enums.js';
import type { Game } from './Game.js';
import type { Piece } from './Piece.js';

/** One of the 32 dark squares, numbered in rows from the north-west. Black starts on 1 to 12. */
export class Square extends Entity {
  declare readonly $types: EntityTypes<'Square', SquareInit>;
  declare readonly number: number;
  declare northWest: Square | null;
  declare southEast: Square | null;
  declare northEast: Square | null;
  declare southWest: Square | null;
  declare piece: Piece | null;
  declare game: Game;

  /** From 0 in the north to 7. */
  get row(): number {
    return Math.floor((this.number - 1) / 4);
  }

  /** From 0 in the west to 7. */
  get column(): number {
    return ((this.number - 1) % 4) * 2 + (this.row % 2 == 0 ? 1 : 0);
  }

  /** The neighbour along a diagonal, unless the board ends here. */
  next(diagonal: Diagonal): Square | null {
    switch (diagonal) {
      case Diagonal.NorthWest: return this.northWest;
      case Diagonal.NorthEast: return this.northEast;
      case Diagonal.SouthWest: return this.southWest;
      case Diagonal.SouthEast: return this.southEast;
    }
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Square. */
export interface SquareInit {
  number: number;
  northWest?: Square | null;
  southEast?: Square | null;
  northEast?: Square | null;
  southWest?: Square | null;
  piece?: Piece | null;
  game?: Game;
}

export const squareDefinition: ClassDefinition<Square> = {
  name: 'Square',
  entity: Square,
  source: 'board.ump:9',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    { name: 'number', type: 'Integer', immutable: true, source: 'board.ump:11' },
  ],
  ends: [
    {
      name: 'northWest',
      type: 'Square',
      min: 0,
      max: 1,
      opposite: 'southEast',
      source: 'board.ump:19',
    },
    {
      name: 'southEast',
      type: 'Square',
      min: 0,
      max: 1,
      opposite: 'northWest',
      source: 'board.ump:19',
    },
    {
      name: 'northEast',
      type: 'Square',
      min: 0,
      max: 1,
      opposite: 'southWest',
      source: 'board.ump:20',
    },
    {
      name: 'southWest',
      type: 'Square',
      min: 0,
      max: 1,
      opposite: 'northEast',
      source: 'board.ump:20',
    },
    {
      name: 'piece',
      type: 'Piece',
      min: 0,
      max: 1,
      opposite: 'square',
      source: 'board.ump:38',
    },
    {
      name: 'game',
      type: 'Game',
      min: 1,
      max: 1,
      opposite: 'squares',
      source: 'game.ump:18',
    },
  ],
  derived: [
    { name: 'row', type: 'Integer', source: 'board.ump:14' },
    { name: 'column', type: 'Integer', source: 'board.ump:17' },
  ],
  methods: [{ name: 'next', source: 'board.ump:23' }],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9jaGVja2Vycy9ib2FyZC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvY2hlY2tlcnMvZ2FtZS51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7QUFRQTs7QUFFQTtBQVFBO0FBQUE7QUFDQTtBQUFBO0FBa0JBO0FDcEJBOzs7QURKQTtBQUFBOzs7O0FBR0E7QUFBQTs7OztBQU1BO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FFdkJBIn0=
