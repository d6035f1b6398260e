// Keeps a server at full load while its rooms end and new ones are made, and watches its memory.

import { setTimeout as sleep } from 'node:timers/promises';
import { figure, megabytes } from '../speed/rows.js';

const SAMPLES = 10;
/** Rooms live for different numbers of games, so that they do not all end at once. */
const MOST_GAMES = 20;
/** How much the last three samples may be above the three that follow the first two. */
const LIMITS = { heap: 1.05, resident: 1.1 };

/** Gives the rows of the table, and whether memory stayed flat. */
export async function soak({ title, hall }, { rooms, seconds }) {
  await hall.fill(rooms);
  const counts = { moves: 0, ended: 0 };
  let isRunning = true;

  async function keepPlaying(at) {
    for (let games = at % MOST_GAMES; isRunning; counts.moves++) {
      const table = hall.tables[at];
      if (table.results.length < games || !table.board.isOver) {
        await table.move();
        continue;
      }
      await table.demolish();
      hall.tables[at] = await hall.lay();
      counts.ended++;
      games = (games + 7) % MOST_GAMES;
    }
  }

  const playing = Promise.all(hall.tables.map((_, at) => keepPlaying(at)));
  const samples = [];
  for (let count = 1; count <= SAMPLES; count++) {
    await Promise.race([sleep((seconds * 1000) / SAMPLES), playing]);
    const sample = {
      time: (seconds * count) / SAMPLES,
      ...(await hall.gauge('memory')),
      ...counts,
    };
    samples.push(sample);
    console.error(`${title}, ${sample.time} s: ${megabytes(sample.heap)} of heap`);
  }
  isRunning = false;
  await playing;

  const sum = (some, key) => some.reduce((total, sample) => total + sample[key], 0);
  const growthOf = (key) => sum(samples.slice(-3), key) / sum(samples.slice(2, 5), key);
  const isFlat = (key) => growthOf(key) <= LIMITS[key];
  const verdict = (key) =>
    `${figure(growthOf(key))}×, for a limit of ${LIMITS[key]}×: ${isFlat(key) ? 'met' : '**missed**'}`;
  const row = (when, moves, ended, heap, resident) => ({
    [title]: when,
    Moves: moves,
    'Rooms ended': ended,
    Heap: heap,
    Resident: resident,
  });
  const rows = samples.map(({ time, moves, ended, heap, resident }) =>
    row(`${figure(time)} s`, figure(moves), figure(ended), megabytes(heap), megabytes(resident)),
  );
  return {
    rows: [...rows, row('Growth', '', '', verdict('heap'), verdict('resident'))],
    isFlat: isFlat('heap') && isFlat('resident'),
  };
}
