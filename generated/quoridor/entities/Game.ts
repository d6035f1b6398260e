// Ruleloom generated entities/Game.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { lap as $lap, Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Pawn, Tile, Wall } from '../entities.js';
import { Color, Orientation, Result } from '../enums.js';
import { gameStatusMachine } from '../machines/gameStatusMachine.js';
import type { Move } from './Move.js';
import type { QuoridorSystem } from './QuoridorSystem.js';
import type { User } from './User.js';

export class Game extends Entity {
  static readonly WALLS_EACH: number = 10;
  declare readonly $types: EntityTypes<'Game', GameInit, GameEvents, 'status'>;
  declare system: QuoridorSystem;
  declare readonly startTime: number;
  declare endTime: number | null;
  declare result: Result | null;
  declare tiles: readonly Tile[];
  declare pawns: readonly Pawn[];
  declare walls: readonly Wall[];
  declare moves: readonly Move[];
  declare resigned: User | null;
  /** Who moves first. */
  declare opener: Color;
  declare readonly status: GameStatus;

  get players(): readonly User[] {
    return this.pawns.flatMap((pawn) => pawn.user ?? []);
  }

  get toMove(): User {
    return this.players[(this.moves.length + (this.opener == Color.White ? 0 : 1)) % 2]!;
  }

  get winners(): readonly User[] {
    return this.players.filter((player) => (this.resigned ? player != this.resigned : player.pawn?.hasArrived));
  }

  /** A wall needs a tile to its north and one to its east. */
  get wallSites(): readonly Tile[] {
    return this.tiles.filter((tile) => tile.north && tile.east);
  }

  /** How many moves have been made in the position that is shown. */
  get movesShown(): number {
    return Math.max(0, ...this.players.map((player) => player.currentMove?.number ?? 0));
  }

  /** Moves the player's pawn by a step or a jump. */
  movePawn(to: Tile): boolean {
    return this.$send('movePawn', { to });
  }

  /** Places a wall from the player's stock, with `tile` at its lower left. */
  placeWall(tile: Tile, orientation: Orientation): boolean {
    return this.$send('placeWall', { tile, orientation });
  }

  /** Either player may give up at any time. Unless the sender is named, it is the one to move. */
  resign(): boolean {
    return this.$send('resign');
  }

  /** Shows the position after a number of moves. The game itself stays as it is. */
  show(count: number): void {
    for (const player of this.players) {
      $lap('game.ump:90');
      player.currentMove = player.moves.findLast((move) => move.number <= count) ?? null;
    }
  }

  /** The tile with a name such as e3. */
  tileNamed(name: string): Tile | null {
    return this.tiles.find((tile) => tile.name == name) ?? null;
  }

  private lay(player: User, tile: Tile, orientation: Orientation): Wall {
    const wall = player.stock.at(-1)!;
    wall.holder = null;
    wall.placer = player;
    wall.tile = tile;
    wall.orientation = orientation;
    return wall;
  }

  /** Stands the pawns on other tiles, before the first move. */
  setUpPawns(white: Tile, black: Tile, first: Color): void {
    this.opener = first;
    for (const pawn of this.pawns) { $lap('setup.ump:13'); pawn.tile = null; }
    for (const pawn of this.pawns) { $lap('setup.ump:14'); pawn.tile = pawn.start = pawn.color == Color.White ? white : black; }
  }

  /** Puts one of a player's walls on the board, before the first move and without taking a turn. */
  setUpWall(player: User, tile: Tile, orientation: Orientation): void {
    this.lay(player, tile, orientation);
  }

  addTile(tile: Tile): boolean {
    return this.$add('tiles', tile);
  }

  removeTile(tile: Tile): boolean {
    return this.$remove('tiles', tile);
  }

  /** Adds to `tiles` at an index. False if it is there already. */
  addTileAt(tile: Tile, index: number): boolean {
    return this.$add('tiles', tile, { index });
  }

  /** Puts it at an index of `tiles`, whether or not it was there. */
  addOrMoveTileAt(tile: Tile, index: number): boolean {
    return this.$add('tiles', tile, { index, move: true });
  }

  addPawn(pawn: Pawn): boolean {
    return this.$add('pawns', pawn);
  }

  removePawn(pawn: Pawn): boolean {
    return this.$remove('pawns', pawn);
  }

  /** Adds to `pawns` at an index. False if it is there already. */
  addPawnAt(pawn: Pawn, index: number): boolean {
    return this.$add('pawns', pawn, { index });
  }

  /** Puts it at an index of `pawns`, whether or not it was there. */
  addOrMovePawnAt(pawn: Pawn, index: number): boolean {
    return this.$add('pawns', pawn, { index, move: true });
  }

  addWall(wall: Wall): boolean {
    return this.$add('walls', wall);
  }

  removeWall(wall: Wall): boolean {
    return this.$remove('walls', wall);
  }

