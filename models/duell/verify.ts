// What `ruleloom verify` explores: rounds played out, and a room whose players come and go.

import type { Scenario } from 'ruleloom/verify';
import type * as Duell from '../../generated/duell/index.js';
import { begun, comingAndGoing } from '../scenarios.js';

export const game = {
  setUp: (world, { DuellRoom }) => begun(world, world.create(DuellRoom)).tournament!,
  events: { 'Round.resign': false, 'DuellRoom.rematch': false, 'DuellRoom.reopen': false },
  always: {
    'a round that goes on has both key dice': ({ round }) =>
      round.ending !== null || (!!round.southKey?.square && !!round.northKey?.square),
    'each round that is over is scored': ({ rounds, southScore, northScore }) =>
      southScore + northScore === rounds.filter(({ ending }) => ending !== null).length,
  },
  reachable: {
    'a key die is captured': ({ round }) => round.ending === 'KeyCaptured',
    'a second round begins': ({ rounds }) => rounds.length > 1,
  },
  steps: 8000,
} satisfies Scenario<typeof Duell, Duell.Tournament>;

export const room = comingAndGoing((room: Duell.DuellRoom) => room.tournament);
