// Loads a model's generated TypeScript into this process, which cannot run it as it is.

import { build, formatMessages, type BuildFailure, type Plugin } from 'esbuild';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Compilation } from '../../generator/compile.js';
import type { GeneratedModule } from '../../rooms/server/game.js';
import { StartFault } from './start-fault.js';

/** Lets a bundled CommonJS package load Node's own modules. */
const BANNER = `import { createRequire as $createRequire } from 'node:module';
const require = $createRequire(import.meta.url);`;

/**
 * The server and the model must share one runtime, so that is left out of the bundle. Other
 * packages are sought near the model too, since the output folder may be anywhere.
 */
function packagesFor({ model }: Compilation): Plugin {
  return {
    name: 'packages',
    setup(bundler) {
      bundler.onResolve({ filter: /^(ruleloom|xstate|zod)(\/|$)/ }, ({ path, kind }) =>
        kind === 'require-call' ? null : { path: import.meta.resolve(path), external: true },
      );
      bundler.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === 'asked') return null;
        for (const folder of [resolveDir, model.folder]) {
          const found = await bundler.resolve(path, {
            kind,
            resolveDir: folder,
            pluginData: 'asked',
          });
          if (found.errors.length === 0) return found;
        }
        return null;
      });
    },
  };
}

async function reasonOf(error: unknown): Promise<string> {
  const { errors } = Object(error) as Partial<BuildFailure>;
  if (errors?.[0]?.text)
    return (await formatMessages(errors, { kind: 'error' })).join('').trimEnd();
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

export interface Imported {
  readonly generated: GeneratedModule;
  /** From where a worker can import it too, for as long as this process runs. */
  readonly address: string;
}

const folders: string[] = [];

function removeFolders(): void {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
}

export async function importGenerated(compilation: Compilation): Promise<Imported> {
  const folder = mkdtempSync(join(tmpdir(), 'ruleloom-serve-'));
  if (folders.push(folder) === 1) process.once('exit', removeFolders);
  const outfile = join(folder, 'model.mjs');
  // An error in the model's code is then logged with its line in the `.ump` file.
  process.setSourceMapsEnabled(true);
  try {
    await build({
      entryPoints: [join(compilation.folder, 'index.ts')],
      outfile,
      bundle: true,
      platform: 'node',
      format: 'esm',
      target: `node${process.versions.node}`,
      banner: { js: BANNER },
      plugins: [packagesFor(compilation)],
      sourcemap: 'inline',
      sourcesContent: false,
      logLevel: 'silent',
    });
    const address = pathToFileURL(outfile).href;
    return { generated: (await import(address)) as GeneratedModule, address };
  } catch (error) {
    throw new StartFault(`${compilation.path} cannot be loaded:\n${await reasonOf(error)}`);
  }
}
