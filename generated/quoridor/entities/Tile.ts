// Ruleloom generated entities/Tile.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Pawn, Wall } from '../entities.js';
import { Direction, Orientation } from '../enums.js';
import type { Game } from './Game.js';
import type { Token } from './Token.js';

/** One of the 81 squares. */
export class Tile extends Entity {
  declare readonly $types: EntityTypes<'Tile', TileInit>;
  declare readonly row: number;
  declare readonly column: string;
  declare north: Tile | null;
  declare south: Tile | null;
  declare east: Tile | null;
  declare west: Tile | null;
  declare tokens: readonly Token[];
  declare game: Game;

  /** Such as e3. */
  get name(): string {
    return `${this.column}${this.row}`;
  }

  /** The wall that has this tile at its lower left. */
  get wall(): Wall | null {
    return this.tokens.find((token) => token instanceof Wall) ?? null;
  }

  /** A wall is two tiles long, so one that starts next door closes this tile's side too. */
  get isClosedNorth(): boolean {
    return this.hasWall(Orientation.Horizontal) || (this.west?.hasWall(Orientation.Horizontal) ?? false);
  }

  get isClosedEast(): boolean {
    return this.hasWall(Orientation.Vertical) || (this.south?.hasWall(Orientation.Vertical) ?? false);
  }

  /** The tiles one step away, with no wall between. */
  get exits(): readonly Tile[] {
    return [this.step(Direction.North), this.step(Direction.East), this.step(Direction.South), this.step(Direction.West)].filter((tile) => tile != null);
  }

  hasWall(orientation: Orientation): boolean {
    return this.wall?.orientation == orientation;
  }

  /** The next tile in a direction, unless a wall or the edge of the board is in the way. */
  step(direction: Direction): Tile | null {
    switch (direction) {
      case Direction.North: return this.isClosedNorth ? null : this.north;
      case Direction.East: return this.isClosedEast ? null : this.east;
      case Direction.South: return this.south?.isClosedNorth ? null : this.south;
      case Direction.West: return this.west?.isClosedEast ? null : this.west;
    }
  }

  /** Whether a wall placed here would lie along part of another. */
  wouldOverlap(orientation: Orientation): boolean {
    const line = orientation == Orientation.Horizontal ? [this.west, this, this.east] : [this.south, this, this.north];
    return line.some((tile) => tile?.hasWall(orientation));
  }

  addToken(token: Token): boolean {
    return this.$add('tokens', token);
  }

  removeToken(token: Token): boolean {
    return this.$remove('tokens', token);
  }

  /** Adds to `tokens` at an index. False if it is there already. */
  addTokenAt(token: Token, index: number): boolean {
    return this.$add('tokens', token, { index });
  }

  /** Puts it at an index of `tokens`, whether or not it was there. */
  addOrMoveTokenAt(token: Token, index: number): boolean {
    return this.$add('tokens', token, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Tile. */
export interface TileInit {
  row: number;
  column: string;
  north?: Tile | null;
  south?: Tile | null;
  east?: Tile | null;
  west?: Tile | null;
  tokens?: readonly Token[];
  game?: Game;
}

export const tileDefinition: ClassDefinition<Tile> = {
  name: 'Tile',
  entity: Tile,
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
    { name: 'row', type: 'Integer', immutable: true, source: 'board.ump:14' },
    {
      name: 'column',
      type: 'Character',
      immutable: true,
      source: 'board.ump:15',
    },
  ],
  ends: [
    {
      name: 'north',
      type: 'Tile',
      min: 0,
      max: 1,
      opposite: 'south',
      source: 'board.ump:21',
    },
    {
      name: 'south',
      type: 'Tile',
      min: 0,
      max: 1,
      opposite: 'north',
      source: 'board.ump:21',
    },
    {
      name: 'east',
      type: 'Tile',
      min: 0,
      max: 1,
      opposite: 'west',
      source: 'board.ump:22',
    },
    {
      name: 'west',
      type: 'Tile',
      min: 0,
      max: 1,
      opposite: 'east',
      source: 'board.ump:22',
    },
    {
      name: 'tokens',
      type: 'Token',
      min: 0,
      max: Infinity,
      opposite: 'tile',
      source: 'board.ump:61',
    },
    {
      name: 'game',
      type: 'Game',
      min: 1,
      max: 1,
      opposite: 'tiles',
      source: 'game.ump:28',
    },
  ],
  derived: [
    { name: 'name', type: 'String', source: 'board.ump:19' },
    {
      name: 'wall',
      type: { optional: { entity: 'Wall' } },
      source: 'board.ump:25',
    },
    { name: 'isClosedNorth', type: 'Boolean', source: 'board.ump:30' },
    { name: 'isClosedEast', type: 'Boolean', source: 'board.ump:31' },
    {
      name: 'exits',
      type: { list: { entity: 'Tile' } },
      source: 'board.ump:34',
    },
  ],
  methods: [
    { name: 'hasWall', source: 'board.ump:36' },
    { name: 'step', source: 'board.ump:41' },
    { name: 'wouldOverlap', source: 'board.ump:51' },
  ],
  invariants: [
    {
      source: 'board.ump:16',
      text: "row >= 1 && row <= 9 && column >= 'a' && column <= 'i'",
      holds: (tile: Tile) =>
        tile.row >= 1 && tile.row <= 9 && tile.column >= 'a' && tile.column <= 'i',
      reason: (tile: Tile): string => `${tile.name} is not on the board`,
    },
    {
      source: 'board.ump:26',
      text: 'tokens.filter((token) => token instanceof Wall).length <= 1',
      holds: (tile: Tile) => tile.tokens.filter((token) => token instanceof Wall).length <= 1,
      reason: (): string => 'That wall would cross another',
    },
    {
      source: 'board.ump:27',
      text: 'tokens.filter((token) => token instanceof Pawn).length <= 1',
      holds: (tile: Tile) => tile.tokens.filter((token) => token instanceof Pawn).length <= 1,
      reason: (tile: Tile): string => `Two pawns cannot share ${tile.name}`,
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9ib2FyZC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvcXVvcmlkb3IvZ2FtZS51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7O0FBV0E7O0FBRUE7QUFDQTtBQU1BO0FBQUE7QUFDQTtBQUFBO0FBdUNBO0FDakNBOzs7QURUQTtBQUFBOzs7O0FBTUE7QUFBQTs7OztBQUtBO0FBQUE7OztBQUNBO0FBQUE7Ozs7QUFHQTtBQUFBOzs7QUFFQTtBQUNBOzs7O0FBSUE7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7OztBQUtBO0FBQ0E7QUFDQTs7OztBQVFBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBRXhEQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FGV0E7QUFBQTs7Ozs7QUFVQTtBQUFBOzs7OztBQUNBO0FBQUEifQ==
