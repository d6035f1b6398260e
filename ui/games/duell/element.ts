// `ruleloom/games/duell/element`: the class of `<rl-duell>`. It registers nothing.

export { DuellElement } from './duell.js';
export type { DuellEnd, DuellMove, DuellRound } from './events.js';
