// What stands in the folder where a file was looked for.

import { readdirSync, statSync, type Stats } from 'node:fs';
import { basename, dirname } from 'node:path';
import { closest } from './english.js';

/** Undefined for any path that leads nowhere, even one that is too long, or runs through a file. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The name in the same folder that the missing `path` most likely misspells. */
export function similarFile(path: string): string | null {
  try {
    return closest(basename(path), readdirSync(dirname(path)));
  } catch {
    return null;
  }
}
