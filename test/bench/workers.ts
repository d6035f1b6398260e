// The workers' heap over an hour's play, and their frame rates, with the inspector and without.

import { cpus } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { longPlay } from '../workers/hour.js';
import { frameRates } from './frames.js';

const MINUTES = [20, 40, 60];

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function megabytes() {
  collect();
  return process.memoryUsage().heapUsed / 1e6;
}

async function heapOverAnHour(inspected) {
  const empty = megabytes();
  const { until } = longPlay({ inspected });
  const sizes = [];
  for (const minutes of MINUTES) {
    await until(minutes);
    sizes.push(megabytes() - empty);
  }
  return sizes;
}

const row = (name, figures) =>
  console.log(`| ${name} | ${figures.map((one) => one.toFixed(1)).join(' | ')} |`);
const nameOf = (inspected) => (inspected ? 'Inspector open' : 'Inspector closed');

console.log(`${cpus()[0].model}, Node ${process.version}`);
console.log(`Megabytes of heap after ${MINUTES.join(', ')} minutes:`);
for (const inspected of [false, true]) row(nameOf(inspected), await heapOverAnHour(inspected));
console.log('Frames and steps a second:');
for (const inspected of [false, true]) {
  for (const { workers, framesPerSecond, stepsPerSecond } of await frameRates({ inspected })) {
    row(`${nameOf(inspected)}, ${workers} workers`, [framesPerSecond, stepsPerSecond]);
  }
}
