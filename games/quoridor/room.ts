// `ruleloom/games/quoridor/room`: what a room server needs to host the game, and a lobby to join it.

import { byStrength, type SeatPlayer } from '../seat.js';
import { players } from './players.js';

export { model, schemas } from '../../generated/quoridor/index.js';

/** It thinks in a worker. */
export const computerPlayer: SeatPlayer = byStrength(players);
