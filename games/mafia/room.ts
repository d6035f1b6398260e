// `ruleloom/games/mafia/room`: what a room server needs to host the game.

export { model, schemas } from '../../generated/mafia/index.js';
export { computerPlayer } from './computer.js';
