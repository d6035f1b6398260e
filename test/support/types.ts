// Type-checks programs as a user's compiler would, with the project's own `tsc`.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { folderWith } from './models.js';

const TSC = join(import.meta.dirname, '../../node_modules/typescript/bin/tsc');

const compilerOptions = {
  strict: true,
  target: 'ES2023',
  module: 'NodeNext',
  customConditions: ['ruleloom-source'],
  types: ['node'],
  skipLibCheck: true,
  noEmit: true,
};

/** The errors in these files and in all that they import, each as `{ file, line, message }`. */
export function typeErrorsIn(files) {
  const cwd = folderWith();
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const { status, stdout, stderr } = spawnSync(process.execPath, [TSC, '--pretty', 'false'], {
    cwd,
    encoding: 'utf8',
  });
  const errors = [...stdout.matchAll(/^(.+)\((\d+),\d+\): error TS\d+: (.+(?:\n .+)*)/gm)];
  if (status !== 0 && errors.length === 0) throw new Error(stdout + stderr);
  return errors.map(([, file, line, message]) => ({
    file: resolve(cwd, file),
    line: Number(line),
    message,
  }));
}
