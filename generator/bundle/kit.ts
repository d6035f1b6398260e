// The half of `bundle.js` that is the same for every model: the runtime, elements and inspector.
//
// A page can define each tag once, and an element works only with the runtime that it came with.
// So the first bundle in a page leaves its kit on `globalThis`. A later one never runs its own, and
// binds its model to that one, through public entries alone.

import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder } from '../package.js';
import { FOR_BROWSERS, noticesOf } from './browser.js';

/** An expression. Bundles of different releases meet here, so the kit may only gain members. */
export const KIT = `globalThis[Symbol.for('ruleloom.kit')]`;

/** The member of the kit that stands in for each import. */
export const SHARED: Readonly<Record<string, string>> = {
  'ruleloom/runtime': 'runtime',
  xstate: 'xstate',
};

export const { version: VERSION } = JSON.parse(
  readFileSync(join(packageFolder, 'package.json'), 'utf8'),
) as { version: string };

const ENTRY = `
import 'ruleloom/ui/register';
export { provideModel } from 'ruleloom/ui';
export { inspect } from 'ruleloom/inspect';
export const version = ${JSON.stringify(VERSION)};
${Object.entries(SHARED)
  .map(([path, name]) => `export * as ${name} from '${path}';`)
  .join('\n')}`;

export interface Kit {
  /** A statement after which `KIT` can be read. */
  readonly script: string;
  readonly notices: readonly string[];
}

/** What is imported on demand, such as elkjs, is in the script, and still runs only on demand. */
export async function buildKit(): Promise<Kit> {
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    absWorkingDir: packageFolder,
    stdin: { contents: ENTRY, resolveDir: packageFolder },
    format: 'iife',
    globalName: 'kit',
  });
  return {
    script: `${KIT} ??= (() => {\n${outputFiles[0]!.text}return kit;\n})();`,
    notices: noticesOf(metafile, packageFolder),
  };
}
