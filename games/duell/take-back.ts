// Takes back a person's last move or resignation, and against the computer goes back to their turn.

import type { Tournament } from '../../generated/duell/index.js';

/** Only within the round, and only what was played since the tournament was started or opened. */
export function canTakeBack(tournament: Tournament): boolean {
  const { round, isOver, $world: world } = tournament;
  if (world.isView || isOver || !world.canUndo) return false;
  return (
    round.ending === 'Resignation' ||
    round.moves.some(({ die }) => !tournament.playerOn(die.side).isComputer)
  );
}

export function takeBack(tournament: Tournament): void {
  if (!canTakeBack(tournament)) return;
  const { round, $world: world } = tournament;
  world.undo();
  if (round.toMove.isComputer && canTakeBack(tournament)) world.undo();
}
