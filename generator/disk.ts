// Where a model's files are read from: the disk, with an editor's unsaved texts in front of it.

import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { statsOf } from './neighbours.js';

/** One name for a file, whatever links lead to it, and whether or not it has been written yet. */
export function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

export class Disk {
  readonly #unsaved: ReadonlyMap<string, string>;

  /** The texts are by real path. */
  constructor(unsaved: ReadonlyMap<string, string> = new Map()) {
    this.#unsaved = unsaved;
  }

  /** As it would be with these texts too. */
  with(texts: Iterable<readonly [path: string, text: string]>): Disk {
    const added = [...texts].map(([path, text]) => [realPathOf(path), text] as const);
    return new Disk(new Map([...this.#unsaved, ...added]));
  }

  unsavedText(path: string): string | undefined {
    return this.#unsaved.size === 0 ? undefined : this.#unsaved.get(realPathOf(path));
  }

  has(path: string): boolean {
    return existsSync(path) || this.unsavedText(path) !== undefined;
  }

  isFile(path: string): boolean {
    return statsOf(path)?.isFile() ?? this.unsavedText(path) !== undefined;
  }

  /** Like `sizeOf` and `read`, it throws if there is no such file. */
  realPath(path: string): string {
    return this.unsavedText(path) === undefined ? realpathSync(path) : realPathOf(path);
  }

  sizeOf(path: string): number {
    return this.unsavedText(path)?.length ?? statSync(path).size;
  }

  read(path: string): Uint8Array {
    const text = this.unsavedText(path);
    return text === undefined ? readFileSync(path) : Buffer.from(text);
  }

  /** The files within a folder that exist only in the editor. */
  unwrittenIn(folder: string): string[] {
    const unwritten = [...this.#unsaved.keys()].filter((path) => !existsSync(path));
    const start = unwritten.length > 0 ? realPathOf(folder) + sep : '';
    return unwritten
      .filter((path) => path.startsWith(start))
      .map((path) => join(folder, path.slice(start.length)));
  }
}
