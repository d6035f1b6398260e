// Whose screen the board is on, and so which way up it is.

import { Color, type Game, type User } from '../../../generated/quoridor/index.js';

export const OPPOSITE = { north: 'south', east: 'west', south: 'north', west: 'east' } as const;

export type Side = keyof typeof OPPOSITE;

/** Null where two people look on at one screen. `side` is that of one who plays the computer. */
export function viewerOf(game: Game, side: Color | null): User | null {
  const { isView, sender } = game.$world;
  return game.players.find((one) => (isView ? one === sender : one.pawn?.color === side)) ?? null;
}

/** A viewer's own side is at the bottom; with none, White's. */
export function isTurned(viewer: User | null): boolean {
  return viewer?.pawn?.color === Color.Black;
}
