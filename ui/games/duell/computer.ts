// The computer's seat in a tournament on one screen. In a room, the server makes its moves.

import { Computer, Level, type Round, type Tournament } from '../../../generated/duell/index.js';
import type { ComputerSeat } from '../parts/computer-turns.js';
import { rollMilliseconds } from './motion.js';

/** Long enough to read the toss. */
const TOSS_MS = 1600;
const PAUSE_MS = 300;

export function computerSeat(current: () => Tournament | null): ComputerSeat<Round> {
  return {
    world: () => current()?.$world,
    turn() {
      const round = current()?.round;
      if (!round || round.ending || round.$world.isView || !round.toMove.isComputer) return null;
      return { root: round, player: round.toMove, position: [round.moves.at(-1)] };
    },
    async bot() {
      const player = current()?.round.toMove;
      const level = player instanceof Computer ? player.strength : Level.Classic;
      const { players } = await import('../../../games/duell/players.js');
      return players[level.toLowerCase() as Lowercase<Level>];
    },
    get pauseMs() {
      const last = current()?.round.moves.at(-1);
      return last ? rollMilliseconds(last.from.distanceTo(last.to)) + PAUSE_MS : TOSS_MS;
    },
  };
}
