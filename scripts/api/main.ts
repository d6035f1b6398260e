// Compares the reports in api/ with each entry's declarations. With --update, it rewrites them.

import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { condensed } from './condense.js';
import { extractIn, root, type Report } from './extract.js';

const folder = join(root, 'api');

function strays(reports: readonly Report[]): string[] {
  return fs
    .readdirSync(folder)
    .filter((name) => name.endsWith('.api.md') && !reports.some((one) => one.fileName === name));
}

function write(reports: readonly Report[]): void {
  for (const name of strays(reports)) fs.rmSync(join(folder, name));
  for (const { fileName, text } of reports) fs.writeFileSync(join(folder, fileName), text);
}

/** Prints each fault, and a changed report as a diff. */
function areCurrent(reports: readonly Report[]): boolean {
  const faults = strays(reports).map((name) => `api/${name} is the report of no entry.`);
  for (const { fileName, text } of reports) {
    const path = join(folder, fileName);
    if (fs.existsSync(path) && fs.readFileSync(path, 'utf8') === text) continue;
    const diff = ['--no-pager', 'diff', '--no-index', '--', path, '-'];
    console.error(spawnSync('git', diff, { input: text, encoding: 'utf8' }).stdout);
    faults.push(`api/${fileName} is outdated.`);
  }
  if (faults.length === 0) return true;
  console.error(faults.join('\n'));
  console.error('If you meant to change the public API, run: npm run update:api');
  return false;
}

const { update } = parseArgs({ options: { update: { type: 'boolean', default: false } } }).values;
// Inside the project, so that the declarations find `xstate`, `zod` and `lit`.
for (const one of [folder, join(root, '.scratch')]) fs.mkdirSync(one, { recursive: true });
const stage = fs.mkdtempSync(join(root, '.scratch/api-'));
try {
  const extracted = extractIn(stage);
  const reports = extracted && condensed(extracted);
  if (reports && update) write(reports);
  if (reports && areCurrent(reports)) console.log('api/ is up to date.');
  else process.exitCode = 1;
} finally {
  fs.rmSync(stage, { recursive: true, force: true });
}
