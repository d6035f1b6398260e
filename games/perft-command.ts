// `npm run -s perft -- GAME DEPTH [FILE]`: prints one line of JSON for each position.
// It exits with 1 if a position was faulty, and with 2 on wrong usage.

import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { checkSize } from './file-text.js';
import { perfts, type Perft, type PerftResult } from './perft.js';

const USAGE = `Usage: npm run -s perft -- GAME DEPTH [FILE] [--mirrored]
  GAME        ${[...perfts.keys()].join(', ')}
  DEPTH       the number of moves to count, from 0
  FILE        a saved file: each of its records is a position, after its last move
  --mirrored  for a position of Quoridor in which White started on e9
Without FILE, each line of input is a position, as its moves from the start. An empty line is the start.`;

function print(result: PerftResult): void {
  if ('error' in result) process.exitCode = 1;
  console.log(JSON.stringify(result));
}

function countFile(perft: Perft, file: string, depth: number, mirrored: boolean): void {
  // npm runs a script at the project's root, and not where it was typed.
  const path = resolve(process.env['INIT_CWD'] ?? '.', file);
  let bytes: Uint8Array;
  try {
    checkSize(statSync(path).size);
    bytes = readFileSync(path);
  } catch (error) {
    return print({ error: `Cannot read ${file}: ${(error as Error).message}` });
  }
  for (const result of perft.ofFile(bytes, depth, { mirrored })) print(result);
}

const words = process.argv.slice(2);
const mirrored = words.includes('--mirrored');
const [game = '', depth = '', file, ...rest] = words.filter((word) => word !== '--mirrored');
const perft = perfts.get(game);
const isMisplaced = file === undefined ? mirrored : file.startsWith('--') || rest.length > 0;

if (words.includes('--help')) {
  console.log(USAGE);
} else if (!perft || !/^\d+$/.test(depth) || isMisplaced) {
  console.error(USAGE);
  process.exitCode = 2;
} else if (file !== undefined) {
  countFile(perft, file, Number(depth), mirrored);
} else {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    print(perft(line, Number(depth)));
  }
}
