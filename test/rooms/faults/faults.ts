// The faults. Each strikes while all three players are moving, and ends once all is answered.

import { expect } from 'vitest';
import { audit, eventually } from './audit.js';

const BURST = 4;
/** Enough to last until a database has heard that it is to stop. */
const LONG_BURST = 25;

const everyonePlays = (clerks) => Promise.all(clerks.map((clerk) => clerk.play(BURST)));

/** Stops one player's line at a moment of one of their moves, and does `strike` just then. */
async function atMoment({ clerks, dice }, moment, strike) {
  const victim = dice.pick(clerks);
  const struck = victim.wire.stopWhen(moment, dice.below(BURST)).then(() => strike(victim));
  await Promise.all([everyonePlays(clerks), struck]);
}

const MOMENTS = ['answered', 'taken', 'sent'];

const anyMoment = ({ dice }) => dice.pick(MOMENTS);

/** A room may turn moves away for a while after a fault, but then it must take them again. */
function recovery(clerks) {
  const present = clerks.filter(({ isPresent }) => isPresent);
  return eventually(async () => {
    const made = await Promise.all(present.map((clerk) => clerk.send('note')));
    expect(made, 'Whether moves are taken again').not.toContain(false);
  });
}

/** The players of a process that is back dial it again, so that the room is once more on both. */
async function goHome({ clerks, fleet }, at) {
  if (fleet.size === 1) return;
  for (const { wire } of clerks.filter((_, index) => index % fleet.size === at)) wire.cut();
  await recovery(clerks);
}

function drop(moment, how) {
  return (stage) => atMoment(stage, moment ?? anyMoment(stage), ({ wire }) => wire.cut(how));
}

async function duplicates({ clerks }) {
  for (const { wire } of clerks) wire.isDoubling = true;
  await everyonePlays(clerks);
  for (const { wire } of clerks) wire.isDoubling = false;
  // After a later move, the echoes are out of date. The last moves queue up behind them.
  await recovery(clerks);
  for (const { wire } of clerks) wire.echo();
  await recovery(clerks);
}

async function simultaneous({ clerks }) {
  const prize = clerks.reduce((sum, { moves }) => sum + moves.length, 1);
  const claim = (clerk) =>
    Promise.all([clerk.send('claim', { prize }), clerk.move(), clerk.move()]);
  const winners = (await Promise.all(clerks.map(claim))).filter(([hasWon]) => hasWon);
  const isAnyTurnedAway = clerks.some(({ moves }) => moves.at(-3).isTurnedAway);
  if (!isAnyTurnedAway) expect(winners.length, 'How many won the prize').toBe(1);
}

/**
 * With two processes, the room must carry on in the other before this one is back. The moments take
 * turns, so that even a short run has a stored move sent again to a process that never saw it.
 */
function stop(signal, firstMoment) {
  let strikes = MOMENTS.indexOf(firstMoment);
  return async (stage) => {
    const { clerks, fleet, dice } = stage;
    const at = dice.below(fleet.size);
    await atMoment(stage, MOMENTS[strikes++ % MOMENTS.length], async ({ wire }) => {
      await fleet.stop(at, signal);
      wire.cut();
      if (fleet.size === 1) await fleet.start(at);
    });
    await recovery(clerks);
    if (fleet.size === 1) return;
    await audit(stage);
    await fleet.start(at);
    await goHome(stage, at);
  };
}

/** A player goes, and their process dies before it can hear of that. A timer is left running. */
async function absence(stage) {
  const { clerks, fleet, dice } = stage;
  const index = dice.below(clerks.length);
  const clerk = clerks[index];
  const at = index % fleet.size;
  await clerk.send('light', { seconds: 0.05 });
  const unbar = clerk.wire.bar();
  clerk.wire.cut({ isUnnoticed: true });
  clerk.isPresent = false;
  await fleet.stop(at, 'SIGKILL');
  await fleet.start(at);
  await audit(stage);
  clerk.isPresent = true;
  unbar();
  await goHome(stage, at);
}

function outage({ begin, end }) {
  return async ({ clerks }) => {
    const setbacks = () => clerks.reduce((sum, clerk) => sum + clerk.setbacks, 0);
    const before = setbacks();
    const playOn = async (clerk) => {
      for (let made = 0; made < LONG_BURST && setbacks() === before; made++) await clerk.move();
    };
    const during = clerks.map(playOn);
    await clerks[0].move();
    await begin();
    const after = clerks.map((clerk) => clerk.send('note'));
    await eventually(() => expect(setbacks(), 'Setbacks in an outage').toBeGreaterThan(before));
    await end();
    await Promise.all([...during, ...after]);
    await recovery(clerks);
  };
}

/** By name. Those that take a second or more are `slow`. */
export function faultsFor({ outages }) {
  const database = Object.entries(outages).map(([how, one]) => [`database ${how}`, outage(one)]);
  return {
    quick: {
      'drop within a move': drop('sent'),
      'drop after a move': drop('taken'),
      'drop of an answer': drop('answered'),
      'drop that the server misses': drop(null, { isUnnoticed: true }),
      duplicates,
      'simultaneous moves': simultaneous,
    },
    slow: {
      'kill -9': stop('SIGKILL', 'answered'),
      'kill -9 as a player goes': absence,
      shutdown: stop('SIGTERM', 'taken'),
      ...Object.fromEntries(database),
    },
  };
}
