// Ruleloom generated entities/User.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Game, Wall } from '../entities.js';
import type { Move } from './Move.js';
import type { Pawn } from './Pawn.js';
import type { QuoridorSystem } from './QuoridorSystem.js';
import type { Tile } from './Tile.js';

export class User extends Entity {
  declare readonly $types: EntityTypes<'User', UserInit>;
  declare system: QuoridorSystem;
  declare name: string;
  declare pawn: Pawn | null;
  declare stock: readonly Wall[];
  declare placedWalls: readonly Wall[];
  declare moves: readonly Move[];
  /** The last of their moves in the position that is shown. */
  declare currentMove: Move | null;

  /** Where their pawn stands in the position that is shown. */
  get shownTile(): Tile | null {
    return this.shownMoves.findLast((move) => move.token == this.pawn)?.tile ?? this.pawn?.start ?? null;
  }

  /** Their walls on the board in the position that is shown. */
  get shownWalls(): readonly Wall[] {
    return [...this.setUpWalls, ...this.shownMoves.flatMap(({ token }) => (token instanceof Wall ? token : []))];
  }

  get shownMoves(): readonly Move[] {
    return this.moves.filter((move) => move.number <= (this.currentMove?.number ?? 0));
  }

  /** Their walls that stood on the board before the first move. */
  get setUpWalls(): readonly Wall[] {
    return this.placedWalls.filter((wall) => !this.moves.some((move) => move.token == wall));
  }

  addStock(stock: Wall): boolean {
    return this.$add('stock', stock);
  }

  removeStock(stock: Wall): boolean {
    return this.$remove('stock', stock);
  }

  /** Adds to `stock` at an index. False if it is there already. */
  addStockAt(stock: Wall, index: number): boolean {
    return this.$add('stock', stock, { index });
  }

  /** Puts it at an index of `stock`, whether or not it was there. */
  addOrMoveStockAt(stock: Wall, index: number): boolean {
    return this.$add('stock', stock, { index, move: true });
  }

  addPlacedWall(placedWall: Wall): boolean {
    return this.$add('placedWalls', placedWall);
  }

  removePlacedWall(placedWall: Wall): boolean {
    return this.$remove('placedWalls', placedWall);
  }

  /** Adds to `placedWalls` at an index. False if it is there already. */
  addPlacedWallAt(placedWall: Wall, index: number): boolean {
    return this.$add('placedWalls', placedWall, { index });
  }

  /** Puts it at an index of `placedWalls`, whether or not it was there. */
  addOrMovePlacedWallAt(placedWall: Wall, index: number): boolean {
    return this.$add('placedWalls', placedWall, { index, move: true });
  }

  addMove(move: Move): boolean {
    return this.$add('moves', move);
  }

  removeMove(move: Move): boolean {
    return this.$remove('moves', move);
  }

  /** Adds to `moves` at an index. False if it is there already. */
  addMoveAt(move: Move, index: number): boolean {
    return this.$add('moves', move, { index });
  }

  /** Puts it at an index of `moves`, whether or not it was there. */
  addOrMoveMoveAt(move: Move, index: number): boolean {
    return this.$add('moves', move, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class User. */
export interface UserInit {
  system?: QuoridorSystem;
  name: string;
  pawn?: Pawn | null;
  stock?: readonly Wall[];
  placedWalls?: readonly Wall[];
  moves?: readonly Move[];
  currentMove?: Move | null;
}

export const userDefinition: ClassDefinition<User> = {
  name: 'User',
  entity: User,
  source: 'players.ump:3',
  attributes: [{ name: 'name', type: 'String', source: 'players.ump:4' }],
  ends: [
    {
      name: 'system',
      type: 'QuoridorSystem',
      min: 1,
      max: 1,
      opposite: 'users',
      source: 'game.ump:9',
    },
    {
      name: 'pawn',
      type: 'Pawn',
      min: 0,
      max: 1,
      opposite: 'user',
      source: 'players.ump:6',
    },
    {
      name: 'stock',
      type: 'Wall',
      min: 0,
      max: 10,
      opposite: 'holder',
      source: 'players.ump:7',
    },
    {
      name: 'placedWalls',
      type: 'Wall',
      min: 0,
      max: 10,
      opposite: 'placer',
      source: 'players.ump:8',
    },
    {
      name: 'moves',
      type: 'Move',
      min: 0,
      max: Infinity,
      opposite: 'user',
      editable: {
        source: 'players.ump:12',
        text: 'false',
        holds: () => false,
        reason: (): string => 'Moves stay as they were made',
      },
      source: 'players.ump:12',
    },
    {
      name: 'currentMove',
      type: 'Move',
      min: 0,
      max: 1,
      editable: {
        source: 'players.ump:14',
        text: 'false',
        holds: () => false,
        reason: (): string => 'Only the game chooses what is shown',
      },
      source: 'players.ump:14',
    },
  ],
  derived: [
    {
      name: 'shownTile',
      type: { optional: { entity: 'Tile' } },
      source: 'players.ump:17',
    },
    {
      name: 'shownWalls',
      type: { list: { entity: 'Wall' } },
      source: 'players.ump:22',
    },
    {
      name: 'shownMoves',
      type: { list: { entity: 'Move' } },
      source: 'players.ump:26',
    },
    {
      name: 'setUpWalls',
      type: { list: { entity: 'Wall' } },
      source: 'setup.ump:29',
    },
  ],
  invariants: [
    {
      source: 'players.ump:9',
      text: '!pawn || stock.length + placedWalls.length == Game.WALLS_EACH',
      holds: (user: User) =>
        !user.pawn || user.stock.length + user.placedWalls.length == Game.WALLS_EACH,
      reason: (): string =>
        `A player's walls, in stock and placed, must number ${Game.WALLS_EACH}`,
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9wbGF5ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9nYW1lLnVtcCIsIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9zZXR1cC51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7Ozs7Ozs7OztBQUVBOztBQ01BO0FETEE7QUFFQTtBQUNBO0FBQ0E7QUFJQTs7QUFFQTs7O0FBR0E7QUFBQTs7OztBQUtBO0FBQUE7OztBQUlBO0FBQUE7Ozs7QUVHQTtBQUFBOzs7O0FGdEJBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7QUFDQTs7OztBQUFBOzs7OztBQUFBOzs7OztBQUFBOzs7O0FBSUE7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUFBQTs7Ozs7Ozs7Ozs7OztBQUVBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQUxBOztBQUNBIn0=
