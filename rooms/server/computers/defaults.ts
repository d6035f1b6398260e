// How computers play in a game that supplies no function of its own.

import type { ComputerPlayer, ComputerTurn } from './contract.js';

/** What a lobby offers before and after a game are settings, which are for people to choose. */
function isBetweenGames({ root }: ComputerTurn): boolean {
  const phase: unknown = Reflect.get(root, 'phase');
  const [state] = typeof phase === 'string' ? [phase] : Object.keys(Object(phase) as object);
  return 'areAllReady' in root && (state === 'Lobby' || state === 'Over');
}

export const atRandom: ComputerPlayer = (turn) => {
  const moves = turn.options.filter(({ open }) => !open);
  return isBetweenGames(turn) ? null : (moves[turn.seed % moves.length] ?? null);
};
