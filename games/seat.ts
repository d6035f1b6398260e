// How a board game's bots take a seat in a room.

import type { Bot } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';

interface SeatMove {
  readonly entity: Entity;
  readonly event: string;
  readonly args?: object;
}

/** As a room server asks it. */
export type SeatPlayer = (turn: {
  readonly root: Entity;
  readonly me: Entity;
  readonly options: readonly SeatMove[];
  readonly strength: string | null;
  readonly seed: number;
  readonly signal: AbortSignal;
}) => Promise<SeatMove | readonly SeatMove[] | null>;

/** Asks the bot that is named after the seat's strength. It declines each offer of a draw. */
export function byStrength(players: Readonly<Record<string, Bot>>): SeatPlayer {
  return async ({ root, me, options, strength, seed, signal }) =>
    options.find(({ event }) => event === 'declineDraw') ??
    players[String(strength).toLowerCase()]!.choose(root, me, { seed, signal });
}
