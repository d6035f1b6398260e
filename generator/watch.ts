// Runs the generator again whenever a model's files change.
//
// The files' stamps decide whether anything changed. The system's notices only say when to look,
// since they go missing for a folder that is made anew, on a shared drive, and in a burst of saves.

import { watch, type FSWatcher } from 'chokidar';
import { statSync, type Stats } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { CheckOptions } from './commands.js';
import { MODELS } from './defaults.js';
import { modelFilesIn } from './load.js';

/** Editors save in several writes, and often several files at once. */
const QUIET_MILLISECONDS = 30;
const POLL_MILLISECONDS = 500;

/** By path. A path with no file has none. */
type Stamps = ReadonlyMap<string, string>;

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function filesOf(root: string): string[] {
  try {
    return statsOf(root)?.isDirectory() ? modelFilesIn(root) : [root];
  } catch {
    return [];
  }
}

function stampsOf(paths: Iterable<string>): Stamps {
  const stamps = new Map<string, string>();
  for (const path of paths) {
    const stats = statsOf(path);
    if (stats?.isFile()) stamps.set(path, `${stats.ino} ${stats.ctimeMs} ${stats.size}`);
  }
  return stamps;
}

function differences(a: Stamps, b: Stamps): Set<string> {
  return new Set([...a.keys(), ...b.keys()].filter((path) => a.get(path) !== b.get(path)));
}

/** Takes the files that changed, and gives the paths on which its result depends. */
export type Run = (changed: ReadonlySet<string>) => readonly string[] | Promise<readonly string[]>;

export class ModelWatcher {
  readonly #roots: readonly string[];
  readonly #run: Run;
  readonly #notices = new Map<string, FSWatcher>();
  #inputs: ReadonlySet<string> = new Set();
  /** As the last run found them, and as they were at the last look. */
  #built: Stamps = new Map();
  #seen: Stamps = new Map();
  #timer: NodeJS.Timeout | undefined;
  #isRunning = false;
  #isClosed = false;

  constructor({ models = [] }: CheckOptions, run: Run) {
    this.#roots = (models.length > 0 ? models : [MODELS]).map((path) => resolve(path));
    this.#run = run;
  }

  /** Runs now, and after each change until it is closed. Runs never overlap. */
  start(): Promise<void> {
    return this.#runWith(this.#stamps());
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await Promise.all([...this.#notices.values()].map((notices) => notices.close()));
  }

  #stamps(): Stamps {
    return stampsOf(new Set([...this.#roots.flatMap(filesOf), ...this.#inputs]));
  }

  #lookIn(milliseconds: number): void {
    if (this.#isRunning || this.#isClosed) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#look(), milliseconds);
  }

  #look(): void {
    const stamps = this.#stamps();
    const isQuiet = differences(stamps, this.#seen).size === 0;
    this.#seen = stamps;
    if (differences(stamps, this.#built).size === 0) this.#lookIn(POLL_MILLISECONDS);
    else if (isQuiet) void this.#runWith(stamps);
    else this.#lookIn(QUIET_MILLISECONDS);
  }

  async #runWith(stamps: Stamps): Promise<void> {
    const started = Date.now();
    const known = this.#inputs;
    this.#isRunning = true;
    try {
      this.#inputs = new Set(await this.#run(differences(stamps, this.#built)));
    } finally {
      this.#isRunning = false;
    }
    const built = new Map<string, string>();
    const now = this.#stamps();
    for (const [path, stamp] of stamps)
      if (this.#inputs.has(path) || now.has(path)) built.set(path, stamp);
    // A file that this run was the first to read counts as read, unless it has changed meanwhile.
    for (const path of this.#inputs) {
      const stamp = now.get(path);
      const isNew = stamp !== undefined && !known.has(path) && !stamps.has(path);
      if (isNew && (statsOf(path)?.ctimeMs ?? Infinity) < started) built.set(path, stamp);
    }
    this.#built = built;
    if (!this.#isClosed) this.#listenTo(new Set([...now.keys()].map((path) => dirname(path))));
    this.#lookIn(0);
  }

  #listenTo(folders: ReadonlySet<string>): void {
    for (const [folder, notices] of this.#notices) {
      if (folders.has(folder)) continue;
      this.#notices.delete(folder);
      void notices.close();
    }
    for (const folder of folders) {
      if (this.#notices.has(folder)) continue;
      const notices = watch(folder, { depth: 0, ignored: (path) => resolve(path) !== folder });
      // Where the system has no more watches to give, looking from time to time still works.
      notices.on('raw', () => this.#lookIn(0)).on('error', () => undefined);
      this.#notices.set(folder, notices);
    }
  }
}
