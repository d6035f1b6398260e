// `ruleloom/games/quoridor/room`: what a room server needs to host the game, and a lobby to join it.

import { schemas as generated } from '../../generated/quoridor/index.js';
import type { Schemas } from '../hosting.js';
import { byStrength, type SeatPlayer } from '../seat.js';
import { players } from './players.js';

export { model } from '../../generated/quoridor/index.js';

export const schemas: Schemas = generated;

/** It thinks in a worker. */
export const computerPlayer: SeatPlayer = byStrength(players);
