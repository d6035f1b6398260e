// The sentences that the board makes up. Reasons for refusals are not here: the model has those.

import { notationOf } from '../../../games/duell/notation.js';
import { Computer, Side, type Player, type Square } from '../../../generated/duell/index.js';
import { cubeSeenFrom } from './die.js';
import { homeOf } from './layout.js';
import { routeThrough, type Scene, type SquareStatus } from './scene.js';

export function headline({ tournament, round, viewer, say }: Scene): string {
  if (tournament.isOver) {
    const [champion] = tournament.winners;
    if (!champion) return say('level');
    return say(champion === viewer ? 'youWinTournament' : 'winsTournament', {
      name: champion.name,
    });
  }
  const [winner] = round.winners;
  if (winner) {
    const values = { name: winner.name, round: tournament.roundNumber };
    return say(winner === viewer ? 'youWinRound' : 'winsRound', values);
  }
  const { toMove } = round;
  if (toMove === viewer) return say('yourMove');
  return say('toMove', { name: toMove.name });
}

function tossStory({ round, say }: Scene): string {
  const { southThrows, northThrows, toMove } = round;
  const throws = [...southThrows.slice(-1), ...northThrows.slice(-1)];
  if (throws.length === 0) return say('resumed');
  const values = { name: toMove.name, high: Math.max(...throws), low: Math.min(...throws) };
  return say(southThrows.length > 1 ? 'tossTied' : 'tossWon', values);
}

/** What led to the position. */
export function story(scene: Scene): string {
  const { tournament, round, say } = scene;
  const { forfeited, southScore, northScore } = tournament;
  if (forfeited) return say('left', { name: forfeited.name });
  if (tournament.isOver) return say('finalScore', { southScore, northScore });
  if (round.ending && round.victor) {
    const winner = tournament.playerOn(round.victor).name;
    const loser = tournament.playerOn(round.opponentOf(round.victor)).name;
    return say(round.ending, { winner, loser });
  }
  const last = round.moves.at(-1);
  if (!last) return tossStory(scene);
  const values = { name: tournament.playerOn(last.die.side).name, move: notationOf(last) };
  return last.captured
    ? say('playedAndTook', { ...values, face: last.captured.top })
    : say('played', values);
}

export function standing({ tournament, viewer, say }: Scene, player: Player): string {
  if (tournament.winners.includes(player)) return say('winner');
  if (player instanceof Computer) return say(player.strength);
  if (player.hasLeft) return say('gone');
  if (player === viewer) return say('you');
  return player.isOnline ? '' : say('offline');
}

export function isKeySquare({ round }: Scene, square: Square): boolean {
  return Object.values(Side).some((side) => round.goalOf(side) === square);
}

function occupant({ tournament, say }: Scene, { die }: Square): string[] {
  if (!die) return [];
  const { name } = tournament.playerOn(die.side);
  if (die.isKey) return [say('keyDie', { name })];
  const [top = 0, front = 0, right = 0] = cubeSeenFrom(homeOf(tournament), die).map(
    ({ value }) => value,
  );
  return [say('die', { name, top, front, right })];
}

export function squareLabel(
  scene: Scene,
  square: Square,
  statuses: readonly SquareStatus[],
): string {
  const { reach, say } = scene;
  const turning = routeThrough(scene, square);
  const faces = (turning ? [turning] : reach.filter(({ to }) => to === square)).map(
    ({ top }) => top,
  );
  return [
    square.name,
    ...(isKeySquare(scene, square) ? [say('keySquare')] : []),
    ...occupant(scene, square),
    ...statuses.map((status) => say(status)),
    ...(faces.length > 0 ? [say('leaves', { faces: faces.join(say('or')) })] : []),
  ].join(', ');
}
