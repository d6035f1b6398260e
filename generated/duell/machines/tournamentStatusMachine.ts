// Ruleloom generated machines/tournamentStatusMachine.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import type { Tournament, TournamentEvents } from '../entities/Tournament.js';

const whenRoundEndingIsNotNull = rule.when({
  source: 'tournament.ump:48',
  text: 'round.ending != null',
  holds: (tournament: Tournament) => tournament.round.ending != null,
});

const refusePlayOn = rule.refusal({
  source: 'tournament.ump:49',
  reason: (): string => 'The round is not over yet',
});

const refuseFinish = rule.refusal({
  source: 'tournament.ump:50',
  reason: (): string => 'The round is not over yet',
});

const exitBetweenRounds = rule.action({
  source: 'tournament.ump:64',
  text: 'willing = []',
  run: (tournament: Tournament): void => {
    tournament.willing = [];
  },
});

const sentByHumans = rule.by({
  source: 'tournament.ump:55',
  text: 'by humans',
  allowed: (tournament: Tournament) => tournament.humans,
});

const notWillingSomePlayerPlayer = rule.guard({
  source: 'tournament.ump:56',
  text: '!willing.some((player) => player == $sender)',
  holds: (tournament: Tournament) =>
    !tournament.willing.some((player) => player == sentByHumans.senderIfNamed(tournament)),
  reason: (): string => 'You have asked for another round already',
});

const playOn = rule.action({
  source: 'tournament.ump:57',
  text: 'willing = humans.filter((one) => !$sender || one == $sender || willing.…',
  run: (tournament: Tournament): void => {
    tournament.willing = tournament.humans.filter((one) => !sentByHumans.senderIfNamed(tournament) || one == sentByHumans.senderIfNamed(tournament) || tournament.willing.includes(one));
  },
});

const whenNotForfeitedAndWillingLength = rule.when({
  source: 'tournament.ump:58',
  text: '!forfeited && willing.length > 0 && willing.length == humans.length',
  holds: (tournament: Tournament) =>
    !tournament.forfeited && tournament.willing.length > 0 && tournament.willing.length == tournament.humans.length,
});

const betweenRoundsWhen = rule.action({
  source: 'tournament.ump:58',
  text: 'openRound()',
  run: (tournament: Tournament): void => {
    tournament['openRound']();
  },
});

const sentByHumans2 = rule.by({
  source: 'tournament.ump:61',
  text: 'by humans',
  allowed: (tournament: Tournament) => tournament.humans,
});

const whenForfeitedIsNotNull = rule.when({
  source: 'tournament.ump:62',
  text: 'forfeited != null',
  holds: (tournament: Tournament) => tournament.forfeited != null,
});

const refusePlayOn2 = rule.refusal({
  source: 'tournament.ump:68',
  reason: (): string => 'The tournament is over',
});

const refuseFinish2 = rule.refusal({
  source: 'tournament.ump:69',
  reason: (): string => 'The tournament is over',
});

export const tournamentStatusMachine = setup({
  types: {} as MachineTypes<Tournament, TournamentEvents>,
  guards: {
    whenRoundEndingIsNotNull,
    refusePlayOn,
    refuseFinish,
    sentByHumans,
    notWillingSomePlayerPlayer,
    whenNotForfeitedAndWillingLength,
    sentByHumans2,
    whenForfeitedIsNotNull,
    refusePlayOn2,
    refuseFinish2,
  },
  actions: { exitBetweenRounds, playOn, betweenRoundsWhen },
}).createMachine({
  id: 'status',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'tournament.ump:46' },
  initial: 'InRound',
  states: {
    InRound: {
      meta: { source: 'tournament.ump:47' },
      on: {
        '$when1:InRound': {
          guard: 'whenRoundEndingIsNotNull',
          target: 'BetweenRounds',
          meta: { source: 'tournament.ump:48' },
        },
        playOn: { guard: 'refusePlayOn' },
        finish: { guard: 'refuseFinish' },
      },
    },
    BetweenRounds: {
      meta: { source: 'tournament.ump:53' },
      exit: 'exitBetweenRounds',
      on: {
        // Asks for another round. Unless the sender is named, it speaks for both players.
        playOn: {
          guard: and(['sentByHumans', 'notWillingSomePlayerPlayer']),
          actions: 'playOn',
          meta: { source: 'tournament.ump:55' },
        },
        '$when1:BetweenRounds': {
          guard: 'whenNotForfeitedAndWillingLength',
          target: 'InRound',
          actions: 'betweenRoundsWhen',
          meta: { source: 'tournament.ump:58' },
        },
        // Either player may end the tournament.
        finish: {
          guard: 'sentByHumans2',
          target: 'Over',
          meta: { source: 'tournament.ump:61' },
        },
        '$when2:BetweenRounds': {
          guard: 'whenForfeitedIsNotNull',
          target: 'Over',
          meta: { source: 'tournament.ump:62' },
        },
      },
    },
    Over: {
      meta: { source: 'tournament.ump:67' },
      type: 'final',
      tags: ['end'],
      on: { playOn: { guard: 'refusePlayOn2' }, finish: { guard: 'refuseFinish2' } },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9kdWVsbC90b3VybmFtZW50LnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7O0FBK0NBOzs7OztBQUNBOzs7OztBQUNBOzs7Ozs7O0FBY0E7Ozs7Ozs7QUFUQTs7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FBR0E7Ozs7OztBQUNBOzs7OztBQU1BOzs7OztBQUNBOzs7QUF2QkEifQ==
