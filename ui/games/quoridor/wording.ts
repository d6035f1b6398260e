// The sentences that the board makes up. Reasons for refusals are not here: the model has those.

import { notationOf } from '../../../games/quoridor/notation.js';
import type { Opened } from '../../../games/quoridor/save.js';
import { Wall, type Move, type Tile, type User } from '../../../generated/quoridor/index.js';
import type { Scene } from './scene.js';

export const NOT_SAVED = 'This game is not being saved: the browser’s storage is blocked or full.';
export const REVIEWING = 'This is an earlier position. Go to the latest move to play on.';
export const KEYS =
  'Arrow keys choose a tile, and Enter moves there. H or V takes a wall; Escape puts it back.';

export function walls(count: number): string {
  return count === 1 ? '1 wall' : `${count} walls`;
}

export function headline({ game, reviewing, mover, winners }: Scene): string {
  if (reviewing) {
    const { movesShown, moves } = game;
    return movesShown === 0 ? 'Starting position' : `Move ${movesShown} of ${moves.length}`;
  }
  if (mover) return `${mover.name} to move`;
  return winners.length === 1 ? `${winners[0]!.name} wins` : 'The game is over';
}

export function moveStory(move: Move): string {
  const deed = move.token instanceof Wall ? 'placed a wall at' : 'moved to';
  return `${move.user.name} ${deed} ${notationOf(move)}.`;
}

/** What led to the position shown. */
export function story({ game, reviewing, lastMove }: Scene): string {
  if (game.resigned && !reviewing) return `${game.resigned.name} resigned.`;
  return lastMove ? moveStory(lastMove) : '';
}

export function goal(player: User): string {
  return `to row ${player.pawn?.goalRow}`;
}

export function tileLabel({ game, targets }: Scene, tile: Tile): string {
  const pawns = game.players.filter((player) => player.shownTile === tile);
  const placed = game.players.flatMap((player) => player.shownWalls);
  const hasWall = (orientation: string, ...sites: (Tile | null | undefined)[]): boolean =>
    placed.some((wall) => wall.orientation === orientation && sites.includes(wall.tile));
  const { south, west } = tile;
  return [
    tile.name,
    ...pawns.map(({ name }) => `${name}’s pawn`),
    targets.includes(tile) && 'legal move',
    hasWall('Horizontal', tile, west) && 'wall above',
    hasWall('Vertical', tile, south) && 'wall to the right',
    hasWall('Horizontal', south, south?.west) && 'wall below',
    hasWall('Vertical', west, west?.south) && 'wall to the left',
  ]
    .filter(Boolean)
    .join(', ');
}

export interface Notice {
  readonly text: string;
  readonly detail?: string;
}

export function noticeOf(opened: Opened, key: string): Notice | null {
  const kept = `It stays in this browser; if you play on, it moves to a key named “${key}.kept-…”.`;
  switch (opened.kind) {
    case 'game':
    case 'empty':
      return null;
    case 'blocked':
      return { text: NOT_SAVED };
    case 'damaged':
      return { text: `The saved game is damaged, and was not opened. ${kept}` };
    case 'newer':
      return { text: `The saved game is from a newer version, and was not opened. ${kept}` };
    case 'unfit':
      return {
        text: `The saved game does not fit the present rules, and was not opened. ${kept}`,
        detail: opened.reason,
      };
  }
}
