// What there is to draw, all of it asked of the model.

import type { Spot } from '../../../games/quoridor/notation.js';
import {
  Wall,
  type Game,
  type Move,
  type Tile,
  type User,
} from '../../../generated/quoridor/index.js';
import type { Say } from './labels.js';
import { Layout } from './layout.js';
import type { Preview } from './previews.js';

/** Where the pieces stood after some number of moves. */
interface Position {
  readonly tileOf: (player: User) => Tile | null;
  readonly wallsOf: (player: User) => readonly Wall[];
}

export interface Scene {
  readonly game: Game;
  /** Null where two people look on at one screen. */
  readonly viewer: User | null;
  readonly layout: Layout;
  readonly movesShown: number;
  readonly position: Position;
  /** Whether an earlier position is shown. */
  readonly reviewing: boolean;
  /** Whether the position shown can be played from. */
  readonly playing: boolean;
  /** Whether the next move is to be made on this screen. */
  readonly canMove: boolean;
  /** Whose turn it is in the position shown. */
  readonly mover: User | null;
  readonly winners: readonly User[];
  readonly lastMove: Move | null;
  /** Where the pawn may go. */
  readonly targets: readonly Tile[];
  readonly preview: Preview | null;
  readonly hinted: Spot | null;
  readonly say: Say;
}

export function isHinted({ hinted }: Scene, tile: Tile): boolean {
  return hinted?.tile === tile && !hinted.orientation;
}

function targetsOf(game: Game): Tile[] {
  return game.$world
    .options(game, { event: 'movePawn' })
    .flatMap((option) => (option.event === 'movePawn' && !option.open ? option.args.to : []));
}

const SHOWN: Position = {
  tileOf: (player) => player.shownTile,
  wallsOf: (player) => player.shownWalls,
};

/** The model shows one position to all, so a room's player finds any other in the record. */
function positionAfter(game: Game, count: number): Position {
  if (count === game.movesShown) return SHOWN;
  const movesOf = (player: User): Move[] => player.moves.filter(({ number }) => number <= count);
  return {
    tileOf: (player) =>
      movesOf(player).findLast(({ token }) => token === player.pawn)?.tile ??
      player.pawn?.start ??
      null,
    wallsOf: (player) => [
      ...player.setUpWalls,
      ...movesOf(player).flatMap(({ token }) => (token instanceof Wall ? token : [])),
    ],
  };
}

export function sceneOf(
  given: Pick<Scene, 'game' | 'viewer' | 'movesShown' | 'hinted' | 'say'>,
  aim: () => Preview | null,
): Scene {
  const { game, viewer, movesShown } = given;
  const reviewing = movesShown < game.moves.length;
  const playing = !reviewing && game.$isIn('status', 'Playing');
  const canMove = playing && (!viewer || viewer === game.toMove);
  return {
    ...given,
    layout: new Layout(game.tiles, viewer),
    position: positionAfter(game, movesShown),
    reviewing,
    playing,
    canMove,
    mover: playing ? game.toMove : (game.moves[movesShown]?.user ?? null),
    winners: reviewing ? [] : game.winners,
    lastMove: game.moves[movesShown - 1] ?? null,
    targets: canMove ? targetsOf(game) : [],
    preview: canMove ? aim() : null,
  };
}
