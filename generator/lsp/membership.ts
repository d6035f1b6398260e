// Which models a file is part of: its folder under `models/`, or else the entries that `use` it.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { MODELS } from '../defaults.js';
import { Report } from '../diagnostics/report.js';
import { realPathOf, type Disk } from '../disk.js';
import { load } from '../load.js';
import { isMixinPath } from '../mixin.js';
import { decode } from '../syntax/decode.js';
import { limits } from '../syntax/limits.js';

/** A workspace may be a whole home folder. The nearest are searched first. */
const MOST_FOLDERS = 2000;

export function isWithin(folder: string, path: string): boolean {
  return path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** Above a project's own folder, `models` is only a name. */
function modelFolderOf(path: string): string | null {
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'package.json'))) break;
    if (basename(dirname(folder)) === MODELS) return basename(folder) === 'lib' ? null : folder;
  }
  return null;
}

/** The `.ump` files in and below a folder, and then around it, as far up as `top`. */
function filesAround(start: string, top: string): string[] {
  const files: string[] = [];
  const folders = new Set([start]);
  let count = 0;
  for (const folder of folders) {
    if (++count > MOST_FOLDERS) break;
    if (isWithin(top, folder)) folders.add(dirname(folder));
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
        if (entry.isDirectory()) folders.add(join(folder, entry.name));
        else if (/\.ump$/i.test(entry.name)) files.push(join(folder, entry.name));
      }
    } catch {
      // A folder that cannot be read holds no model.
    }
  }
  return files.sort();
}

export interface Search {
  readonly disk: Disk;
  readonly lib: readonly string[];
  /** The workspace's folders. */
  readonly roots: readonly string[];
}

function mayUse({ disk }: Search, user: string, used: string): boolean {
  try {
    if (disk.sizeOf(user) > limits.size) return false;
    return decode(user, disk.read(user)).text.normalize().includes(basename(used).normalize());
  } catch {
    return false;
  }
}

/** Each as `check` would be given it, the likeliest first. */
export function modelsOf(path: string, search: Search): string[] {
  const { disk, lib, roots } = search;
  const own = modelFolderOf(path);
  if (own) return [own];
  const extended = path.replace(/\.ts\.ump$/i, '.ump');
  if (isMixinPath(path) && disk.isFile(extended)) return [extended];

  const folder = dirname(path);
  const root = roots.find((one) => isWithin(one, path));
  const top = root ?? (basename(folder) === 'lib' ? dirname(folder) : folder);
  const around = [
    filesAround(folder, top),
    ...(root ? [] : roots).map((one) => filesAround(one, one)),
  ];
  const files = [...around.flat(), ...disk.unwrittenIn(top)];
  const users = new Set([path]);
  for (const used of users) {
    for (const file of files) if (!users.has(file) && mayUse(search, file, used)) users.add(file);
  }
  if (users.size === 1) return [path];

  const real = realPathOf(path);
  const candidates = [...new Set([...users].map((user) => modelFolderOf(user) ?? user))]
    .map((model) => ({ model, files: load(model, lib, new Report(), undefined, disk).files }))
    .filter(({ files }) => files.includes(real));
  const isPart = ({ model, files }: (typeof candidates)[number]): boolean =>
    candidates.some(
      (other) => other.files.length > files.length && other.files.includes(realPathOf(model)),
    );
  const whole = candidates.filter((one) => !isPart(one)).map(({ model }) => model);
  return whole.length > 0 ? whole : [path];
}
