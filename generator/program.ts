// The TypeScript program of generated code that is only in memory.

import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { ts } from 'ts-morph';
import type { Compilation } from './compile.js';
import { compilerHost } from './compiler-host.js';
import type { Memo } from './memo.js';
import { packageFolder, runsFromSource } from './package.js';
import { filesBehind } from './resolve/imports.js';

type Emitted = Pick<Compilation, 'model' | 'folder' | 'files'>;

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  customConditions: runsFromSource ? ['ruleloom-source'] : [],
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts', 'lib.dom.iterable.d.ts'],
  allowImportingTsExtensions: true,
  allowJs: true,
  resolveJsonModule: true,
  skipLibCheck: true,
  noEmit: true,
  types: [],
};

/** What generated code needs is found beside Ruleloom, so a model outside any project checks too. */
const OUR_PACKAGES = /^(ruleloom|xstate|zod)(\/|$)/;

export function slashed(path: string): string {
  return path.replaceAll('\\', '/');
}

export function importedFiles({ model }: Emitted): string[] {
  return [...model.imports.values()].flatMap(({ from, isFile }) =>
    isFile ? filesBehind(from) : [],
  );
}

function hostFor(compilations: readonly Emitted[], parsed: Memo<ts.SourceFile>): ts.CompilerHost {
  /** A model's helper files import its types from where it is generated, which may be anywhere. */
  const ownEntry = (name: string, importer: string): string | undefined => {
    if (!name.endsWith('index.js')) return undefined;
    const owner = compilations.find(
      (one) =>
        slashed(name).endsWith(`/${one.model.name}/index.js`) &&
        (importer.startsWith(slashed(one.model.folder)) ||
          importedFiles(one).map(slashed).includes(importer)),
    );
    return owner && slashed(join(owner.folder, 'index.ts'));
  };
  const host = compilerHost(
    new Map(
      compilations.flatMap(({ folder, files }) =>
        files!.map(({ path, text }) => [slashed(join(folder, path)), text] as const),
      ),
    ),
    parsed,
  );
  const cache = ts.createModuleResolutionCache(process.cwd(), (name) => name, OPTIONS);
  const from = (name: string, importer: string): ts.ResolvedModuleFull | undefined =>
    ts.resolveModuleName(name, importer, OPTIONS, host, cache).resolvedModule;
  const resolveOne = (name: string, importer: string): ts.ResolvedModuleFull | undefined => {
    if (OUR_PACKAGES.test(name)) return from(name, slashed(join(packageFolder, 'index.ts')));
    const entry = name.startsWith('.')
      ? ownEntry(resolve(dirname(importer), name), importer)
      : undefined;
    if (entry) return { resolvedFileName: entry, extension: ts.Extension.Ts };
    if (name.startsWith('.')) return from(name, importer);
    // A package that the model imports is installed near the model.
    const owner = compilations.find(({ folder }) => importer.startsWith(`${slashed(folder)}/`));
    return (
      from(name, importer) ?? (owner && from(name, slashed(join(owner.model.folder, 'index.ts'))))
    );
  };
  return {
    ...host,
    resolveModuleNameLiterals: (names, importer) =>
      names.map(({ text }) => ({ resolvedModule: resolveOne(text, importer) })),
  };
}

/** They take a while to read, so they are left out where nothing could need them. */
function mayUseNode({ imports, snippets }: Emitted['model']): boolean {
  return (
    imports.size > 0 || snippets.some(({ code }) => /\b(process|Buffer|global)\b/.test(code.text))
  );
}

/** The declarations of Node's own modules, if the model's project has them. */
function nodeTypesFor({ model }: Emitted): string[] {
  try {
    const manifest = createRequire(join(model.folder, 'index.js')).resolve(
      '@types/node/package.json',
    );
    return [join(dirname(manifest), 'index.d.ts')];
  } catch {
    return [];
  }
}

/** Each must have files. `parsed` carries the texts that have not changed to the next program. */
export function programOf(
  compilations: readonly Emitted[],
  parsed: Memo<ts.SourceFile>,
): ts.Program {
  const roots = compilations.flatMap(({ folder, files }) =>
    files!.map(({ path }) => join(folder, path)),
  );
  const [nodeTypes] = compilations.filter(({ model }) => mayUseNode(model)).flatMap(nodeTypesFor);
  if (nodeTypes) roots.push(nodeTypes);
  const program = ts.createProgram(roots.map(slashed), OPTIONS, hostFor(compilations, parsed));
  parsed.sweep();
  return program;
}
