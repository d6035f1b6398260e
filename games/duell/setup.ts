// Starts a tournament on one screen, by the same events as a room online.

import type { WorldOptions } from 'ruleloom/runtime';
import {
  createWorld,
  DuellRoom,
  Side,
  type Level,
  type Round,
  type Tournament,
} from '../../generated/duell/index.js';

export interface SetUp {
  /** The first plays South. */
  readonly names?: readonly [string, string];
  /** The computer that plays North, if one does. */
  readonly computer?: Level | null;
}

/** Where a saved tournament stands. */
export interface Resumption {
  readonly southScore: number;
  readonly northScore: number;
  readonly turn: Side;
  /** Puts the dice on the empty board, with `round.place`. */
  readonly arrange: (round: Round) => void;
}

/** With the first round tossed for. Setting up is no step that could be undone. */
export function newTournament(
  { names = ['South', 'North'], computer }: SetUp = {},
  options?: WorldOptions,
): Tournament {
  const world = createWorld(options);
  const room = world.create(DuellRoom);
  room.join(names[0]);
  if (computer) room.addComputer(computer);
  else room.join(names[1]);
  for (const player of room.players) if (!player.isReady) world.as(player, () => room.ready());
  room.startNow();
  if (!room.tournament) throw new Error('The room has started no tournament.');
  world.clearHistory();
  return room.tournament;
}

/** Throws the model's `Refusal` if the position or the score is impossible. */
export function resumedTournament(
  { southScore, northScore, turn, arrange }: Resumption,
  setUp?: SetUp,
  options?: WorldOptions,
): Tournament {
  const { room, $world: world } = newTournament(setUp, options);
  const outcome = world.transact(() => {
    const round = room.resume(southScore, northScore, turn);
    arrange(round);
    return round.tournament;
  });
  if (!outcome.ok) throw outcome.refusal;
  world.clearHistory();
  return outcome.value;
}

/** A round from the usual position with no toss, in which South moves first, as in move counts. */
export function newRound(setUp?: SetUp, options?: WorldOptions): Round {
  const start = { southScore: 0, northScore: 0, turn: Side.South };
  return resumedTournament({ ...start, arrange: (round) => round.setOut() }, setUp, options).round;
}
