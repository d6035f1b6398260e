// `ruleloom/bots`: computer players for any model. It runs in Node and in browsers.

export { alphaBeta, type AlphaBetaSettings } from './alpha-beta.js';
export type { Bot, BotSettings, Budget, ChooseOptions, Move, Playable } from './bot.js';
export { customBot } from './custom.js';
export { monteCarlo } from './monte-carlo.js';
export { randomBot } from './random.js';
export { workerBots, type WorkerSource } from './worker/client.js';
export { serveBots } from './worker/server.js';
