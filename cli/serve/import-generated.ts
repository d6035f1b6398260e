// Loads a model's generated TypeScript into this process, which cannot run it as it is.

import { build, formatMessages, type BuildFailure, type BuildOptions, type Plugin } from 'esbuild';
import { realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Compilation } from '../../generator/compile.js';
import type { GeneratedModule } from '../../rooms/server/game.js';
import { countLaps, lapImport } from './count-laps.js';
import { importScript } from './import-script.js';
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
  /** Its text, which a worker can import too. */
  readonly script: string;
  /** The default export of the file that was loaded with it. */
  readonly companion: unknown;
}

function entryFor({ folder }: Compilation, companion: string | undefined): BuildOptions {
  if (companion === undefined) return { entryPoints: [join(folder, 'index.ts')] };
  const contents = `export * from './index.ts';
export { default as $companion } from ${JSON.stringify(resolve(companion))};`;
  return { stdin: { contents, resolveDir: resolve(folder) } };
}

/** A `companion` file goes into the same bundle, so that it imports the very same classes. */
export async function importGenerated(
  compilation: Compilation,
  companion?: string,
): Promise<Imported> {
  // An error in the model's code is then logged with its line in the `.ump` file.
  process.setSourceMapsEnabled(true);
  try {
    const { outputFiles } = await build({
      ...entryFor(compilation, companion),
      // As deep as where it is loaded from, since its source map has relative paths.
      outfile: join(realpathSync(tmpdir()), 'any', 'model.mjs'),
      write: false,
      bundle: true,
      platform: 'node',
      format: 'esm',
      target: `node${process.versions.node}`,
      banner: { js: BANNER + lapImport() },
      plugins: [packagesFor(compilation), countLaps(compilation)],
      sourcemap: 'inline',
      sourcesContent: false,
      logLevel: 'silent',
    });
    const script = outputFiles[0]!.text;
    const generated = (await importScript(script)) as GeneratedModule;
    return { generated, script, companion: Reflect.get(generated, '$companion') };
  } catch (error) {
    const what = companion ? `${compilation.path} with ${companion}` : compilation.path;
    throw new StartFault(`${what} cannot be loaded:\n${await reasonOf(error)}`);
  }
}
