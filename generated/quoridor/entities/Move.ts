// Ruleloom generated entities/Move.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import type { Game } from './Game.js';
import type { Tile } from './Tile.js';
import type { Token } from './Token.js';
import type { User } from './User.js';

/** One turn: a token went to a tile. Each user's moves form a doubly linked list. */
export class Move extends Entity {
  declare readonly $types: EntityTypes<'Move', MoveInit>;
  declare game: Game;
  declare user: User;
  /** Counts both players' moves, from 1. */
  declare readonly number: number;
  declare readonly token: Token;
  declare readonly tile: Tile;
  declare next: Move | null;
  declare previous: Move | null;

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Move. */
export interface MoveInit {
  game?: Game;
  user?: User;
  number: number;
  token?: Token;
  tile?: Tile;
  next?: Move | null;
  previous?: Move | null;
}

export const moveDefinition: ClassDefinition<Move> = {
  name: 'Move',
  entity: Move,
  source: 'players.ump:43',
  attributes: [
    {
      name: 'number',
      type: 'Integer',
      immutable: true,
      source: 'players.ump:45',
    },
  ],
  ends: [
    {
      name: 'game',
      type: 'Game',
      min: 1,
      max: 1,
      opposite: 'moves',
      source: 'game.ump:28',
    },
    {
      name: 'user',
      type: 'User',
      min: 1,
      max: 1,
      opposite: 'moves',
      source: 'players.ump:12',
    },
    {
      name: 'token',
      type: 'Token',
      min: 1,
      max: 1,
      immutable: true,
      source: 'players.ump:46',
    },
    {
      name: 'tile',
      type: 'Tile',
      min: 1,
      max: 1,
      immutable: true,
      source: 'players.ump:47',
    },
    {
      name: 'next',
      type: 'Move',
      min: 0,
      max: 1,
      opposite: 'previous',
      source: 'players.ump:48',
    },
    {
      name: 'previous',
      type: 'Move',
      min: 0,
      max: 1,
      opposite: 'next',
      source: 'players.ump:48',
    },
  ],
};
