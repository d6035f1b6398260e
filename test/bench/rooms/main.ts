// `npm run bench:rooms`: the room server under load. `docs/performance.md` has the method.

import { Command, InvalidArgumentError } from 'commander';
import { cpus, loadavg } from 'node:os';
import { figure, tablesOf } from '../speed/rows.js';
import { compare } from './compare.js';
import { soak } from './soak.js';
import { SERVERS } from './stage.js';

function count(text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

const known = Object.keys(SERVERS);
const command = new Command('npm run bench:rooms --')
  .argument('[SERVER...]', `${known.join(', ')}; all by default, or sqlite for a soak`)
  .option('--rooms <count>', 'each with two sockets', count, 1000)
  .option('--rounds <count>', 'of the comparison', count, 7)
  .option('--soak <seconds>', 'watch memory for that long, and fail if it grows', count)
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();
const { rooms, rounds, soak: seconds } = command.opts();
const names = command.args.length > 0 ? command.args : seconds ? ['sqlite'] : known;
for (const name of names) {
  if (!known.includes(name)) command.error(`There is no server ${name}. There is ${known}`);
  if (seconds && name === 'boardgame') command.error("A soak is only for Ruleloom's servers");
}

const [load] = loadavg();
const endings = [];
const onEnd = (ending) => endings.unshift(ending);
try {
  const servers = [];
  for (const name of names) {
    const hall = await SERVERS[name].open(onEnd);
    onEnd(() => hall.close());
    servers.push({ name, title: SERVERS[name].title, hall });
  }
  const rows = seconds ? [] : await compare(servers, { rooms, rounds });
  for (const server of seconds ? servers : []) {
    const soaked = await soak(server, { rooms, seconds });
    rows.push(...soaked.rows);
    if (!soaked.isFlat) process.exitCode = 1;
  }
  console.log(`\n${tablesOf(rows)}\n`);
  console.log(
    `${figure(rooms)} rooms and ${figure(rooms * 2)} sockets. Node ${process.version}, ` +
      `${cpus().length} × ${cpus()[0]?.model}, load ${load} before`,
  );
} catch (error) {
  // Stopping the servers loses connections, whose errors would take this one's place.
  console.error(error);
  process.exitCode = 1;
} finally {
  for (const ending of endings) await ending();
}
