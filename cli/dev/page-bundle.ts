// Bundles the page's script from source: on demand in the repository, and once for the package.

import { build } from 'esbuild';
import { join, relative, sep } from 'node:path';
import { packageFolder } from '../../generator/package.js';

/** Within `dist/`. */
export const PAGE_FOLDER = 'page';

export interface PageBundle {
  /** By name. The page loads `main.js`. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The folders of the packages that went into it. */
  readonly packages: readonly string[];
}

export async function bundlePage({ minify }: { minify: boolean }): Promise<PageBundle> {
  const outdir = join(packageFolder, 'dist', PAGE_FOLDER);
  const { outputFiles, metafile } = await build({
    absWorkingDir: packageFolder,
    entryPoints: ['ui/inspector/page/main.ts'],
    conditions: ['ruleloom-source'],
    define: { 'process.env.NODE_ENV': '"production"' },
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2023',
    minify,
    metafile: true,
    outdir,
    write: false,
    logLevel: 'silent',
  });
  const packages = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [])
    .filter((folder) => !folder.startsWith('(disabled):'));
  const nameOf = (path: string): string => relative(outdir, path).replaceAll(sep, '/');
  return {
    files: new Map(outputFiles.map(({ path, contents }) => [nameOf(path), contents])),
    packages: [...new Set(packages)].sort().map((folder) => join(packageFolder, folder)),
  };
}
