// The sentences that the board makes up. Reasons for refusals are not here: the model has those.

import { notationOf } from '../../../games/quoridor/notation.js';
import type { Opened } from '../../../games/quoridor/save.js';
import { Wall, type Move, type Tile, type User } from '../../../generated/quoridor/index.js';
import type { Say } from './labels.js';
import type { Scene } from './scene.js';

export function walls(count: number, say: Say): string {
  return say(count === 1 ? 'oneWall' : 'walls', { count });
}

export function headline({ game, reviewing, mover, winners, say }: Scene): string {
  if (reviewing) {
    const { movesShown, moves } = game;
    return say(movesShown === 0 ? 'start' : 'position', {
      number: movesShown,
      count: moves.length,
    });
  }
  if (mover) return say('toMove', { name: mover.name });
  return winners.length === 1 ? say('wins', { name: winners[0]!.name }) : say('over');
}

export function moveStory(move: Move, say: Say): string {
  const values = { name: move.user.name, move: notationOf(move) };
  return say(move.token instanceof Wall ? 'walled' : 'moved', values);
}

/** What led to the position shown. */
export function story({ game, reviewing, lastMove, say }: Scene): string {
  if (game.resigned && !reviewing) return say('resigned', { name: game.resigned.name });
  return lastMove ? moveStory(lastMove, say) : '';
}

export function goal(player: User, say: Say): string {
  return say('goal', { row: player.pawn?.goalRow ?? '' });
}

export function tileLabel({ game, targets, say }: Scene, tile: Tile): string {
  const pawns = game.players.filter((player) => player.shownTile === tile);
  const placed = game.players.flatMap((player) => player.shownWalls);
  const hasWall = (orientation: string, ...sites: (Tile | null | undefined)[]): boolean =>
    placed.some((wall) => wall.orientation === orientation && sites.includes(wall.tile));
  const { south, west } = tile;
  return [
    tile.name,
    ...pawns.map(({ name }) => say('pawnOf', { name })),
    targets.includes(tile) && say('target'),
    hasWall('Horizontal', tile, west) && say('wallAbove'),
    hasWall('Vertical', tile, south) && say('wallRight'),
    hasWall('Horizontal', south, south?.west) && say('wallBelow'),
    hasWall('Vertical', west, west?.south) && say('wallLeft'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What went wrong with the save. */
export interface Notice {
  readonly kind: Exclude<Opened['kind'], 'game' | 'empty'>;
  readonly key: string;
  readonly detail?: string;
}

export function noticeOf(opened: Opened, key: string): Notice | null {
  if (opened.kind === 'game' || opened.kind === 'empty') return null;
  return { kind: opened.kind, key, detail: opened.kind === 'unfit' ? opened.reason : undefined };
}

export function noticeText({ kind, key }: Notice, say: Say): string {
  return kind === 'blocked' ? say('notSaved') : `${say(kind)} ${say('kept', { key })}`;
}
