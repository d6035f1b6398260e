// Each work, by the name that `npm run bench` takes. It gives rows of the tables.

import { frameRates } from '../frames.js';
import { generating } from './generating.js';
import { race } from './race.js';
import { beside, duration, figure, growing, LINEAR, megabytes } from './rows.js';

const OBJECTS = 100_000;
const SIZES = [10_000, 100_000, 1_000_000];

function contenders(work, subjects, size) {
  const entries = Object.entries(subjects).map(([name, subject]) => [
    name,
    { work, subject, size },
  ]);
  return Object.fromEntries(entries);
}

const LEAGUES = {
  Ruleloom: 'transactions/ruleloom#makeLeague',
  'mobx-keystone': 'transactions/keystone#makeLeague',
  'MobX-State-Tree': 'transactions/state-tree#makeLeague',
  'a bare journal': 'transactions/journal#makeLeague',
};

async function transactions() {
  const { Ruleloom, ...peers } = await race(
    'transactions',
    contenders('transactions/work#transactions', LEAGUES, { objects: OBJECTS }),
  );
  return Object.entries(peers).map(([peer, { ms }]) =>
    beside({
      work: 'A transaction among 100,000 objects',
      peer,
      ours: Ruleloom.ms,
      theirs: ms,
      target: peer === 'a bare journal' ? 0.5 : 10,
    }),
  );
}

async function creation() {
  const peer = 'mobx-keystone';
  const subjects = { Ruleloom: LEAGUES.Ruleloom, [peer]: LEAGUES[peer] };
  const { Ruleloom: ours, [peer]: theirs } = await race(
    'creation',
    contenders('transactions/work#creation', subjects, { objects: OBJECTS }),
    { warmUp: 1, rounds: 5 },
  );
  const work = 'Creating and linking 100,000 objects';
  return [
    beside({ work, peer, ours: ours.ms, theirs: theirs.ms, target: 5 }),
    beside({
      work: 'Their heap',
      peer,
      ours: ours.bytes,
      theirs: theirs.bytes,
      target: 4,
      unit: megabytes,
    }),
  ];
}

/** A work with one peer. `subjects` has ours, then theirs. */
function duel({ title, peer, target, work, subjects: [Ruleloom, theirs], size }) {
  return async () => {
    const times = await race(
      work.split('/')[0],
      contenders(work, { Ruleloom, [peer]: theirs }, size),
    );
    return [beside({ work: title, peer, ours: times.Ruleloom.ms, theirs: times[peer].ms, target })];
  };
}

async function perft() {
  const subjects = {
    Ruleloom: 'perft/ruleloom#countCheckers',
    'rapid-draughts': 'perft/rapid-draughts#countCheckers',
    'rapid-draughts, by its private API': 'perft/rapid-draughts#countFromInside',
  };
  const { Ruleloom, ...peers } = await race(
    'perft',
    contenders('perft/work#perft', subjects, { depth: 7 }),
  );
  return Object.entries(peers).map(([peer, { ms }]) =>
    beside({
      work: 'Checkers perft, depth 7',
      peer,
      ours: Ruleloom.ms,
      theirs: ms,
      target: peer === 'rapid-draughts' ? 0.1 : undefined,
    }),
  );
}

async function quoridor() {
  const { Ruleloom } = await race('quoridor', {
    Ruleloom: { work: 'perft/quoridor#quoridorOptions' },
  });
  const mean = Math.round(Ruleloom.result.reduce((a, b) => a + b) / Ruleloom.result.length);
  const work = `A move of Quoridor, then its \`options\`, ${mean} on average`;
  return [{ Work: work, Figure: duration(Ruleloom.ms) }];
}

async function frames() {
  return (await frameRates()).map(({ workers, framesPerSecond, stepsPerSecond }) => ({
    Work: `${figure(workers)} walking workers in Chromium`,
    Figure: `${figure(framesPerSecond)} frames and ${figure(stepsPerSecond)} steps a second`,
  }));
}

/** The milliseconds of a work at each size. */
async function costsOf(title, contenderAt, options) {
  const sized = Object.fromEntries(SIZES.map((objects) => [objects, contenderAt(objects)]));
  const times = await race(title, sized, { ...options, areAlike: false });
  return Object.fromEntries(SIZES.map((objects) => [objects, times[objects].ms]));
}

async function steps() {
  const rows = [];
  for (const [work, teams] of [
    ['A transaction, ten objects to an end', undefined],
    ['A transaction, all objects in two ends', 2],
  ]) {
    const costs = await costsOf(`steps ${teams ?? 'spread'}`, (objects) => ({
      work: 'transactions/work#transactions',
      subject: LEAGUES.Ruleloom,
      size: { objects, teams },
    }));
    rows.push(growing({ work, costs, limit: 4 }));
  }
  return rows;
}

function linear(name, work) {
  return async () => {
    const whole = await costsOf(
      name,
      (objects) => ({ work: `growth/work#${name}`, size: { objects } }),
      {
        warmUp: 1,
        rounds: 3,
      },
    );
    const costs = Object.fromEntries(SIZES.map((size) => [size, whole[size] / size]));
    return [growing({ work, costs, limit: LINEAR })];
  };
}

export const WORKS = {
  transactions,
  creation,
  events: duel({
    title: 'An event on a nested, guarded machine',
    peer: 'an XState actor',
    target: 5,
    work: 'events/work#events',
    subjects: ['events/ruleloom#makeOven', 'events/xstate#makeOven'],
  }),
  'tic-tac-toe': duel({
    title: 'A move of tic-tac-toe',
    peer: 'boardgame.io',
    target: 10,
    work: 'tic-tac-toe/work#moves',
    subjects: ['tic-tac-toe/ruleloom#makeGame', 'tic-tac-toe/boardgame#makeGame'],
  }),
  perft,
  workers: duel({
    title: 'A step of 1,000 walking workers',
    peer: '1,000 XState actors',
    target: 5,
    work: 'workers/work#walking',
    subjects: ['workers/ruleloom#makeField', 'workers/xstate#makeField'],
    size: { workers: 1000 },
  }),
  generating,
  steps,
  restoring: linear('restoring', 'Restoring, for each object'),
  deleting: linear('deleting', 'Deleting a chain, for each link'),
  quoridor,
  frames,
};
