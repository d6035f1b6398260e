// Ruleloom generated entities/Round.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { lap as $lap, Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Die, Move } from '../entities.js';
import { Ending, Route, Side } from '../enums.js';
import { roundStatusMachine } from '../machines/roundStatusMachine.js';
import type { Player } from './Player.js';
import type { Square } from './Square.js';
import type { Tournament } from './Tournament.js';

export class Round extends Entity {
  declare readonly $types: EntityTypes<'Round', RoundInit, RoundEvents, 'status'>;
  declare dice: readonly Die[];
  declare moves: readonly Move[];
  /** What each side threw for the first move, ties included. A resumed round has no toss. */
  declare southThrows: readonly number[];
  declare northThrows: readonly number[];
  declare turn: Side;
  declare ending: Ending | null;
  declare victor: Side | null;
  /** False for a saved round that was over already, since its score was saved with it. */
  declare isScored: boolean;
  /** Once the next round has begun, only the toss and the result are kept. */
  declare isPutAway: boolean;
  declare tournament: Tournament;
  declare readonly status: RoundStatus;

  get waiting(): Side {
    return this.opponentOf(this.turn);
  }

  get toMove(): Player {
    return this.tournament.playerOn(this.turn);
  }

  /** Each side's dice, also those that have been captured. */
  get southDice(): readonly Die[] {
    return this.dice.filter((die) => die.side == Side.South);
  }

  get northDice(): readonly Die[] {
    return this.dice.filter((die) => die.side == Side.North);
  }

  get southKey(): Die | null {
    return this.southDice.find((die) => die.isKey) ?? null;
  }

  get northKey(): Die | null {
    return this.northDice.find((die) => die.isKey) ?? null;
  }

  /** The dice of the side to move that are on the board. */
  get inPlay(): readonly Die[] {
    return this.diceOf(this.turn).filter((die) => die.square);
  }

  /** The side for which the position on the board is a win. A player who has no move loses. */
  get wonBy(): Side | null {
    if (this.hasWon(Side.South)) return Side.South;
    if (this.hasWon(Side.North)) return Side.North;
    return this.isStuck(this.turn) ? this.waiting : null;
  }

  /** Empty while the round goes on. There is no draw. */
  get winners(): readonly Player[] {
    return this.victor ? [this.tournament.playerOn(this.victor)] : [];
  }

  roll(die: Die, to: Square, route: Route): boolean {
    return this.$send('roll', { die, to, route });
  }

  /** Gives up the round. Unless the sender is named, it is the player to move who does. */
  resign(): boolean {
    return this.$send('resign');
  }

  opponentOf(side: Side): Side {
    return side == Side.South ? Side.North : Side.South;
  }

  diceOf(side: Side): readonly Die[] {
    return side == Side.South ? this.southDice : this.northDice;
  }

  keyOf(side: Side): Die | null {
    return side == Side.South ? this.southKey : this.northKey;
  }

  /** Where a side's key die must go to win: e8 for South, and e1 for North. */
  goalOf(side: Side): Square {
    return this.tournament.squares[side == Side.South ? 67 : 4]!;
  }

  /** The opposing dice that could capture a die if it were their turn. */
  attackersOf(die: Die): readonly Die[] {
    const { square } = die;
    const opposing = this.diceOf(this.opponentOf(die.side));
    return square ? opposing.filter((other) => other.threatens(square)) : [];
  }

  /** Both home rows, from column a: each die's top face, and the face on its owner's right. */
  setOut(): void {
    for (const [side, first] of [[Side.South, 0], [Side.North, 63]] as const) {
      $lap('round.ump:100');
      ['56', '15', '21', '62', '11', '62', '21', '15', '56'].forEach((faces, column) => {
        this.place(side, this.tournament.squares[first + column]!, Number(faces[0]), Number(faces[1]));
      });
    }
  }

  /** Each side throws a die until they differ, and the higher opens. */
  toss(): void {
    do {
      $lap('round.ump:110');
      this.southThrows = [...this.southThrows, this.$world.random.int(1, 6)];
      this.northThrows = [...this.northThrows, this.$world.random.int(1, 6)];
    } while (this.southThrows.at(-1) == this.northThrows.at(-1));
    this.turn = this.southThrows.at(-1)! > this.northThrows.at(-1)! ? Side.South : Side.North;
  }

  /** Puts a die on the board before play. One that shows 1 twice is the key die. */
  place(side: Side, square: Square, top: number, right: number): Die {
    return this.$world.create(Die, { round: this, side, square, top, right, isKey: top == 1 && right == 1 });
  }

  /** To resign is to give up the key die. */
  concede(side: Side): void {
    this.ending = Ending.Resignation;
    this.keyOf(side)!.square = null;
  }

