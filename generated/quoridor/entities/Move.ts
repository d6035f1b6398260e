// Ruleloom generated entities/Move.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import type { Game } from './Game.js';
import type { Tile } from './Tile.js';
import type { Token } from './Token.js';
import type { User } from './User.js';

/** One turn, which it ends: a token went to a tile. Each user's moves form a doubly linked list. */
export class Move extends Entity {
  declare readonly $types: EntityTypes<'Move', MoveInit>;
  declare game: Game;
  declare user: User;
  /** Counts both players' moves, from 1. */
  declare readonly number: number;
  declare readonly token: Token;
  declare tile: Tile;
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
  number?: number;
  token?: Token;
  tile?: Tile;
  next?: Move | null;
  previous?: Move | null;
}

export const moveDefinition: ClassDefinition<Move> = {
  name: 'Move',
  entity: Move,
  source: 'players.ump:35',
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
      name: 'number',
      type: 'Integer',
      initial: (move: Move): number => move.game.moves.length,
      immutable: true,
      source: 'players.ump:39',
    },
  ],
  ends: [
    {
      name: 'game',
      type: 'Game',
      min: 1,
      max: 1,
      opposite: 'moves',
      source: 'game.ump:31',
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
      source: 'players.ump:40',
    },
    {
      name: 'tile',
      type: 'Tile',
      min: 1,
      max: 1,
      immutable: true,
      source: 'players.ump:41',
    },
    {
      name: 'next',
      type: 'Move',
      min: 0,
      max: 1,
      opposite: 'previous',
      source: 'players.ump:42',
    },
    {
      name: 'previous',
      type: 'Move',
      min: 0,
      max: 1,
      opposite: 'next',
      source: 'players.ump:42',
    },
  ],
  injections: [
    {
      on: 'create',
      source: 'players.ump:44',
      run(move: Move, proceed: (init: MoveInit) => void, init: MoveInit) {
        proceed(init);
        move.previous = move.user.moves.at(-2) ?? null;
        move.game.show(move.number);
      },
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9wbGF5ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9nYW1lLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvcmVmZXJlZWQudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7QUFrQ0E7O0FDSkE7QURuQkE7O0FBMkJBO0FBQ0E7QUFDQTtBQUNBO0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUVyQ0E7Ozs7Ozs7QUZrQ0E7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FBS0E7O0FBQ0E7QUFDQSJ9
