// `npm run -s perft -- GAME DEPTH`: reads one position a line, and prints one line of JSON for each.
// It exits with 1 if a position was faulty, and with 2 on wrong usage.

import { createInterface } from 'node:readline';
import { perfts } from './perft.js';

const USAGE = `Usage: npm run -s perft -- GAME DEPTH < positions
  GAME   ${[...perfts.keys()].join(', ')}
  DEPTH  the number of moves to count, from 0
Each line of input is a position, as its moves from the start. An empty line is the start.`;

const [game = '', depth = '', ...rest] = process.argv.slice(2);
const perft = perfts.get(game);

if (game === '--help') {
  console.log(USAGE);
} else if (!perft || !/^\d+$/.test(depth) || rest.length > 0) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const result = perft(line, Number(depth));
    if ('error' in result) process.exitCode = 1;
    console.log(JSON.stringify(result));
  }
}
