// Ruleloom generated entities/Piece.ts from models/checkers.
// Do not edit it: change the model, and generate again.

import { lap as $lap, Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Color, Diagonal } from '../enums.js';
import type { Game } from './Game.js';
import type { Square } from './Square.js';

/** A man, or once crowned a king. One that has been taken is on no square. */
export class Piece extends Entity {
  declare readonly $types: EntityTypes<'Piece', PieceInit>;
  declare readonly color: Color;
  declare isKing: boolean;
  declare square: Square | null;
  declare game: Game;

  /** A man goes only forwards, and a king both ways. */
  get diagonals(): readonly Diagonal[] {
    if (this.isKing) return [Diagonal.NorthWest, Diagonal.NorthEast, Diagonal.SouthWest, Diagonal.SouthEast];
    return this.color == Color.Black ? [Diagonal.SouthWest, Diagonal.SouthEast] : [Diagonal.NorthWest, Diagonal.NorthEast];
  }

  /** The row on which it is crowned. */
  get farRow(): number {
    return this.color == Color.Black ? 7 : 0;
  }

  /** The empty squares next to it. */
  get steps(): readonly Square[] {
    const found: Square[] = [];
    for (const diagonal of this.diagonals) {
      $lap('board.ump:52');
      const next = this.square?.next(diagonal);
      if (next && !next.piece) found.push(next);
    }
    return found;
  }

  /** The empty squares just beyond an opposing piece that is next to it. */
  get jumps(): readonly Square[] {
    const found: Square[] = [];
    for (const diagonal of this.diagonals) {
      $lap('board.ump:62');
      const next = this.square?.next(diagonal);
      if (!next?.piece || next.piece.color == this.color) continue;
      const beyond = next.next(diagonal);
      if (beyond && !beyond.piece) found.push(beyond);
    }
    return found;
  }

  /** The piece that each of those jumps would take. */
  get victims(): readonly Piece[] {
    return this.jumps.map((landing) => {
        const way = this.diagonals.find((diagonal) => this.square!.next(diagonal)?.next(diagonal) == landing);
        return this.square!.next(way!)!.piece!;
      });
  }

  get isStuck(): boolean {
    return this.steps.length == 0 && this.jumps.length == 0;
  }

  /** A piece that can jump must. */
  get targets(): readonly Square[] {
    return this.jumps.length > 0 ? this.jumps : this.steps;
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Piece. */
export interface PieceInit {
  color: Color;
  isKing?: boolean;
  square?: Square | null;
  game?: Game;
}

export const pieceDefinition: ClassDefinition<Piece> = {
  name: 'Piece',
  entity: Piece,
  source: 'board.ump:34',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    {
      name: 'color',
      type: { enum: Color, name: 'Color' },
      immutable: true,
      source: 'board.ump:36',
    },
    {
      name: 'isKing',
      type: 'Boolean',
      initial: () => false,
      source: 'board.ump:37',
      literal: true,
    },
  ],
  ends: [
    {
      name: 'square',
      type: 'Square',
      min: 0,
      max: 1,
      opposite: 'piece',
      source: 'board.ump:38',
    },
    {
      name: 'game',
      type: 'Game',
      min: 1,
      max: 1,
      opposite: 'pieces',
      source: 'game.ump:19',
    },
  ],
  derived: [
    {
      name: 'diagonals',
      type: { list: { enum: Diagonal, name: 'Diagonal' } },
      source: 'board.ump:41',
    },
    { name: 'farRow', type: 'Integer', source: 'board.ump:47' },
    {
      name: 'steps',
      type: { list: { entity: 'Square' } },
      source: 'board.ump:50',
    },
    {
      name: 'jumps',
      type: { list: { entity: 'Square' } },
      source: 'board.ump:60',
    },
    {
      name: 'victims',
      type: { list: { entity: 'Piece' } },
      source: 'board.ump:72',
    },
    { name: 'isStuck', type: 'Boolean', source: 'board.ump:79' },
    {
      name: 'targets',
      type: { list: { entity: 'Square' } },
      source: 'board.ump:82',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9jaGVja2Vycy9ib2FyZC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvY2hlY2tlcnMvZ2FtZS51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7QUFpQ0E7O0FBRUE7QUFDQTtBQUNBO0FDbkJBOzs7QURzQkE7QUFBQTtBQUVBOzs7O0FBSUE7QUFBQTs7OztBQUdBO0FBQUE7QUFFQTs7QUFDQTtBQUNBOztBQUVBOzs7O0FBSUE7QUFBQTtBQUVBOztBQUNBO0FBQ0E7QUFDQTtBQUNBOztBQUVBOzs7O0FBSUE7QUFBQTtBQUVBO0FBQ0E7Ozs7QUFJQTtBQUFBOzs7O0FBR0E7QUFBQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUU3RUEifQ==
