// Puts the counter that the generator gives a model's loops into the files that the model imports.

import type { Loader, Plugin } from 'esbuild';
import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { withLapsCounted } from '../../generator/code/laps.js';
import type { Compilation } from '../../generator/compile.js';

/** It is imported for the whole bundle, since an import would change what a CommonJS file is. */
const LAP = '$ruleloomLap';

export function lapImport(): string {
  return `import { lap as ${LAP} } from ${JSON.stringify(import.meta.resolve('ruleloom/runtime'))};`;
}

/** Packages are left as they are. */
export function countLaps({ folder, model }: Compilation): Plugin {
  const generated = realpathSync(folder) + sep;
  const home = realpathSync(model.folder);
  return {
    name: 'count-laps',
    setup(bundler) {
      bundler.onLoad({ filter: /\.[cm]?[jt]s$/, namespace: 'file' }, async ({ path }) => {
        const name = relative(home, path).replaceAll(sep, '/');
        if (path.startsWith(generated) || name.split('/').includes('node_modules')) return null;
        const callAt = (line: number): string => `${LAP}(${JSON.stringify(`${name}:${line}`)})`;
        const contents = withLapsCounted(path, await readFile(path, 'utf8'), callAt);
        return { contents, loader: path.slice(-2) as Loader };
      });
    },
  };
}
