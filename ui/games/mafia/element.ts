// `ruleloom/games/mafia/element`: the class of `<rl-mafia>`. It registers nothing.

export { MafiaElement } from './mafia.js';