  putAway(): void {
    this.isPutAway = true;
    for (const move of this.moves) { $lap('round.ump:134'); move.delete(); }
    for (const die of this.dice) { $lap('round.ump:135'); die.delete(); }
  }

  protected play(die: Die, to: Square, route: Route): void {
    const captured = to.die;
    const { top, right } = die.facesAfter(to, route);
    this.$world.create(Move, { round: this, die, from: die.square!, to, route, captured, top });
    if (captured) captured.square = null;
    die.square = to;
    die.top = top;
    die.right = right;
    this.turn = this.waiting;
  }

  /** A side wins by capturing the key die, or by bringing its own to the other's key square. */
  private hasWon(side: Side): boolean {
    return !this.keyOf(this.opponentOf(side))?.square || this.keyOf(side)?.square == this.goalOf(side);
  }

  protected decide(side: Side): void {
    this.victor = side;
    if (!this.keyOf(this.opponentOf(side))?.square) this.ending ??= Ending.KeyCaptured;
    else this.ending = this.hasWon(side) ? Ending.KeySquare : Ending.NoMoves;
  }

  /** The key die is asked first, since it has the fewest squares to look at. */
  private isStuck(side: Side): boolean {
    return !this.keyOf(side)?.canRoll && !this.diceOf(side).some((die) => die.canRoll);
  }

  protected whyNotDie(die: Die): string {
    if (!die.square) return 'That die has been captured';
    return `The die on ${die.square.name} belongs to the other player`;
  }

  protected whyNotSquare(die: Die, to: Square): string {
    const from = die.square!;
    const distance = from.distanceTo(to);
    if (!die.canRoll) return `The die on ${from.name} is blocked on every path`;
    if (distance == 0) return `The die is on ${to.name} already`;
    if (distance != die.top) {
      const squares = die.top == 1 ? '1 square' : `${die.top} squares`;
      return `The die on ${from.name} rolls exactly ${squares}, and ${to.name} is ${distance} away`;
    }
    if (to.die?.side == die.side) return `A die cannot land on its own side's die on ${to.name}`;
    const [first, second] = from.routesTo(to).map((route) => this.obstacle(from, to, route));
    return second
      ? `Both routes to ${to.name} are blocked, on ${first} and on ${second}`
      : `The way to ${to.name} is blocked on ${first}`;
  }

  protected whyNotRoute(die: Die, to: Square, route: Route): string {
    const from = die.square!;
    if (from.routesTo(to).includes(route)) return `That route is blocked on ${this.obstacle(from, to, route)}`;
    return route == Route.Straight
      ? `The way from ${from.name} to ${to.name} turns, so say which leg comes first`
      : `The way from ${from.name} to ${to.name} is straight, so it has no first leg`;
  }

  private obstacle(from: Square, to: Square, route: Route): string {
    return from.passedTo(to, route).find((square) => square.die)?.name ?? '';
  }

  addDie(die: Die): boolean {
    return this.$add('dice', die);
  }

  removeDie(die: Die): boolean {
    return this.$remove('dice', die);
  }

  /** Adds to `dice` at an index. False if it is there already. */
  addDieAt(die: Die, index: number): boolean {
    return this.$add('dice', die, { index });
  }

  /** Puts it at an index of `dice`, whether or not it was there. */
  addOrMoveDieAt(die: Die, index: number): boolean {
    return this.$add('dice', die, { index, move: true });
  }

  addMove(move: Move): boolean {
    return this.$add('moves', move);
  }

  removeMove(move: Move): boolean {
    return this.$remove('moves', move);
  }

  /** Adds to `moves` at an index. False if it is there already. */
  addMoveAt(move: Move, index: number): boolean {
    return this.$add('moves', move, { index });
  }

  /** Puts it at an index of `moves`, whether or not it was there. */
  addOrMoveMoveAt(move: Move, index: number): boolean {
    return this.$add('moves', move, { index, move: true });
  }

  addSouthThrow(southThrow: number): boolean {
    return this.$add('southThrows', southThrow);
  }

  removeSouthThrow(southThrow: number): boolean {
    return this.$remove('southThrows', southThrow);
  }

  addNorthThrow(northThrow: number): boolean {
    return this.$add('northThrows', northThrow);
  }