  /** Adds to `walls` at an index. False if it is there already. */
  addWallAt(wall: Wall, index: number): boolean {
    return this.$add('walls', wall, { index });
  }

  /** Puts it at an index of `walls`, whether or not it was there. */
  addOrMoveWallAt(wall: Wall, index: number): boolean {
    return this.$add('walls', wall, { index, move: true });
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

/** What `world.create` takes for the class Game. */
export interface GameInit {
  system?: QuoridorSystem;
  startTime?: number;
  endTime?: number | null;
  result?: Result | null;
  tiles?: readonly Tile[];
  pawns?: readonly Pawn[];
  walls?: readonly Wall[];
  moves?: readonly Move[];
  resigned?: User | null;
  opener?: Color;
}

/** The events of the class Game, each with its arguments. */
export interface GameEvents {
  movePawn: { to: Tile };
  placeWall: { tile: Tile; orientation: Orientation };
  resign: object;
}

/** The states of `Game.status`. */
export type GameStatus = 'Playing' | 'Over';

export const gameDefinition: ClassDefinition<Game> = {
  name: 'Game',
  entity: Game,
  source: 'game.ump:19',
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
      name: 'startTime',
      type: 'Instant',
      initial: (game: Game): number => game.$world.now,
      immutable: true,
      source: 'game.ump:23',
    },
    {
      name: 'endTime',
      type: { optional: 'Instant' },
      initial: () => null,
      source: 'game.ump:24',
    },
    {
      name: 'result',
      type: { optional: { enum: Result, name: 'Result' } },
      initial: () => null,
      source: 'game.ump:25',
    },
    {
      name: 'opener',
      type: { enum: Color, name: 'Color' },
      initial: (): Color => Color.White,
      source: 'setup.ump:5',
      literal: true,
    },
  ],
  ends: [
    {
      name: 'system',
      type: 'QuoridorSystem',
      min: 1,
      max: 1,
      opposite: 'game',
      source: 'game.ump:10',
    },
    {
      name: 'tiles',
      type: 'Tile',
      min: 81,
      max: 81,
      opposite: 'game',
      composite: true,
      source: 'game.ump:28',
    },
    {
      name: 'pawns',
      type: 'Pawn',
      min: 0,
      max: 2,
      opposite: 'game',
      composite: true,
      source: 'game.ump:29',
    },
    {
      name: 'walls',
      type: 'Wall',
      min: 0,
      max: 20,
      opposite: 'game',
      composite: true,
      source: 'game.ump:30',
    },
    {
      name: 'moves',
      type: 'Move',
      min: 0,
      max: Infinity,
      opposite: 'game',
      composite: true,
      source: 'game.ump:31',
    },
    { name: 'resigned', type: 'User', min: 0, max: 1, source: 'game.ump:32' },
  ],
  derived: [
    {
      name: 'players',
      type: { list: { entity: 'User' } },
      source: 'game.ump:34',
    },
    { name: 'toMove', type: { entity: 'User' }, source: 'game.ump:38' },
    {
      name: 'winners',
      type: { list: { entity: 'User' } },
      source: 'game.ump:40',
    },
    {
      name: 'wallSites',
      type: { list: { entity: 'Tile' } },
      source: 'game.ump:45',
    },
    { name: 'movesShown', type: 'Integer', source: 'game.ump:85' },
  ],
  methods: [
    {
      name: 'show',
      source: 'game.ump:88',
      pre: [
        {
          source: 'game.ump:89',
          text: 'count >= 0 && count <= moves.length',
          holds: (game: Game, [count]: [number]) => count >= 0 && count <= game.moves.length,
          reason: (_game: Game, [count]: [number]): string => `There is no move ${count}`,
        },
      ],
    },
    { name: 'tileNamed', source: 'game.ump:96' },
    { name: 'lay', source: 'game.ump:100' },
    {
      name: 'setUpPawns',
      source: 'setup.ump:10',
      pre: [
        {
          source: 'setup.ump:11',
          text: 'moves.length == 0 && status == Playing',
          holds: (game: Game) => game.moves.length == 0 && game.$isIn('status', 'Playing'),
          reason: (): string => 'Only a new game can be set up',
        },
      ],
    },
    {
      name: 'setUpWall',
      source: 'setup.ump:18',
      pre: [
        {
          source: 'setup.ump:19',
          text: 'moves.length == 0 && !resigned',
          holds: (game: Game) => game.moves.length == 0 && !game.resigned,
          reason: (): string => 'Only a new game can be set up',
        },
        {
          source: 'setup.ump:20',
          text: 'wallSites.includes(tile)',
          holds: (game: Game, [, tile]: [unknown, Tile]) => game.wallSites.includes(tile),
          reason: (): string => 'A wall there would leave the board',
        },
        {
          source: 'setup.ump:21',
          text: 'player.stock.length > 0',
          holds: (_game: Game, [player]: [User]) => player.stock.length > 0,
          reason: (): string => `A player has only ${Game.WALLS_EACH} walls`,
        },
        {
          source: 'setup.ump:22',
          text: '!tile.wouldOverlap(orientation)',
          holds: (_game: Game, [, tile, orientation]: [unknown, Tile, Orientation]) =>
            !tile.wouldOverlap(orientation),
          reason: (): string => 'That wall would overlap another',
        },
      ],
    },
  ],
  events: [
    {
      name: 'movePawn',
      parameters: [{ name: 'to', type: { entity: 'Tile' } }],
      source: 'game.ump:50',
    },
    {
      name: 'placeWall',
      parameters: [
        { name: 'tile', type: { entity: 'Tile' } },
        { name: 'orientation', type: { enum: Orientation, name: 'Orientation' } },
      ],
      source: 'game.ump:58',
    },
    { name: 'resign', source: 'game.ump:68' },
  ],
  machines: [{ name: 'status', logic: gameStatusMachine, source: 'game.ump:47' }],
  invariants: [
    {
      source: 'game.ump:26',
      text: 'status == Over || (endTime == null && result == null)',
      holds: (game: Game) =>
        game.$isIn('status', 'Over') || (game.endTime == null && game.result == null),
      reason: (): string => 'Only a game that is over has a result',
    },
    {
      source: 'game.ump:35',
      text: 'players.length == 2',
      holds: (game: Game) => game.players.length == 2,
      reason: (): string => 'Quoridor needs two players',
    },
    {
      source: 'game.ump:36',
      text: '!resigned || players.includes(resigned)',
      holds: (game: Game) => !game.resigned || game.players.includes(game.resigned),
      reason: (): string => 'Only a player can resign',
    },
    {
      source: 'setup.ump:7',
      text: '!pawns.every((pawn) => pawn.start.row == pawn.goalRow)',
      holds: (game: Game) => !game.pawns.every((pawn) => pawn.start.row == pawn.goalRow),
      reason: (): string => 'Only one pawn can have arrived',
    },
  ],
  injections: [
    {
      on: 'create',
      source: 'game.ump:109',
      run(game: Game, proceed: (init: GameInit) => void, init: GameInit) {
        proceed(init);
        for (let row = 1; row <= 9; row++) {
          $lap('game.ump:110');
          for (const column of 'abcdefghi') {
            $lap('game.ump:111');
            const west = column == 'a' ? null : game.tiles.at(-1);
            const south = row == 1 ? null : game.tiles.at(-9);
            game.$world.create(Tile, { game: game, row, column, west, south });
          }
        }
        [Color.White, Color.Black].forEach((color, seat) => {
          const user = game.system.users[seat];
          const start = game.tileNamed(color == Color.White ? 'e1' : 'e9')!;
          game.$world.create(Pawn, { game: game, user, color, start, tile: start });
          for (let count = 0; count < Game.WALLS_EACH; count++) {
            $lap('game.ump:121');
            game.$world.create(Wall, { game: game, holder: user });
          }
        });
      },
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9nYW1lLnVtcCIsIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9zZXR1cC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7OztBQWtCQTs7O0FBVEE7QUFhQTtBQUNBO0FBQ0E7QUFHQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOztBQzNCQTtBRDBDQTs7QUFiQTtBQUFBOzs7QUFJQTtBQUFBOzs7QUFFQTtBQUFBOzs7O0FBS0E7QUFBQTs7OztBQXdDQTtBQUFBOzs7O0FBbkNBO0FBQUE7Ozs7QUFRQTtBQUFBOzs7O0FBVUE7QUFBQTs7OztBQW9CQTtBQUVBOztBQUNBOzs7OztBQUtBO0FBQ0E7OztBQUdBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7O0FDaEdBO0FBRUE7QUFDQTtBQUNBOzs7O0FBSUE7QUFLQTs7OztBREtBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7QUFDQTs7OztBQUFBOzs7OztBQUFBOzs7OztBQUFBOzs7O0FBQ0E7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFBQTs7OztBQUNBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBRTFCQTs7Ozs7OztBRmtCQTs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQ2xCQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBRG9GQTtBQUFBOzs7Ozs7Ozs7Ozs7O0FDOUVBO0FBQUE7Ozs7Ozs7Ozs7O0FBUUE7QUFBQTs7Ozs7QUFDQTtBQUFBOzs7OztBQUNBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBRElBO0FBQUE7Ozs7O0FBU0E7QUFBQTs7Ozs7QUFDQTtBQUFBOzs7OztBQzdCQTtBQUFBOzs7Ozs7O0FEc0dBOztBQUNBOztBQUNBOztBQUNBO0FBQ0E7QUFDQTs7O0FBR0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTs7QUFDQSJ9
