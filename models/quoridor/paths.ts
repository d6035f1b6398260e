// The search for a pawn's way to its goal.

import type { Pawn, Tile } from '../../generated/quoridor/index.js';

/**
 * It heads for the goal first, and so reads few tiles. That matters twice: the invariant is judged
 * again only when a wall touches a tile that was read.
 */
export function hasPathToGoal({ tile: start, goalRow }: Pawn): boolean {
  if (start === null) return true;
  const distance = (tile: Tile): number => Math.abs(goalRow - tile.row);
  const seen = new Set([start]);
  const open = [start];
  for (let tile = open.pop(); tile; tile = open.pop()) {
    if (tile.row === goalRow) return true;
    const fresh = tile.exits.filter((next) => !seen.has(next));
    for (const next of fresh.sort((a, b) => distance(b) - distance(a))) {
      seen.add(next);
      open.push(next);
    }
  }
  return false;
}
