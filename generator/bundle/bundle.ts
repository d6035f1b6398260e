// `bundle.js`: a model's generated code and all that shows it, as one module for a bare page.

import { build, type Plugin } from 'esbuild';
import { join, resolve, sep } from 'node:path';
import type { Compilation } from '../compile.js';
import { BUNDLE, BUNDLE_HEADER } from '../output.js';
import { packageFolder } from '../package.js';
import { FOR_BROWSERS, noticesOf } from './browser.js';
import { KIT, SHARED, VERSION, type Kit } from './kit.js';

const ENTRY = `
import 'ruleloom:prelude';
import { model } from './index.ts';
export * from './index.ts';
const kit = ${KIT};
export const inspect = kit.inspect;
kit.provideModel(model);`;

/** Runs before the model. Left alone, zod tries `eval`, which a strict policy reports. */
const PRELUDE = `
import { config } from 'zod/v4/core';
config({ jitless: true });
const [ours, theirs] = [${JSON.stringify(VERSION)}, ${KIT}.version];
if (ours !== theirs) console.warn(
  \`\${import.meta.url} is from Ruleloom \${ours}, but runs on \${theirs}, which the page loaded first. Generate the page's bundles with one version.\`,
);`;

export interface Bundle {
  readonly text: string;
  /** The files that went into it, apart from generated ones and packages. */
  readonly inputs: readonly string[];
}

/** The output folder may be anywhere, so packages are sought from the model, and zod from us. */
function importsFor({ model, folder }: Compilation): Plugin {
  return {
    name: 'imports',
    setup(build) {
      build.onResolve({ filter: /^[^./]/ }, async ({ path, importer, kind, pluginData }) => {
        if (path === 'ruleloom:prelude' || Object.hasOwn(SHARED, path))
          return { path, namespace: 'kit' };
        if (pluginData === 'asked' || !importer.startsWith(folder + sep)) return null;
        const resolveDir = path === 'zod' ? packageFolder : model.folder;
        const found = await build.resolve(path, { resolveDir, kind, pluginData: 'asked' });
        return found.errors.length > 0 ? null : found;
      });
      build.onLoad({ filter: /./, namespace: 'kit' }, ({ path }) => ({
        contents: SHARED[path] ? `module.exports = ${KIT}.${SHARED[path]};` : PRELUDE,
        resolveDir: packageFolder,
      }));
    },
  };
}

/** The model's files must have been written. It rejects with esbuild's `BuildFailure`. */
export async function bundleOf(compilation: Compilation, kit: Kit): Promise<Bundle> {
  const { folder } = compilation;
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    absWorkingDir: folder,
    stdin: { contents: ENTRY, resolveDir: folder },
    outfile: join(folder, BUNDLE),
    format: 'esm',
    // So that the console calls a Book a Book.
    keepNames: true,
    plugins: [importsFor(compilation)],
  });
  const notices = new Set([...kit.notices, ...noticesOf(metafile, folder)]);
  const head = [BUNDLE_HEADER, '// @ts-nocheck', '/* eslint-disable */', ...notices];
  const script = outputFiles.find(({ path }) => path.endsWith(BUNDLE))!.text;
  return {
    text: [...head, kit.script, script].join('\n'),
    inputs: Object.keys(metafile.inputs)
      .filter((path) => path.startsWith('../') && !path.includes('node_modules/'))
      .map((path) => resolve(folder, path)),
  };
}
