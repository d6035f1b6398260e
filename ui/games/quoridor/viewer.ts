// Whose screen the board is on, and so which way up it is.

import { Color, type Game, type User } from '../../../generated/quoridor/index.js';

export const OPPOSITE = { north: 'south', east: 'west', south: 'north', west: 'east' } as const;

export type Side = keyof typeof OPPOSITE;

/** Null on one screen, where both players look on. */
export function viewerOf(game: Game): User | null {
  const { isView, sender } = game.$world;
  return (isView && game.players.find((player) => player === sender)) || null;
}

/** A viewer's own side is at the bottom; on one screen, White's. */
export function isTurned(game: Game): boolean {
  return viewerOf(game)?.pawn?.color === Color.Black;
}