  removeNorthThrow(northThrow: number): boolean {
    return this.$remove('northThrows', northThrow);
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Round. */
export interface RoundInit {
  dice?: readonly Die[];
  moves?: readonly Move[];
  southThrows?: readonly number[];
  northThrows?: readonly number[];
  turn?: Side;
  ending?: Ending | null;
  victor?: Side | null;
  isScored?: boolean;
  isPutAway?: boolean;
  tournament?: Tournament;
}

/** The events of the class Round, each with its arguments. */
export interface RoundEvents {
  roll: { die: Die; to: Square; route: Route };
  resign: object;
}

/** The states of `Round.status`. */
export type RoundStatus = 'Playing' | 'Over';

export const roundDefinition: ClassDefinition<Round> = {
  name: 'Round',
  entity: Round,
  source: 'round.ump:5',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    {
      name: 'southThrows',
      type: { list: 'Integer' },
      initial: () => [],
      source: 'round.ump:12',
    },
    {
      name: 'northThrows',
      type: { list: 'Integer' },
      initial: () => [],
      source: 'round.ump:13',
    },
    {
      name: 'turn',
      type: { enum: Side, name: 'Side' },
      initial: (): Side => Side.South,
      source: 'round.ump:15',
      literal: true,
    },
    {
      name: 'ending',
      type: { optional: { enum: Ending, name: 'Ending' } },
      initial: () => null,
      source: 'round.ump:38',
    },
    {
      name: 'victor',
      type: { optional: { enum: Side, name: 'Side' } },
      initial: () => null,
      source: 'round.ump:39',
    },
    {
      name: 'isScored',
      type: 'Boolean',
      initial: () => false,
      source: 'round.ump:42',
      literal: true,
    },
    {
      name: 'isPutAway',
      type: 'Boolean',
      initial: () => false,
      source: 'round.ump:45',
      literal: true,
    },
  ],
  ends: [
    {
      name: 'dice',
      type: 'Die',
      min: 0,
      max: Infinity,
      opposite: 'round',
      composite: true,
      source: 'round.ump:8',
    },
    {
      name: 'moves',
      type: 'Move',
      min: 0,
      max: Infinity,
      opposite: 'round',
      composite: true,
      source: 'round.ump:9',
    },
    {
      name: 'tournament',
      type: 'Tournament',
      min: 1,
      max: 1,
      opposite: 'rounds',
      source: 'tournament.ump:15',
    },
  ],
  derived: [
    {
      name: 'waiting',
      type: { enum: Side, name: 'Side' },
      source: 'round.ump:16',
    },
    { name: 'toMove', type: { entity: 'Player' }, source: 'round.ump:17' },
    {
      name: 'southDice',
      type: { list: { entity: 'Die' } },
      source: 'round.ump:20',
    },
    {
      name: 'northDice',
      type: { list: { entity: 'Die' } },
      source: 'round.ump:21',
    },
    {
      name: 'southKey',
      type: { optional: { entity: 'Die' } },
      source: 'round.ump:22',
    },
    {
      name: 'northKey',
      type: { optional: { entity: 'Die' } },
      source: 'round.ump:23',
    },
    {
      name: 'inPlay',
      type: { list: { entity: 'Die' } },
      source: 'round.ump:29',
    },
    {
      name: 'wonBy',
      type: { optional: { enum: Side, name: 'Side' } },
      source: 'round.ump:32',
    },
    {
      name: 'winners',
      type: { list: { entity: 'Player' } },
      source: 'round.ump:48',
    },
  ],
  methods: [
    { name: 'opponentOf', source: 'round.ump:73' },
    { name: 'diceOf', source: 'round.ump:77' },
    { name: 'keyOf', source: 'round.ump:81' },
    { name: 'goalOf', source: 'round.ump:86' },
    { name: 'attackersOf', source: 'round.ump:91' },
    {
      name: 'setOut',
      source: 'round.ump:98',
      pre: [
        {
          source: 'round.ump:99',
          text: 'dice.length == 0',
          holds: (round: Round) => round.dice.length == 0,
          reason: (): string => 'The dice have been set out already',
        },
      ],
    },
    {
      name: 'toss',
      source: 'round.ump:108',
      pre: [
        {
          source: 'round.ump:109',
          text: 'southThrows.length == 0 && moves.length == 0 && !ending',
          holds: (round: Round) =>
            round.southThrows.length == 0 && round.moves.length == 0 && !round.ending,
          reason: (): string => 'The round has begun',
        },
      ],
    },
    {
      name: 'place',
      source: 'round.ump:118',
      pre: [
        {
          source: 'round.ump:119',
          text: 'southThrows.length == 0 && moves.length == 0 && !ending',
          holds: (round: Round) =>
            round.southThrows.length == 0 && round.moves.length == 0 && !round.ending,
          reason: (): string => 'The round has begun',
        },
        {
          source: 'round.ump:120',
          text: '!square.die',
          holds: (_round: Round, [, square]: [unknown, Square]) => !square.die,
          reason: (_round: Round, [, square]: [unknown, Square]): string =>
            `There is a die on ${square.name} already`,
        },
      ],
    },
    {
      name: 'concede',
      source: 'round.ump:125',
      pre: [
        {
          source: 'round.ump:126',
          text: '!ending',
          holds: (round: Round) => !round.ending,
          reason: (): string => 'The round is over',
        },
      ],
    },
    {
      name: 'putAway',
      source: 'round.ump:131',
      pre: [
        {
          source: 'round.ump:132',
          text: 'tournament.round != this',
          holds: (round: Round) => round.tournament.round != round,
          reason: (): string => 'The next round has not begun',
        },
      ],
    },
    { name: 'play', source: 'round.ump:138' },
    { name: 'hasWon', source: 'round.ump:150' },
    { name: 'decide', source: 'round.ump:154' },
    { name: 'isStuck', source: 'round.ump:161' },
    { name: 'whyNotDie', source: 'round.ump:165' },
    { name: 'whyNotSquare', source: 'round.ump:170' },
    { name: 'whyNotRoute', source: 'round.ump:186' },
    { name: 'obstacle', source: 'round.ump:194' },
  ],
  events: [
    {
      name: 'roll',
      parameters: [
        { name: 'die', type: { entity: 'Die' } },
        { name: 'to', type: { entity: 'Square' } },
        { name: 'route', type: { enum: Route, name: 'Route' } },
      ],
      source: 'round.ump:52',
    },
    { name: 'resign', source: 'round.ump:61' },
  ],
  machines: [{ name: 'status', logic: roundStatusMachine, source: 'round.ump:50' }],
  invariants: [
    {
      source: 'round.ump:25',
      text: 'isPutAway || southKey != null || northKey != null',
      holds: (round: Round) =>
        round.isPutAway || round.southKey != null || round.northKey != null,
      reason: (): string => 'Neither side has a key die',
    },
    {
      source: 'round.ump:26',
      text: 'isPutAway || !(hasWon(South) && hasWon(North))',
      holds: (round: Round) =>
        round.isPutAway || !(round['hasWon'](Side.South) && round['hasWon'](Side.North)),
      reason: (): string => 'Both sides cannot have won the round',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9kdWVsbC9yb3VuZC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvZHVlbGwvdG91cm5hbWVudC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL3JlZmVyZWVkLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7OztBQUlBOztBQUdBO0FBQ0E7O0FBR0E7QUFDQTtBQUVBO0FBdUJBO0FBQ0E7O0FBR0E7O0FBR0E7QUM5QkE7QURtQ0E7O0FBbENBO0FBQUE7OztBQUNBO0FBQUE7Ozs7QUFHQTtBQUFBOzs7QUFDQTtBQUFBOzs7QUFDQTtBQUFBOzs7QUFDQTtBQUFBOzs7O0FBTUE7QUFBQTs7OztBQUdBO0FBQUE7QUFFQTtBQUNBOzs7O0FBYUE7QUFBQTs7O0FBSUE7QUFBQTs7OztBQVNBO0FBQUE7OztBQVlBO0FBQ0E7OztBQUdBO0FBQ0E7OztBQUdBO0FBQ0E7Ozs7QUFJQTtBQUNBOzs7O0FBSUE7QUFDQTtBQUNBO0FBQ0E7Ozs7QUFJQTtBQUVBOztBQUNBO0FBQ0E7Ozs7OztBQU1BO0FBRUE7O0FBQ0E7QUFDQTtBQUNBO0FBQ0E7Ozs7QUFJQTtBQUdBOzs7O0FBSUE7QUFFQTtBQUNBOzs7QUFHQTtBQUVBO0FBQ0E7QUFDQTs7O0FBR0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7O0FBSUE7QUFDQTs7O0FBR0E7QUFDQTtBQUNBO0FBQ0E7Ozs7QUFJQTtBQUNBOzs7QUFHQTtBQUNBO0FBQ0E7OztBQUdBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7O0FBRUE7QUFDQTtBQUNBO0FBQ0E7QUFDQTs7O0FBR0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7QUFHQTtBQUNBOzs7O0FBM0xBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7QUFDQTs7OztBQUFBOzs7OztBQUFBOzs7OztBQUFBOzs7O0FBR0E7Ozs7QUFBQTs7OztBQUNBOzs7O0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FFUkE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUZVQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQW9GQTtBQUFBOzs7Ozs7Ozs7Ozs7QUFVQTtBQUFBOzs7Ozs7Ozs7Ozs7QUFVQTtBQUFBOzs7OztBQUNBOztBQUFBOzs7Ozs7Ozs7OztBQU1BO0FBQUE7Ozs7Ozs7Ozs7O0FBTUE7QUFBQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQTNHQTtBQUFBOzs7Ozs7QUFDQTtBQUFBIn0=
