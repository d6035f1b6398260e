// Ruleloom generated entities/Wall.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import type { ClassDefinition, EntityTypes } from 'ruleloom/runtime';
import { Orientation } from '../enums.js';
import type { Game } from './Game.js';
import { Token, type TokenInit } from './Token.js';
import type { User } from './User.js';

/** A placed wall is on the tile at its lower left. One in stock is on none. */
export class Wall extends Token {
  declare readonly $types: EntityTypes<'Token' | 'Wall', WallInit>;
  declare orientation: Orientation | null;
  declare game: Game;
  declare holder: User | null;
  declare placer: User | null;
}

/** What `world.create` takes for the class Wall. */
export interface WallInit extends TokenInit {
  orientation?: Orientation | null;
  game?: Game;
  holder?: User | null;
  placer?: User | null;
}

export const wallDefinition: ClassDefinition<Wall> = {
  name: 'Wall',
  entity: Wall,
  source: 'board.ump:89',
  parent: 'Token',
  attributes: [
    {
      name: 'orientation',
      type: { optional: { enum: Orientation, name: 'Orientation' } },
      initial: () => null,
      source: 'board.ump:91',
    },
  ],
  ends: [
    {
      name: 'game',
      type: 'Game',
      min: 1,
      max: 1,
      opposite: 'walls',
      source: 'game.ump:30',
    },
    {
      name: 'holder',
      type: 'User',
      min: 0,
      max: 1,
      opposite: 'stock',
      source: 'players.ump:7',
    },
    {
      name: 'placer',
      type: 'User',
      min: 0,
      max: 1,
      opposite: 'placedWalls',
      source: 'players.ump:8',
    },
  ],
  invariants: [
    {
      source: 'board.ump:92',
      text: '(tile == null) == (orientation == null)',
      holds: (wall: Wall) => (wall.tile == null) == (wall.orientation == null),
      reason: (): string => 'A placed wall has both a tile and an orientation',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9ib2FyZC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvcXVvcmlkb3IvZ2FtZS51bXAiLCIuLi8uLi8uLi9tb2RlbHMvcXVvcmlkb3IvcGxheWVycy51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7Ozs7Ozs7OztBQXdGQTs7QUFFQTtBQzdEQTtBQ3ZCQTtBQUNBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUZvRkE7QUFBQSJ9
