// A port whose messages are handed in by its owner, such as one of several on the same socket.

import type { Port } from '../../../runtime/probe/port.js';

export class Channel implements Port {
  readonly send: (message: unknown) => void;
  readonly #listeners = new Set<(message: unknown) => void>();

  constructor(send: (message: unknown) => void) {
    this.send = send;
  }

  listen(listener: (message: unknown) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  receive(message: unknown): void {
    for (const listener of [...this.#listeners]) listener(message);
  }
}
