// The paths on which a compilation depends, whether or not there is a file at each.

import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { ts } from 'ts-morph';
import type { Compilation } from './compile.js';
import { filesBehind } from './resolve/imports.js';

const SCRIPT = /\.[cm]?[jt]sx?$/;

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

function pathsImportedBy(path: string): string[] {
  try {
    if (!SCRIPT.test(path) || !isFile(path)) return [];
    return ts
      .preProcessFile(readFileSync(path, 'utf8'), true, true)
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .flatMap(({ fileName }) => filesBehind(resolve(dirname(path), fileName)));
  } catch {
    // Whatever needs the file reports why it cannot be read.
    return [];
  }
}

/** Its `.ump` files, what they import, and what that imports in turn, apart from packages. */
export function inputsOf({ model, sources, sought, folder }: Omit<Compilation, 'files'>): string[] {
  const imported = new Set(
    [...model.imports.values()].flatMap(({ from, isFile }) => (isFile ? filesBehind(from) : [])),
  );
  for (const path of imported) {
    if (path.startsWith(folder + sep)) imported.delete(path);
    else for (const further of pathsImportedBy(path)) imported.add(further);
  }
  return [...sources, ...sought, ...imported];
}
