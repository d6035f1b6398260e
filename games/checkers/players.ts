// The computer players of checkers, thinking in a worker.

import { workerBots } from 'ruleloom/bots';
import { PLAYER_NAMES } from '../strength.js';

export const players = workerBots(PLAYER_NAMES, {
  start: () => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }),
  fallback: async () => (await import('./bots.js')).bots,
});
