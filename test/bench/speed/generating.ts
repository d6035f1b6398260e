// `ruleloom generate` as a whole process, from the built package, beside Umple generating Java.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chainModel } from '../chain-model.js';
import { median } from '../median.js';
import { beside, growing, LINEAR } from './rows.js';
import { FOLDER, ROOT } from './stage.js';

const ROUNDS = 5;
const TARGETS = { 100: 2, 1000: 5 };
const GROWTH = [100, 1000, 4000];

/** Milliseconds that Umple 1.37.0 took for these models on two shared cores. */
const RECORDED = { 100: 3100, 1000: 18_600 };

const PACKAGE = join(FOLDER, 'package');
const OUT = join(FOLDER, 'out');

const ruleloom = {
  command: (model) => [
    process.execPath,
    join(PACKAGE, 'dist/cli/main.js'),
    'generate',
    model,
    '--out',
    OUT,
  ],
  extension: '.ts',
};

function umple(jar) {
  return {
    command: (model) => ['java', '-jar', jar, '-g', 'Java', '--path', OUT, model],
    extension: '.java',
  };
}

/** One run into an empty folder, which must then hold a file for each class. */
function timeOf({ command, extension }, classes) {
  const model = join(FOLDER, `chain${classes}.ump`);
  writeFileSync(model, chainModel(classes));
  rmSync(OUT, { recursive: true, force: true });
  const [program, ...args] = command(model);
  const start = performance.now();
  execFileSync(program, args);
  const ms = performance.now() - start;
  const files = readdirSync(OUT, { recursive: true }).filter((path) => path.endsWith(extension));
  const found = new Set(files.flatMap((path) => /\bc\d+(?=\.)/i.exec(path) ?? [])).size;
  if (found !== classes) throw new Error(`${program} wrote ${found} classes of ${classes}`);
  return ms;
}

/** Each tool's median, after one round to warm the disk's cache. */
function mediansOf(tools, classes) {
  const rounds = Array.from({ length: ROUNDS + 1 }, () =>
    tools.map((tool) => timeOf(tool, classes)),
  );
  return tools.map((_, index) => median(rounds.slice(1).map((times) => times[index])));
}

export function generating() {
  mkdirSync(PACKAGE, { recursive: true });
  copyFileSync(join(ROOT, 'package.json'), join(PACKAGE, 'package.json'));
  execFileSync(process.execPath, [join(ROOT, 'scripts/build.js'), PACKAGE]);

  const jar = process.env['UMPLE_JAR'];
  const rows = [];
  const costs = {};
  for (const classes of GROWTH) {
    const target = TARGETS[classes];
    const tools = jar && target ? [ruleloom, umple(jar)] : [ruleloom];
    const [ours, theirs = RECORDED[classes]] = mediansOf(tools, classes);
    costs[classes] = ours / classes;
    if (!target) continue;
    const work = `Generating ${classes.toLocaleString('en')} classes`;
    rows.push(beside({ work, peer: jar ? 'Umple' : 'Umple, as recorded', ours, theirs, target }));
  }
  // The smallest is mostly the process starting, which would hide any growth.
  delete costs[GROWTH[0]];
  return [...rows, growing({ work: 'Generating, for each class', costs, limit: LINEAR })];
}
