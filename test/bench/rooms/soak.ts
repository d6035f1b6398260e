// Keeps a server at full load while its rooms end and new ones are made, and watches its memory.

import { median } from '../median.js';
import { duration, figure, megabytes } from '../speed/rows.js';

const SAMPLES = 10;
/** Rooms live for different numbers of games, so that they do not all end at once. */
const MOST_GAMES = 20;
/** Such a room stays in the database, and must leave memory by itself. The model deletes the rest. */
const DESERTED_ONE_IN = 5;
/** How much the last three samples may be above the three that follow the first two. */
const LIMITS = { heap: 1.05, resident: 1.1 };

/** Gives the rows of the table, and whether memory stayed flat. */
export async function soak({ title, hall }, { rooms, seconds }) {
  await hall.fill(rooms);
  const counts = { moves: 0, ended: 0 };
  /** How long each new room took to make and to seat, since the last sample. */
  const seatings = [];
  const lifetimes = hall.tables.map((_, at) => at % MOST_GAMES);

  async function playUntil(end, at) {
    while (performance.now() < end) {
      const table = hall.tables[at];
      if (table.results.length < lifetimes[at] || !table.board.isOver) {
        await table.move();
        counts.moves++;
        continue;
      }
      if (counts.ended++ % DESERTED_ONE_IN === 0) table.desert();
      else await table.demolish();
      const start = performance.now();
      hall.tables[at] = await hall.lay();
      seatings.push(performance.now() - start);
      lifetimes[at] = (lifetimes[at] + 7) % MOST_GAMES;
    }
  }

  const samples = [];
  for (let count = 1; count <= SAMPLES; count++) {
    const end = performance.now() + (seconds * 1000) / SAMPLES;
    // Each sample finds every table full, and no move under way.
    await Promise.all(hall.tables.map((_, at) => playUntil(end, at)));
    const time = (seconds * count) / SAMPLES;
    const seating = seatings.length > 0 ? duration(median(seatings.splice(0))) : '';
    samples.push({ time, seating, ...(await hall.gauge('memory')), ...counts });
    console.error(`${title}, ${time} s: ${megabytes(samples.at(-1).heap)} of heap`);
  }

  const sum = (some, key) => some.reduce((total, sample) => total + sample[key], 0);
  const growthOf = (key) => sum(samples.slice(-3), key) / sum(samples.slice(2, 5), key);
  const isFlat = (key) => growthOf(key) <= LIMITS[key];
  const verdict = (key) =>
    `${figure(growthOf(key))}×, for a limit of ${LIMITS[key]}×: ${isFlat(key) ? 'met' : '**missed**'}`;
  const row = (when, moves, ended, seating, heap, resident) => ({
    [title]: when,
    Moves: moves,
    'Rooms ended': ended,
    'To seat a new room': seating,
    Heap: heap,
    Resident: resident,
  });
  const rows = samples.map(({ time, moves, ended, seating, heap, resident }) =>
    row(
      `${figure(time)} s`,
      figure(moves),
      figure(ended),
      seating,
      megabytes(heap),
      megabytes(resident),
    ),
  );
  return {
    rows: [...rows, row('Growth', '', '', '', verdict('heap'), verdict('resident'))],
    isFlat: isFlat('heap') && isFlat('resident'),
  };
}
