// Loads each server in turn with the same games, and gives the rows of the tables.

import { isDeepStrictEqual } from 'node:util';
import { median } from '../median.js';
import { duration, figure } from '../speed/rows.js';

/** Each room plays this many before anything is measured. All servers must agree on the results. */
const CHECKED_MOVES = 20;
const ROUND_SECONDS = 3;
const PACE = 1000;
const TARGET = 2;

function summaryOf(rounds) {
  const latencies = Float64Array.from(rounds.flatMap((round) => round.latencies)).sort();
  const quantile = (share) => duration(latencies[Math.floor(latencies.length * share)]);
  const [rate, cpu] = ['rate', 'cpu'].map((key) => median(rounds.map((round) => round[key])));
  return { rate, cpu: duration(cpu), p50: quantile(0.5), p99: quantile(0.99) };
}

async function prepare({ title, hall }, rooms) {
  console.error(`Filling ${title}…`);
  const empty = await hall.gauge('memory');
  await hall.fill(rooms);
  const results = await hall.play(CHECKED_MOVES);
  const full = await hall.gauge('memory');
  const perRoom = (key) => `${figure((full[key] - empty[key]) / rooms / 1000)} kB`;
  return { results, heap: perRoom('heap'), resident: perRoom('resident'), full: [], paced: [] };
}

/** The rounds are interleaved, so that a slow moment of the machine falls on all. */
export async function compare(servers, { rooms, rounds }) {
  const runs = [];
  for (const server of servers) {
    const run = { ...server, ...(await prepare(server, rooms)) };
    runs.push(run);
    if (isDeepStrictEqual(run.results, runs[0].results)) continue;
    throw new Error(`${run.title} and ${runs[0].title} reached different results`);
  }
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}…`);
    for (const { hall, full, paced } of runs) {
      full.push(await hall.saturate(ROUND_SECONDS));
      paced.push(await hall.pace(ROUND_SECONDS, PACE));
    }
  }

  const peer = runs.find(({ name }) => name === 'boardgame');
  const ratioOf = (run) => {
    if (!peer || run === peer) return '';
    const ratio = summaryOf(run.full).rate / summaryOf(peer.full).rate;
    return `${figure(ratio)}×, ${ratio >= TARGET ? 'met' : '**missed**'}`;
  };
  return runs.flatMap((run) => {
    const [full, paced] = [run.full, run.paced].map(summaryOf);
    return [
      {
        'At full load': run.title,
        'Moves a second': figure(full.rate),
        [`Ratio, for a target of ${TARGET}×`]: ratioOf(run),
        'CPU for a move': full.cpu,
        p50: full.p50,
        p99: full.p99,
      },
      {
        [`At ${figure(PACE)} moves a second`]: run.title,
        'CPU for a move': paced.cpu,
        p50: paced.p50,
        p99: paced.p99,
      },
      { 'For each room, with its two sockets': run.title, Heap: run.heap, Resident: run.resident },
    ];
  });
}
