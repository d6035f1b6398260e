// `ruleloom/games/mafia/room`: what a room server needs to host the game.

import { schemas as generated } from '../../generated/mafia/index.js';
import type { Schemas } from '../hosting.js';

export { model } from '../../generated/mafia/index.js';
export { computerPlayer } from './computer.js';

export const schemas: Schemas = generated;
