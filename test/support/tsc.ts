// Runs a TypeScript compiler as a user would, under `strict`.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const PROJECT_COMPILER = join(import.meta.dirname, '../../node_modules/.bin/tsc');

const STRICT = {
  strict: true,
  target: 'ES2023',
  module: 'NodeNext',
  customConditions: ['ruleloom-source'],
  types: ['node'],
  skipLibCheck: true,
  noEmit: true,
};

/**
 * Writes a `tsconfig.json` into the folder, for `files` or else for all that is there. Gives each
 * complaint as it was printed, with paths from the folder.
 */
export function complaintsIn(folder, { files, options, compiler = PROJECT_COMPILER }): string[] {
  const compilerOptions = { ...STRICT, ...options };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const { status, stdout, stderr, error } = spawnSync(compiler, ['-p', '.', '--pretty', 'false'], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  const complaints = stdout.match(/^.*error TS\d+.*(\n .+)*/gm) ?? [];
  if (status === 0 || complaints.length > 0) return complaints;
  throw new Error(`The compiler failed. ${stdout}${stderr}`);
}
