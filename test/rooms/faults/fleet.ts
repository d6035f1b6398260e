// The server processes that share one database.

import { forkServer } from '../../support/bundle.js';

export class Fleet {
  /** All that they have reported, to explain a failure. */
  troubles = [];
  #program;
  #database;
  /** Null for one that is down. */
  #servers;
  #ports;
  #waiting = [];

  constructor(program, database, size) {
    this.#program = program;
    this.#database = database;
    this.#servers = Array(size).fill(null);
    this.#ports = Array(size).fill(null);
  }

  get size() {
    return this.#servers.length;
  }

  async start(at) {
    const server = forkServer(this.#program, { database: this.#database });
    this.#servers[at] = server;
    server.child.on('message', ({ trouble }) => trouble && this.troubles.push(`${at}: ${trouble}`));
    this.#ports[at] = await server.listening;
    for (const wake of this.#waiting.splice(0)) wake();
  }

  async stop(at, signal) {
    const server = this.#servers[at];
    this.#servers[at] = this.#ports[at] = null;
    await server?.kill(signal);
  }

  /** That of the process `at` if it is up, or else of another, as soon as there is one. */
  async port(at) {
    for (;;) {
      const port = this.#ports[at] ?? this.#ports.find(Boolean);
      if (port) return port;
      await new Promise((wake) => this.#waiting.push(wake));
    }
  }

  /** Whether one has ended that nobody stopped. */
  get hasCrashed() {
    return this.#servers.some(
      (one) => one && (one.child.exitCode ?? one.child.signalCode) !== null,
    );
  }

  close() {
    return Promise.all(this.#servers.map((_, at) => this.stop(at, 'SIGKILL')));
  }
}
