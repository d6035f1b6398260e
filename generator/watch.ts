// Runs the generator again whenever a model's files change.

import { watch } from 'chokidar';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { CheckOptions, GenerateResult } from './commands.js';

/** Editors save in several writes, and often several files at once. */
const QUIET_MILLISECONDS = 60;

/** Calls `run` now and after each change, for as long as the process lives. */
export async function watchModels(
  { models = [], lib = [] }: CheckOptions,
  run: () => readonly GenerateResult[],
): Promise<void> {
  const roots = [...(models.length > 0 ? models : ['models']), ...lib].map((path) => resolve(path));
  const isFolder = (path: string): boolean =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  // Whole folders are watched, since a file that is used may not exist yet.
  const options = {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (path: string, stats?: { isFile(): boolean }) =>
      ['node_modules', '.git'].includes(basename(path)) ||
      (!!stats?.isFile() && !/\.ump$/i.test(path)),
  };
  const watchers = roots.map((root) =>
    isFolder(root) ? watch(root, options) : watch(dirname(root), { ...options, depth: 1 }),
  );
  await Promise.all(watchers.map((watcher) => once(watcher, 'ready')));

  let pending: NodeJS.Timeout | undefined;
  const runNow = (): void => void watchers[0]!.add(run().flatMap(({ sources }) => sources));
  for (const watcher of watchers) {
    watcher.on('all', (_event, path) => {
      if (!/\.ump$/i.test(path)) return;
      clearTimeout(pending);
      pending = setTimeout(runNow, QUIET_MILLISECONDS);
    });
  }
  runNow();
}
