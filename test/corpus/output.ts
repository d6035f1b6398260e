// Type-checks and loads the code of many models at once. Each is in a folder of its own in `out`.

import { build } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Compilation } from '../../generator/compile.js';
import { complaintsIn } from '../support/tsc.js';

export function writeFiles({ folder, files }: Compilation): void {
  for (const path of new Set(files!.map(({ path }) => dirname(path))))
    mkdirSync(join(folder, path), { recursive: true });
  for (const { path, text } of files!) writeFileSync(join(folder, path), text);
}

/** The compiler's complaints, each of which starts with the path of a file within `out`. */
export function typeErrorsIn(out: string, compiler: string): string[] {
  const options = {
    noImplicitOverride: true,
    verbatimModuleSyntax: true,
    erasableSyntaxOnly: true,
  };
  return complaintsIn(out, { options, compiler });
}

/** What went wrong with each that did not load, or could not make a world. */
export async function loadingFaults(
  out: string,
  folders: readonly string[],
): Promise<Map<string, string>> {
  const loaders = folders.map(
    (folder) => `() => import(${JSON.stringify(join(folder, 'index.ts'))})`,
  );
  const outfile = join(out, 'all.mjs');
  await build({
    stdin: { contents: `export default [${loaders.join(',\n')}];`, resolveDir: out },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    conditions: ['ruleloom-source'],
    ignoreAnnotations: true,
    logLevel: 'error',
  });
  const bundle = (await import(pathToFileURL(outfile).href)) as {
    default: (() => Promise<{ createWorld(): unknown }>)[];
  };
  const faults = new Map<string, string>();
  for (const [index, load] of bundle.default.entries()) {
    try {
      (await load()).createWorld();
    } catch (error) {
      faults.set(folders[index]!, String(error));
    }
  }
  return faults;
}
