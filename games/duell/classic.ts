// The classic computer player: win, save the key die, capture, or advance, in that order.
// It tries each legal move in the model, and asks the model what would be threatened then.

import type { Die, Player, Round } from '../../generated/duell/index.js';
import { sentenceOf, type Advice, type Motive } from './classic-words.js';
import { legalRolls, type Roll } from './notation.js';

/** A legal move, and how things would stand after it. */
interface Prospect {
  readonly roll: Roll;
  readonly captured: Die | null;
  readonly wins: boolean;
  readonly isKeySafe: boolean;
  /** Whether the die that moved could not be captured next turn. */
  readonly isSafe: boolean;
  readonly threatensKey: boolean;
  /** To the opposing key die. */
  readonly distance: number;
}

/** Lower is better. */
type Measure = (prospect: Prospect) => number;

const keyKeptSafe: Measure = ({ isKeySafe }) => Number(!isKeySafe);
const dieKeptSafe: Measure = ({ isSafe }) => Number(!isSafe);
const keyThreatened: Measure = ({ threatensKey }) => Number(!threatensKey);
const nearness: Measure = ({ distance }) => distance;

/** What decides between moves that a priority ranks alike. */
const TIES = [keyKeptSafe, dieKeptSafe, keyThreatened, nearness];

function prospectsOf(round: Round): Prospect[] {
  const { turn, waiting } = round;
  const [key, quarry] = [round.keyOf(turn), round.keyOf(waiting)];
  const goal = quarry?.square;
  if (!key || !goal) return [];
  return legalRolls(round).flatMap((roll) => {
    const { die, to, route } = roll;
    const captured = to.die;
    const outcome = round.$world.attempt((): Prospect => {
      round.roll(die, to, route);
      return {
        roll,
        captured,
        wins: round.wonBy === turn,
        isKeySafe: round.attackersOf(key).length === 0,
        isSafe: round.attackersOf(die).length === 0,
        threatensKey: die.threatens(goal),
        distance: to.distanceTo(goal),
      };
    });
    return outcome.ok ? [outcome.value] : [];
  });
}

function best(prospects: readonly Prospect[], measures: readonly Measure[]): readonly Prospect[] {
  return measures.reduce((left, measure) => {
    const least = Math.min(...left.map(measure));
    return left.filter((prospect) => measure(prospect) === least);
  }, prospects);
}

/** The moves that the classic player finds best, and cannot choose between. */
export function adviceFor(round: Round): Advice[] {
  const prospects = prospectsOf(round);
  const key = round.keyOf(round.turn);
  const attackers = key ? round.attackersOf(key) : [];
  const goal = round.goalOf(round.turn);
  const rescues = (one: Prospect): boolean => attackers.length > 0 && one.isKeySafe;

  const priorities: readonly [Motive, (one: Prospect) => boolean, Measure[]][] = [
    ['winByCapture', (one) => one.wins && !!one.captured?.isKey, []],
    ['winByArrival', (one) => one.wins && one.roll.die === key && one.roll.to === goal, []],
    ['winByBlockade', (one) => one.wins, []],
    [
      'captureAttacker',
      (one) => rescues(one) && attackers.some((die) => die === one.captured),
      TIES,
    ],
    ['block', (one) => rescues(one) && one.roll.die !== key, TIES],
    ['flee', rescues, [({ captured }) => Number(!captured), ...TIES]],
    ['capture', (one) => one.captured !== null, TIES],
    ['advance', (one) => one.isSafe, [nearness, ...TIES]],
    ['venture', () => true, TIES],
  ];

  for (const [motive, applies, measures] of priorities) {
    const chosen = best(prospects.filter(applies), measures);
    if (chosen.length === 0) continue;
    return chosen.map(({ roll, captured, wins, isKeySafe }) => ({
      roll,
      motive,
      from: roll.die.square!.name,
      face: roll.die.top,
      captured: captured?.top ?? null,
      attackers: attackers.map((die) => die.square!.name),
      danger: wins || isKeySafe ? null : attackers.length > 0 ? 'beyondRescue' : 'exposed',
    }));
  }
  return [];
}

export interface ClassicMove {
  readonly entity: Round;
  readonly event: 'roll';
  readonly args: { -readonly [Name in keyof Roll]: Roll[Name] };
  /** What it did and why, in a sentence. */
  readonly reason: string;
}

/** Null unless the player is to move. Without `random`, it takes the first of equal moves. */
export function classicMove(
  round: Round,
  player: Player,
  random?: { int(count: number): number },
): ClassicMove | null {
  const equals = round.toMove === player ? adviceFor(round) : [];
  const advice = equals[equals.length > 1 ? (random?.int(equals.length) ?? 0) : 0];
  if (!advice) return null;
  return { entity: round, event: 'roll', args: advice.roll, reason: sentenceOf(advice, 'did') };
}
