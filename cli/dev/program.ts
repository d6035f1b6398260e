// A model's generated code, bundled with the runtime and the probe into one script for a thread.

import { context, type BuildContext, type BuildFailure, type Plugin } from 'esbuild';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Compilation } from '../../generator/compile.js';
import type { Diagnostic } from '../../generator/diagnostics/report.js';
import { sourceName } from '../../generator/emit/paths.js';
import { packageFolder, runsFromSource } from '../../generator/package.js';
import { bundlingFault } from '../bundling-fault.js';
import { startOf, type Place } from './faults.js';

export const SCRIPT_NAME = 'ruleloom-model.mjs';

const THREAD_MAIN = fileURLToPath(new URL('./thread-main.js', import.meta.url));
const OWN_FOLDERS = ['runtime', 'cli', 'ui', 'dist'].map((name) => join(packageFolder, name, sep));
const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g');

/** Lets a bundled CommonJS package load Node's own modules. */
const BANNER = `import { createRequire as $createRequire } from 'node:module';
const require = $createRequire(import.meta.url);`;

export interface Program {
  readonly script: string;
  /** The model's texts, by the names that its places have. */
  readonly sources: Readonly<Record<string, string>>;
  /** The innermost of the user's lines in a stack trace, or else the model as a whole. */
  placeIn(stack: string): Place;
}

export interface Bundled {
  /** Null if there are errors. */
  readonly program: Program | null;
  readonly errors: readonly Diagnostic[];
  /** The user's files that went into it, by whatever route. */
  readonly inputs: readonly string[];
}

function isUsers(file: string, { folder }: Compilation): boolean {
  return (
    !file.split(sep).includes('node_modules') &&
    ![...OWN_FOLDERS, folder + sep].some((own) => file.startsWith(own))
  );
}

/**
 * The probe and the model must share one runtime, so that comes from beside Ruleloom. Other
 * packages are sought near the model too, since the output folder may be anywhere.
 */
function packagesFor({ model, folder }: Compilation): Plugin {
  return {
    name: 'packages',
    setup(build) {
      const ours = new Map<string, ReturnType<typeof build.resolve>>();
      const from = (resolveDir: string, path: string): ReturnType<typeof build.resolve> =>
        build.resolve(path, { resolveDir, kind: 'import-statement', pluginData: 'asked' });
      build.onResolve({ filter: /^[^./]/ }, async ({ path, importer, pluginData }) => {
        if (pluginData === 'asked') return null;
        const isGenerated = importer.startsWith(folder + sep);
        const isShared = /^ruleloom(\/|$)/.test(path) || (isGenerated && path === 'xstate');
        if (!isShared && !isGenerated) return null;
        if (isShared && !ours.has(path)) ours.set(path, from(packageFolder, path));
        const found = await (ours.get(path) ?? from(model.folder, path));
        return found.errors.length > 0 ? null : found;
      });
    },
  };
}

function programOf(script: string, map: () => string, compilation: Compilation): Program {
  const { model, texts, folder, path } = compilation;
  return {
    script,
    sources: Object.fromEntries(texts.map((one) => [sourceName(model.folder, one.path), one.text])),
    placeIn(stack) {
      const sourceMap = new SourceMap(JSON.parse(map()) as SourceMapPayload);
      for (const [, line, column] of stack.matchAll(FRAME)) {
        const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
        if (!('originalSource' in entry)) continue;
        const source = entry.originalSource;
        const file = source.startsWith('file:') ? fileURLToPath(source) : resolve(folder, source);
        if (isUsers(file, compilation))
          return { file, line: entry.originalLine + 1, column: entry.originalColumn + 1 };
      }
      return startOf(resolve(path));
    },
  };
}

function contextFor(compilation: Compilation) {
  const { folder } = compilation;
  return context({
    absWorkingDir: folder,
    stdin: {
      contents: `import { runModel } from ${JSON.stringify(THREAD_MAIN)};
        import { createWorld } from './model.ts';
        runModel({ createWorld });`,
      resolveDir: folder,
    },
    outfile: SCRIPT_NAME,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: `node${process.versions.node}`,
    conditions: runsFromSource ? ['ruleloom-source', 'module'] : ['module'],
    banner: { js: BANNER },
    plugins: [packagesFor(compilation)],
    sourcemap: 'external',
    sourcesContent: false,
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
}

/** Bundles one model again and again, reading only the files that changed. */
export class Bundler {
  #context: ReturnType<typeof contextFor> | null = null;

  async bundle(compilation: Compilation): Promise<Bundled> {
    const { folder } = compilation;
    try {
      const bundling = await (this.#context ??= contextFor(compilation));
      const { outputFiles, metafile } = await bundling.rebuild();
      const script = outputFiles.find(({ path }) => path.endsWith(SCRIPT_NAME))!;
      const map = outputFiles.find(({ path }) => path.endsWith(`${SCRIPT_NAME}.map`))!;
      const inputs = Object.keys(metafile.inputs)
        .map((input) => resolve(folder, input))
        .filter((file) => isUsers(file, compilation));
      return { program: programOf(script.text, () => map.text, compilation), errors: [], inputs };
    } catch (error) {
      const messages = (error as Partial<BuildFailure>).errors;
      if (!messages) throw error;
      const errors = messages.map((one) => bundlingFault(one, compilation));
      return {
        program: null,
        errors,
        inputs: errors.map(({ file }) => file).filter((file) => isUsers(file, compilation)),
      };
    }
  }

  async close(): Promise<void> {
    await this.#context?.then((bundling: BuildContext) => bundling.dispose());
  }
}
