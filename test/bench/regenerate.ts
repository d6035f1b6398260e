// How long a one-class edit of a 100-class model takes to regenerate, against a cold run.

import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chainModel } from './chain-model.js';
import { median } from './median.js';

const CLASSES = 100;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
const TARGET = 0.2;
const ROOT = join(import.meta.dirname, '../..');

/** Each gives the middle class's extra members, which differ from round to round. */
const EDITS = {
  // Generated code names the lines of the model, so every class below is written again.
  'Add a line': (round) => Array.from({ length: round + 1 }, (_, n) => `  extra${n};\n`).join(''),
  'Change a line': (round) => `  extra${round};\n`,
};

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function textsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.ts'));
  return files.sort().map((path) => path + readFileSync(join(folder, path), 'utf8'));
}

mkdirSync(join(ROOT, '.scratch'), { recursive: true });
const folder = mkdtempSync(join(ROOT, '.scratch/bench-'));
try {
  // Compiled first, since starting tsx would count against the cold run.
  await build({
    entryPoints: { cli: 'cli/main.ts', commands: 'generator/commands.ts' },
    absWorkingDir: ROOT,
    outdir: folder,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  const { generate, Regenerator } = await import(pathToFileURL(join(folder, 'commands.js')).href);
  const models = [join(folder, 'chain.ump')];
  const [cold, uncached, kept] = ['cold', 'uncached', 'kept'].map((name) => join(folder, name));
  const command = [join(folder, 'cli.js'), 'generate', ...models, '--out', cold];

  const rows = {};
  for (const [name, edit] of Object.entries(EDITS)) {
    const regenerator = new Regenerator({ models, out: kept });
    const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, round) => {
      writeFileSync(models[0], chainModel(CLASSES, { [CLASSES / 2]: edit(round) }));
      for (const out of [cold, uncached]) rmSync(out, { recursive: true, force: true });
      const times = {
        edit: timed(() => regenerator.run()),
        uncached: timed(() => generate({ models, out: uncached })),
        cold: timed(() => execFileSync(process.execPath, command)),
      };
      if (textsIn(kept).join() !== textsIn(cold).join()) throw new Error('The outputs differ');
      return times;
    }).slice(WARM_UP_ROUNDS);
    const of = (kind) => median(rounds.map((times) => times[kind]));
    rows[name] = {
      'edit, ms': Math.round(of('edit')),
      'cold process, ms': Math.round(of('cold')),
      'edit / cold': Number((of('edit') / of('cold')).toFixed(3)),
      'uncached, ms': Math.round(of('uncached')),
      'edit / uncached': Number((of('edit') / of('uncached')).toFixed(3)),
    };
    if (of('edit') / of('cold') > TARGET) process.exitCode = 1;
  }
  console.table(rows);
  console.log(`Medians of ${ROUNDS} rounds. The target for edit / cold is ${TARGET} or less.`);
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
