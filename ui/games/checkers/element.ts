// `ruleloom/games/checkers/element`: the class of `<rl-checkers>`. It registers nothing.

export { CheckersElement } from './checkers.js';
export type { CheckersEnd, CheckersMove } from './events.js';
