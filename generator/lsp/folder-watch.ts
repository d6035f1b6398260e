// Tells of changes directly within a set of folders, which itself changes with the open models.

import { watch, type FSWatcher } from 'node:fs';
import { join } from 'node:path';

export class FolderWatch {
  readonly #onChange: (path: string) => void;
  #watchers: FSWatcher[] = [];

  constructor(onChange: (path: string) => void) {
    this.#onChange = onChange;
  }

  /** Each is watched anew, since a folder that was removed and made again is another. */
  follow(folders: readonly string[]): void {
    const earlier = this.#watchers;
    this.#watchers = [...new Set(folders)].flatMap((folder) => {
      try {
        const watcher = watch(folder, (_event, name) => this.#onChange(join(folder, name ?? '')));
        return watcher.on('error', () => watcher.close());
      } catch {
        // A file may have been looked for in a folder that does not exist.
        return [];
      }
    });
    for (const watcher of earlier) watcher.close();
  }
}
