// `ruleloom/games/workers/element`: the class of `<rl-workers>`. It registers nothing.

export type { WorkersOrder, WorkersSelection } from './events.js';
export { WorkersElement } from './workers.js';
