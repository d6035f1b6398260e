// What a Duell position is worth, and which rolls deserve a look. The model says where each die
// can go, how it would land, and what it threatens.

import type { Move } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';
import type { Die, Round, Side, Square } from '../../generated/duell/index.js';
import type { Roll } from './notation.js';

const DIE = 100;
/** For the side that will win with its next roll. */
const AS_GOOD_AS_WON = 100_000;

/** Deep in a line, only so many rolls are tried that neither capture nor attack the key die. */
const QUIET_ROLLS = 2;

function winnersOf(round: Round, side: Side): readonly Die[] {
  const key = round.keyOf(side)!;
  const attackers = round.attackersOf(round.keyOf(round.opponentOf(side))!);
  const goal = round.goalOf(side);
  const isHome = key.square!.distanceTo(goal) === 1 && key.targets.includes(goal);
  return isHome ? [...attackers, key] : attackers;
}

function worthOf(round: Round, side: Side): number {
  const quarry = round.keyOf(round.opponentOf(side))!.square!;
  let worth = 0;
  for (const { square, isKey, top } of round.diceOf(side)) {
    // A die is the more dangerous, the nearer it is to having the key die in range.
    if (square && !isKey) worth += DIE - 2 * Math.max(0, square.distanceTo(quarry) - top);
  }
  return worth;
}

export function evaluate(round: Round, player: Entity): number {
  const { turn, waiting } = round;
  const sign = round.toMove === player ? 1 : -1;
  if (winnersOf(round, turn).length > 0) return sign * AS_GOOD_AS_WON;
  // The side to move may take a die that nothing defends, or trade for one that something does.
  let prospect = 0;
  for (const die of round.diceOf(waiting)) {
    if (round.attackersOf(die).length === 0) continue;
    const isDefended = round.diceOf(waiting).some((friend) => friend.threatens(die.square!));
    prospect = Math.max(prospect, isDefended ? DIE / 10 : DIE * 0.8);
  }
  return sign * (worthOf(round, turn) - worthOf(round, waiting) + prospect);
}

/** Whether the side to move need not answer a threat to win. */
export function isQuiet(round: Round): boolean {
  return winnersOf(round, round.waiting).length === 0 || winnersOf(round, round.turn).length > 0;
}

function rollsOf(dice: readonly Die[], wanted?: (die: Die, to: Square) => boolean): Roll[] {
  const rolls: Roll[] = [];
  for (const die of dice) {
    for (const to of die.targets) {
      if (wanted && !wanted(die, to)) continue;
      for (const route of die.openRoutesTo(to)) rolls.push({ die, to, route });
    }
  }
  return rolls;
}

/** Those that move the key die, or land on a threatening die or in its way. */
function defences(round: Round, threats: readonly Die[]): Roll[] {
  const key = round.keyOf(round.turn)!.square!;
  const squares = threats.flatMap((die) => {
    const from = die.square!;
    return [from, ...die.openRoutesTo(key).flatMap((route) => from.passedTo(key, route))];
  });
  return rollsOf(round.inPlay, (die, to) => die.isKey || squares.includes(to));
}

function promisingRolls(round: Round, ply: number): Roll[] {
  const { turn, waiting } = round;
  const quarry = round.keyOf(waiting)!.square!;
  const winners = winnersOf(round, turn);
  if (winners.length > 0) {
    return rollsOf(winners, (die, to) => to === quarry || (die.isKey && to === round.goalOf(turn)));
  }
  const threats = winnersOf(round, waiting);
  const answers = threats.length > 0 ? defences(round, threats) : [];
  const rolls = answers.length > 0 ? answers : rollsOf(round.inPlay);

  const captures: Roll[] = [];
  const attacks: Roll[] = [];
  const quiet: Roll[] = [];
  for (const roll of rolls) {
    const { die, to, route } = roll;
    if (to.die) captures.push(roll);
    else if (to.distanceTo(quarry) === die.facesAfter(to, route).top) attacks.push(roll);
    else quiet.push(roll);
  }
  const isNarrow = ply > 0 && answers.length === 0;
  return [...captures, ...attacks, ...(isNarrow ? quiet.slice(0, QUIET_ROLLS) : quiet)];
}

export function moves(round: Round, player: Entity, ply: number): Move[] {
  if (round.toMove !== player) return [];
  return promisingRolls(round, ply).map((roll) => ({
    entity: round,
    event: 'roll',
    args: { ...roll },
  }));
}
