// A move is its two squares, and where the path turns, its first leg: `a1a6`, `a1c4f`, `a1c4l`.
// What is legal is the model's to say.

import { Route, type Die, type Round, type Square } from '../../generated/duell/index.js';
import { NotationError } from '../notation-error.js';

/** The arguments of a round's `roll`. */
export interface Roll {
  readonly die: Die;
  readonly to: Square;
  readonly route: Route;
}

const LETTERS = { Straight: '', FrontalFirst: 'f', LateralFirst: 'l' } satisfies Record<
  Route,
  string
>;

export function notationOf({ from, to, route }: Omit<Roll, 'die'> & { from: Square }): string {
  return from.name + to.name + LETTERS[route];
}

export function legalRolls(round: Round): Roll[] {
  return round.$world
    .options(round, { event: 'roll' })
    .flatMap(({ event, open, args }) => (event === 'roll' && !open ? [args] : []));
}

export function legalMoves(round: Round): string[] {
  return legalRolls(round).map(({ die, to, route }) =>
    notationOf({ from: die.square!, to, route }),
  );
}

/** What a move's text stands for, legal or not. Throws a `NotationError`. */
export function rollOf(round: Round, move: string): Roll {
  const [, start = '', end = '', leg] =
    /^([a-i][1-8])([a-i][1-8])([fl]?)$/.exec(move.toLowerCase()) ?? [];
  const from = round.tournament.squareNamed(start);
  const to = round.tournament.squareNamed(end);
  if (!from || !to) {
    throw new NotationError('A move is two squares, then f or l if it turns, such as a1c4f');
  }
  if (!from.die) throw new NotationError(`There is no die on ${from.name}`);
  const route = Object.values(Route).find((one) => LETTERS[one] === leg)!;
  return { die: from.die, to, route };
}

/** Makes a move as one step, or throws a `NotationError` or the model's `Refusal`. */
export function play(round: Round, move: string): void {
  const { die, to, route } = rollOf(round, move);
  round.roll(die, to, route);
}
