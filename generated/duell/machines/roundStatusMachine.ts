// Ruleloom generated machines/roundStatusMachine.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import type { Die } from '../entities/Die.js';
import type { Round, RoundEvents } from '../entities/Round.js';
import type { Square } from '../entities/Square.js';
import { Ending, type Route } from '../enums.js';

const sentByToMove = rule.by({
  source: 'round.ump:57',
  text: 'by toMove',
  allowed: (round: Round) => round.toMove,
  reason: (): string => 'It is not your turn',
});

const dieInInPlay = rule.domain({
  source: 'round.ump:53',
  text: 'die in inPlay',
  parameter: 'die',
  values: (round: Round): Iterable<Die> | null | undefined => round.inPlay,
  reason: (round: Round, { die }: RoundEvents['roll']): string => `${round['whyNotDie'](die)}`,
});

const toInDieTargets = rule.domain({
  source: 'round.ump:54',
  text: 'to in die.targets',
  parameter: 'to',
  values: (_round: Round, { die }: RoundEvents['roll']): Iterable<Square> | null | undefined =>
    die.targets,
  reason: (round: Round, { die, to }: RoundEvents['roll']): string =>
    `${round['whyNotSquare'](die, to)}`,
});

const routeInDieOpenRoutesToTo = rule.domain({
  source: 'round.ump:55',
  text: 'route in die.openRoutesTo(to)',
  parameter: 'route',
  values: (_round: Round, { die, to }: RoundEvents['roll']): Iterable<Route> | null | undefined =>
    die.openRoutesTo(to),
  reason: (round: Round, { die, to, route }: RoundEvents['roll']): string =>
    `${round['whyNotRoute'](die, to, route)}`,
});

const roll = rule.action({
  source: 'round.ump:58',
  text: 'play(die, to, route)',
  run: (round: Round, { die, to, route }: RoundEvents['roll']): void => {
    round['play'](die, to, route);
  },
});

const sentByTournamentHumans = rule.by({
  source: 'round.ump:61',
  text: 'by tournament.humans',
  allowed: (round: Round) => round.tournament.humans,
});

const resign = rule.action({
  source: 'round.ump:61',
  text: 'concede(tournament.sideOf($sender) ?? turn)',
  run: (round: Round): void => {
    round.concede(round.tournament.sideOf(sentByTournamentHumans.senderIfNamed(round)) ?? round.turn);
  },
});

const whenWonByIsNotNull = rule.when({
  source: 'round.ump:63',
  text: 'wonBy != null',
  holds: (round: Round) => round.wonBy != null,
});

const playingWhen = rule.action({
  source: 'round.ump:63',
  text: 'decide(wonBy!)',
  run: (round: Round): void => {
    round['decide'](round.wonBy!);
  },
});

const enterOver = rule.action({
  source: 'round.ump:67',
  text: 'isScored = moves.length > 0 || ending == Resignation',
  run: (round: Round): void => {
    round.isScored = round.moves.length > 0 || round.ending == Ending.Resignation;
  },
});

const refuseRoll = rule.refusal({ source: 'round.ump:68', reason: (): string => 'The round is over' });

const refuseResign = rule.refusal({ source: 'round.ump:69', reason: (): string => 'The round is over' });

export const roundStatusMachine = setup({
  types: {} as MachineTypes<Round, RoundEvents>,
  guards: {
    sentByToMove,
    dieInInPlay,
    toInDieTargets,
    routeInDieOpenRoutesToTo,
    sentByTournamentHumans,
    whenWonByIsNotNull,
    refuseRoll,
    refuseResign,
  },
  actions: { roll, resign, playingWhen, enterOver },
}).createMachine({
  id: 'status',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'round.ump:50' },
  initial: 'Playing',
  states: {
    Playing: {
      meta: { source: 'round.ump:51' },
      on: {
        roll: {
          guard: and([
            'sentByToMove',
            'dieInInPlay',
            'toInDieTargets',
            'routeInDieOpenRoutesToTo',
          ]),
          actions: 'roll',
          meta: { source: 'round.ump:52' },
        },
        // Gives up the round. Unless the sender is named, it is the player to move who does.
        resign: {
          guard: 'sentByTournamentHumans',
          actions: 'resign',
          meta: { source: 'round.ump:61' },
        },
        '$when1:Playing': {
          guard: 'whenWonByIsNotNull',
          target: 'Over',
          actions: 'playingWhen',
          meta: { source: 'round.ump:63' },
        },
      },
    },
    Over: {
      meta: { source: 'round.ump:66' },
      type: 'final',
      tags: ['end'],
      entry: 'enterOver',
      on: { roll: { guard: 'refuseRoll' }, resign: { guard: 'refuseResign' } },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9kdWVsbC9yb3VuZC51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7Ozs7Ozs7Ozs7OztBQXdEQTtBQUFBOzs7Ozs7O0FBSkE7QUFBQTs7Ozs7Ozs7QUFDQTs7QUFBQTs7Ozs7Ozs7QUFDQTs7QUFBQTs7Ozs7OztBQUdBOzs7Ozs7O0FBR0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQUVBOzs7Ozs7O0FBQUE7Ozs7Ozs7O0FBSUE7Ozs7QUFDQTs7QUFDQTs7QUFuQkEifQ==
