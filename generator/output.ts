// Brings a folder in line with a model's generated files, touching nothing else in it.

import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Report } from './diagnostics/report.js';
import { originOf } from './emit/header.js';
import type { GeneratedFile } from './emit/module.js';
import { wholeFile } from './load.js';

export interface Changes {
  /** Absolute paths. */
  readonly written: readonly string[];
  readonly removed: readonly string[];
}

export const NO_CHANGES: Changes = { written: [], removed: [] };

export const BUNDLE = 'bundle.js';

/** How the generator knows a bundle as its own. */
export const BUNDLE_HEADER = `// Ruleloom generated ${BUNDLE}. Do not edit it: generate again, with --bundle.`;

/** The only places within a model's folder where files are generated. */
const SUBFOLDERS = ['entities', 'machines'];

/** The generated files in a folder, with their texts. */
function ownFilesIn(folder: string): Map<string, string> {
  const own = new Map<string, string>();
  for (const prefix of ['', ...SUBFOLDERS.map((name) => `${name}/`)]) {
    if (!existsSync(join(folder, prefix, '.'))) continue;
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      if (!entry.isFile() || !entry.name.endsWith('.ts')) continue;
      const path = prefix + entry.name;
      const text = readFileSync(join(folder, path), 'utf8');
      if (originOf(text, path) !== null) own.set(path.normalize(), text);
    }
  }
  return own;
}

/** The text of a folder's bundle, if the generator wrote it. */
function ownBundleIn(folder: string): string | null {
  const path = join(folder, BUNDLE);
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return null;
  const text = readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
  return text.startsWith(BUNDLE_HEADER) ? text.replaceAll('\r\n', '\n') : null;
}

/** Whoever is watching the file sees it old or new, never half written. */
export function writeWhole(path: string, contents: string | Uint8Array, mode?: number): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, contents, { mode });
    if (mode !== undefined) chmodSync(temporary, mode);
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

function removeIfEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}

function update(folder: string, files: readonly GeneratedFile[], report: Report): Changes {
  const own = ownFilesIn(folder);
  const wanted = new Set(files.map(({ path }) => path.normalize()));
  const stale = [...own.keys()].filter((path) => !wanted.has(path));
  // A page may be using the bundle, so it goes only when its model does.
  if (files.length === 0 && ownBundleIn(folder) !== null) stale.push(BUNDLE);
  // Where the file system ignores case, a renamed class finds its old file in its place.
  const staleFolded = new Set(stale.map((path) => path.toLowerCase()));
  const foreign = files.filter(
    ({ path }) =>
      !own.has(path.normalize()) &&
      !staleFolded.has(path.normalize().toLowerCase()) &&
      lstatSync(join(folder, path), { throwIfNoEntry: false }),
  );
  for (const { path } of foreign) report.add('foreign-file', wholeFile(join(folder, path)), {});
  if (foreign.length > 0) return NO_CHANGES;

  // Git may have checked the files out with other line endings, which is no change.
  const changed = files.filter(
    ({ path, text }) => own.get(path.normalize())?.replaceAll('\r\n', '\n') !== text,
  );
  for (const path of stale) rmSync(join(folder, path));
  for (const path of new Set(changed.map(({ path }) => dirname(path))))
    mkdirSync(join(folder, path), { recursive: true });
  for (const { path, text } of changed) writeWhole(join(folder, path), text);
  if (stale.length > 0) for (const name of [...SUBFOLDERS, '']) removeIfEmpty(join(folder, name));
  return {
    written: changed.map(({ path }) => join(folder, path)),
    removed: stale.map((path) => join(folder, path)),
  };
}

function updateBundle(folder: string, text: string, report: Report): Changes {
  const path = join(folder, BUNDLE);
  const own = ownBundleIn(folder);
  if (own === text) return NO_CHANGES;
  if (own === null && lstatSync(path, { throwIfNoEntry: false })) {
    report.add('foreign-file', wholeFile(path), {});
    return NO_CHANGES;
  }
  writeWhole(path, text);
  return { written: [path], removed: [] };
}

function reportingFailure(folder: string, report: Report, write: () => Changes): Changes {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    report.add('unwritable-file', wholeFile(folder), { cause: error.message });
    return NO_CHANGES;
  }
}

export function writeOutput(
  folder: string,
  files: readonly GeneratedFile[],
  report: Report,
): Changes {
  return reportingFailure(folder, report, () => update(folder, files, report));
}

export function writeBundle(folder: string, text: string, report: Report): Changes {
  return reportingFailure(folder, report, () => updateBundle(folder, text, report));
}

/** The folders of `out` that hold the output of a model in `models/` that is there no longer. */
export function orphansIn(out: string, modelsFolder: string): string[] {
  if (!lstatSync(out, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(out)
    .filter((name) => {
      const index = join(out, name, 'index.ts');
      const origin = existsSync(index) ? originOf(readFileSync(index, 'utf8'), 'index.ts') : null;
      return origin === `models/${name}` && !existsSync(join(modelsFolder, name));
    })
    .map((name) => join(out, name));
}
