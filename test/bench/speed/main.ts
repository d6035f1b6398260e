// `npm run bench -- [WORK…]`: Ruleloom beside its peers. `docs/performance.md` has the method.

import { cpus, loadavg } from 'node:os';
import { tablesOf } from './rows.js';
import { setStage } from './stage.js';
import { WORKS } from './works.js';

const known = Object.keys(WORKS);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
if (names.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run bench -- [WORK…]\n  WORK  ${known.join(', ')}; all by default`);
  process.exit(names.includes('--help') ? 0 : 2);
}

const [load] = loadavg();
setStage();
const rows = [];
for (const name of names) {
  console.error(`Measuring ${name}…`);
  rows.push(...(await WORKS[name]()));
}
console.log(`\n${tablesOf(rows)}\n`);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${load} before`);
