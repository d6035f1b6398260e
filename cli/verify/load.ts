// Loads a model's new code together with its scenarios, which must see the same classes.

import { build, type Plugin } from 'esbuild';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Compilation } from '../../generator/compile.js';
import { originOf } from '../../generator/emit/header.js';
import { ScenarioError, type Generated } from '../../runtime/verify/index.js';
import { importGenerated } from '../serve/import-generated.js';

export interface Loaded {
  readonly generated: Generated;
  /** By the name that each is exported under. */
  readonly scenarios: readonly (readonly [string, object])[];
}

export function conventionalScenario(model: string): string | undefined {
  const isFolder = statSync(model).isDirectory();
  const file = isFolder ? join(model, 'verify.ts') : model.replace(/(\.ump)?$/i, '.verify.ts');
  return existsSync(file) ? file : undefined;
}

function isGeneratedIndex(path: string): boolean {
  const file = path.replace(/(\/index(\.[jt]s)?)?$/, '/index.ts');
  return existsSync(file) && originOf(readFileSync(file, 'utf8'), 'index.ts') !== null;
}

/** The generated code in the user's project may be stale, or missing. */
function freshCode(index: string): Plugin {
  return {
    name: 'fresh-code',
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const target = resolve(resolveDir, path).replaceAll('\\', '/');
        const isModel =
          /\/generated\/[^/]+\/index\.[jt]s$/.test(target) || isGeneratedIndex(target);
        return isModel ? { path: index, external: true } : null;
      });
    },
  };
}

async function bundleScenarios(file: string, index: string, outfile: string): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new ScenarioError(`There is no scenario file ${file}.`);
  }
  try {
    await build({
      entryPoints: [resolve(file)],
      outfile,
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      plugins: [freshCode(index)],
      sourcemap: 'inline',
      logLevel: 'silent',
    });
  } catch (error) {
    throw new ScenarioError(`${file} cannot be loaded: ${(error as Error).message}`);
  }
}

/** `compilation` has been written to a folder whose parent is this command's own. */
export async function loadModel(compilation: Compilation, file?: string): Promise<Loaded> {
  if (file === undefined) {
    return { generated: (await importGenerated(compilation)).generated, scenarios: [['', {}]] };
  }
  const folder = dirname(compilation.folder);
  const index = join(compilation.folder, 'index.ts');
  await bundleScenarios(file, index, join(folder, 'scenarios.mjs'));
  const entry = `export * as generated from ${JSON.stringify(index)};
export * as exported from './scenarios.mjs';`;
  writeFileSync(join(folder, 'index.ts'), entry);
  const both: unknown = (await importGenerated({ ...compilation, folder })).generated;
  const { generated, exported } = both as { generated: Generated; exported: object };
  const scenarios = Object.entries(exported).flatMap(([name, value]: [string, unknown]) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? [[name === 'default' ? '' : name, value] as const]
      : [],
  );
  if (scenarios.length > 0) return { generated, scenarios };
  throw new ScenarioError(`${file} exports no scenario. Write \`export default { … }\`.`);
}
