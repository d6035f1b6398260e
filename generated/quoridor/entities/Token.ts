// Ruleloom generated entities/Token.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import type { Tile } from './Tile.js';

/** Something that can stand on a tile. A tile may hold both a pawn and a wall. */
export abstract class Token extends Entity {
  declare readonly $types: EntityTypes<'Token', TokenInit>;
  declare tile: Tile | null;

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Token. */
export interface TokenInit {
  tile?: Tile | null;
}

export const tokenDefinition: ClassDefinition<Token> = {
  name: 'Token',
  entity: Token,
  source: 'board.ump:58',
  abstract: true,
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  ends: [
    {
      name: 'tile',
      type: 'Tile',
      min: 0,
      max: 1,
      opposite: 'tokens',
      source: 'board.ump:61',
    },
  ],
};
