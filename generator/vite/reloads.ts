// Tells Vite of all the files of one generation at once. Its watcher would tell of them one by one,
// each under a new address, and a page that loaded meanwhile could get two copies of a class.

import { sep } from 'node:path';
import type { ViteDevServer } from 'vite';
import { statsOf } from '../neighbours.js';

export class Reloads {
  readonly #server: ViteDevServer;
  /** When each file was written, by Vite's name for it. One that was removed has no time. */
  readonly #told = new Map<string, number | undefined>();

  constructor(server: ViteDevServer) {
    this.#server = server;
  }

  tellOf(paths: readonly string[]): void {
    const files = paths.map((path) => path.replaceAll(sep, '/'));
    for (const file of files) this.#told.set(file, statsOf(file)?.mtimeMs);
    for (const { moduleGraph, hot } of Object.values(this.#server.environments)) {
      const used = files.filter((file) => moduleGraph.getModulesByFile(file));
      for (const file of used) moduleGraph.onFileChange(file);
      if (used.length > 0) hot.send({ type: 'full-reload' });
    }
  }

  /** False once something else has written the file, such as git. */
  hasToldOf(file: string): boolean {
    return this.#told.has(file) && this.#told.get(file) === statsOf(file)?.mtimeMs;
  }
}
