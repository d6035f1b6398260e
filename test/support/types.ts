// Type-checks programs with the project's own `tsc`.

import { resolve } from 'node:path';
import { folderWith } from './models.js';
import { complaintsIn } from './tsc.js';

/** The errors in these files and in all that they import, each as `{ file, line, message }`. */
export function typeErrorsIn(files) {
  const folder = folderWith();
  return complaintsIn(folder, { files }).map((complaint) => {
    const [, file, line, message] = /^(.+)\((\d+),\d+\): error TS\d+: ([^]+)/.exec(complaint) ?? [];
    if (!file) throw new Error(complaint);
    return { file: resolve(folder, file), line: Number(line), message };
  });
}
