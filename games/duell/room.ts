// `ruleloom/games/duell/room`: what a room server needs to host the game, and a lobby to join it.

import { DuellRoom, schemas as generated } from '../../generated/duell/index.js';
import type { Schemas } from '../hosting.js';
import { byStrength, type SeatPlayer } from '../seat.js';
import { players } from './players.js';

export { model } from '../../generated/duell/index.js';

export const schemas: Schemas = generated;

/** With the room's own pause, long enough to read the toss, which shows until the first move. */
const TOSS_MS = 1200;

const seat = byStrength(players);

/** It thinks in a worker. */
export const computerPlayer: SeatPlayer = async (turn) => {
  const opens = turn.root instanceof DuellRoom && turn.root.tournament?.round.moves.length === 0;
  const pause = opens && new Promise((resolve) => setTimeout(resolve, TOSS_MS));
  return (await Promise.all([seat(turn), pause]))[0];
};
