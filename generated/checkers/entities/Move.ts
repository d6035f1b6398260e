// Ruleloom generated entities/Move.ts from models/checkers.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Color } from '../enums.js';
import type { Game } from './Game.js';

/** One turn in the record: a step, or all the hops of a jump so far. */
export class Move extends Entity {
  declare readonly $types: EntityTypes<'Move', MoveInit>;
  declare game: Game;
  declare readonly color: Color;
  /** The numbers of the square that the piece left, and of each that it landed on. */
  declare path: readonly number[];
  declare readonly isJump: boolean;
  declare readonly byKing: boolean;

  addPath(path: number): boolean {
    return this.$add('path', path);
  }

  removePath(path: number): boolean {
    return this.$remove('path', path);
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Move. */
export interface MoveInit {
  game?: Game;
  color: Color;
  path?: readonly number[];
  isJump: boolean;
  byKing: boolean;
}

export const moveDefinition: ClassDefinition<Move> = {
  name: 'Move',
  entity: Move,
  source: 'game.ump:144',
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
      source: 'game.ump:146',
    },
    {
      name: 'path',
      type: { list: 'Integer' },
      initial: () => [],
      source: 'game.ump:149',
    },
    { name: 'isJump', type: 'Boolean', immutable: true, source: 'game.ump:150' },
    { name: 'byKing', type: 'Boolean', immutable: true, source: 'game.ump:151' },
  ],
  ends: [
    {
      name: 'game',
      type: 'Game',
      min: 1,
      max: 1,
      opposite: 'moves',
      source: 'game.ump:20',
    },
  ],
};
