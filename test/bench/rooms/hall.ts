// One server's process with its tables, and the ways of loading it.

import { setTimeout as sleep } from 'node:timers/promises';
import { forkServer, messageFrom } from '../../support/bundle.js';
import { seeded } from '../speed/chance.js';
import { Table } from './table.js';

/** How many rooms are being made at once. A server's queue of connections is not endless. */
const LAYERS = 50;

export class Hall {
  tables = [];
  #server;
  #makeRoom;
  #laid = 0;

  /** With `BENCH_PROFILE` set to a folder, the server leaves a CPU profile there. */
  constructor({ program, database, makeRoom }) {
    const folder = process.env['BENCH_PROFILE'];
    const profiling = folder ? ['--cpu-prof', `--cpu-prof-dir=${folder}`] : [];
    this.#server = forkServer(program, { database }, ['--expose-gc', ...profiling]);
    this.#makeRoom = makeRoom;
  }

  /** `cpu` or `memory`, as `gauge.ts` tells them. */
  async gauge(question) {
    const { child, listening } = this.#server;
    await listening;
    child.send(question);
    return messageFrom(child);
  }

  /** Each table has chance of its own, so its games do not depend on the order of the answers. */
  async lay() {
    const draw = seeded(++this.#laid);
    return Table.lay(await this.#makeRoom(await this.#server.listening), draw);
  }

  async fill(rooms) {
    let next = 0;
    const layer = async () => {
      for (let at = next++; at < rooms; at = next++) this.tables[at] = await this.lay();
    };
    await Promise.all(Array.from({ length: LAYERS }, layer));
  }

  /** Gives what each table has come to after that many moves. */
  play(moves) {
    return Promise.all(
      this.tables.map(async (table) => {
        for (let count = 0; count < moves; count++) await table.move();
        return [table.results, table.board];
      }),
    );
  }

  /** Every table makes its next move as soon as its last one counts. */
  saturate(seconds) {
    const end = performance.now() + seconds * 1000;
    const keepMoving = async (table, move) => {
      while (performance.now() < end) await move(table, performance.now());
    };
    return this.#measure((move) => Promise.all(this.tables.map((one) => keepMoving(one, move))));
  }

  /** The tables take turns. A move is timed from when it was due, even if its table was still busy. */
  pace(seconds, perSecond) {
    return this.#measure(async (move) => {
      const start = performance.now();
      const lastMoves = this.tables.map(() => Promise.resolve());
      for (let count = 0; count < seconds * perSecond; count++) {
        const due = start + (count * 1000) / perSecond;
        while (performance.now() < due) await sleep(1);
        const at = count % this.tables.length;
        lastMoves[at] = lastMoves[at].then(() => move(this.tables[at], due));
      }
      await Promise.all(lastMoves);
    });
  }

  async close() {
    for (const table of this.tables) table.abandon();
    const { child, exited } = this.#server;
    if (child.connected) child.disconnect();
    await exited;
  }

  async #measure(load) {
    const latencies = [];
    const before = await this.gauge('cpu');
    const start = performance.now();
    await load(async (table, since) => {
      await table.move();
      latencies.push(performance.now() - since);
    });
    const ms = performance.now() - start;
    const cpu = (await this.gauge('cpu')).ms - before.ms;
    return { rate: (latencies.length / ms) * 1000, cpu: cpu / latencies.length, latencies };
  }
}
