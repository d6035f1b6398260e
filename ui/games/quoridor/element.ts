// `ruleloom/games/quoridor/element`: the class of `<rl-quoridor>`. It registers nothing.

export type { QuoridorEnd, QuoridorMove } from './events.js';
export { QuoridorElement } from './quoridor.js';
