// The sentences that the board makes up. Reasons for refusals are not here: the model has those.

import { notationOf } from '../../../games/quoridor/notation.js';
import {
  QuoridorPlayer,
  Wall,
  type Move,
  type Tile,
  type User,
} from '../../../generated/quoridor/index.js';
import type { Say } from './labels.js';
import { isHinted, type Scene } from './scene.js';
import { OPPOSITE, type Side } from './viewer.js';

export function walls(count: number, say: Say): string {
  return say(count === 1 ? 'oneWall' : 'walls', { count });
}

export function headline(scene: Scene): string {
  const { game, viewer, movesShown, reviewing, mover, winners, say } = scene;
  if (reviewing) {
    return say(movesShown === 0 ? 'start' : 'position', {
      number: movesShown,
      count: game.moves.length,
    });
  }
  if (mover) return say(mover === viewer ? 'yourMove' : 'toMove', { name: mover.name });
  if (viewer && winners.includes(viewer)) return say('youWin');
  return winners.length === 1 ? say('wins', { name: winners[0]!.name }) : say('over');
}

export function moveStory(move: Move, say: Say): string {
  const values = { name: move.user.name, move: notationOf(move) };
  return say(move.token instanceof Wall ? 'walled' : 'moved', values);
}

/** What led to the position shown. */
export function story({ game, reviewing, lastMove, say }: Scene): string {
  const { resigned } = game;
  if (resigned && !reviewing) {
    const hasLeft = resigned instanceof QuoridorPlayer && resigned.hasLeft;
    return say(hasLeft ? 'left' : 'resigned', { name: resigned.name });
  }
  return lastMove ? moveStory(lastMove, say) : '';
}

export function standing({ game, viewer, winners, say }: Scene, player: User): string {
  if (winners.includes(player)) return say('winner');
  if (viewer && viewer !== player && !game.$world.isView) return say('computer');
  // Its name needs the space, and it needs no reminder.
  if (player instanceof QuoridorPlayer && player.isComputer) return '';
  return say('goal', { row: player.pawn?.goalRow ?? '' });
}

const WALL_WORDS = {
  north: 'wallAbove',
  east: 'wallRight',
  south: 'wallBelow',
  west: 'wallLeft',
} as const;

export function tileLabel(scene: Scene, tile: Tile): string {
  const { game, layout, position, targets, say } = scene;
  const wallOn = (side: Side): string => say(WALL_WORDS[layout.isTurned ? OPPOSITE[side] : side]);
  const pawns = game.players.filter((player) => position.tileOf(player) === tile);
  const placed = game.players.flatMap(position.wallsOf);
  const hasWall = (orientation: string, ...sites: (Tile | null | undefined)[]): boolean =>
    placed.some((wall) => wall.orientation === orientation && sites.includes(wall.tile));
  const { south, west } = tile;
  return [
    tile.name,
    ...pawns.map(({ name }) => say('pawnOf', { name })),
    targets.includes(tile) && say('target'),
    isHinted(scene, tile) && say('hinted'),
    hasWall('Horizontal', tile, west) && wallOn('north'),
    hasWall('Vertical', tile, south) && wallOn('east'),
    hasWall('Horizontal', south, south?.west) && wallOn('south'),
    hasWall('Vertical', west, west?.south) && wallOn('west'),
  ]
    .filter(Boolean)
    .join(', ');
}
