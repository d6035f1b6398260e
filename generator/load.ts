// Finds and parses a model's files: its entry file or folder, and all that they `use`.

import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Cache } from './cache.js';
import type { Report } from './diagnostics/report.js';
import { Disk } from './disk.js';
import { closest } from './english.js';
import { withLayout } from './lenient/reading.js';
import { isMixinPath, mixinPathOf } from './mixin.js';
import { similarFile, statsOf } from './neighbours.js';
import { packageFolder } from './package.js';
import type { Source, Span } from './source.js';
import { mixsetsInCode, withMixsetsInCode } from './syntax/code-mixsets.js';
import { decode } from './syntax/decode.js';
import { limits } from './syntax/limits.js';
import type { Member, Mixset, Statement, StateItem, Use } from './syntax/tree.js';

export interface Loaded {
  readonly name: string;
  readonly folder: string;
  /** Every file's statements, with each used file in the place of its first `use`. */
  readonly statements: readonly Statement[];
  /** The mixsets that are in use. */
  readonly mixsets: ReadonlySet<string>;
  readonly files: readonly string[];
  /** The text of each, by the path that its spans have. */
  readonly texts: readonly Source[];
  /** Every path at which a used file was looked for, whether or not one was there. */
  readonly sought: readonly string[];
  /** The real path of the file that each `use` found. */
  readonly used: ReadonlyMap<Use, string | null>;
  /** A file could not be found or read. */
  readonly incomplete: boolean;
}

type Item = Statement | Member | StateItem;

const EXTENSION = /\.ump$/i;

/** A folder's `.ump` files at any depth, in an order that is the same on every system. */
export function modelFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return modelFilesIn(path);
      return EXTENSION.test(entry.name) && statsOf(path)?.isFile() ? [path] : [];
    });
}

/** Where `use lib:…` looks first. */
export function libraryFolders(libraries: readonly string[]): string[] {
  return [...libraries.map((path) => resolve(path)), join(packageFolder, 'models/lib')];
}

export function modelNameOf(path: string): string {
  return basename(resolve(path)).replace(EXTENSION, '');
}

/** The start of a file or folder that has no text to point at. */
export function wholeFile(path: string): Span {
  return { source: { path, text: '' }, start: 0, end: 0 };
}

function childrenOf(item: Item): readonly Item[] {
  if (item.kind === 'class') return item.members;
  return item.kind === 'machine' || item.kind === 'state' ? item.items : [];
}

function isCancellation(item: Item): boolean {
  return item.kind === 'use' && item.cancels;
}

/** The items, with each mixset in use opened and the others dropped. */
export function withMixsets<Kind extends Item>(
  items: readonly Kind[],
  inUse: ReadonlySet<string>,
): Kind[] {
  return items.flatMap((item) => {
    if (item.kind !== 'mixset') return [item];
    const { name, items: inner } = item as Mixset<Kind>;
    return inUse.has(name.text) ? withMixsets(inner, inUse) : [];
  });
}

class Loader {
  readonly mixsets = new Set<string>();
  /** By real path, so that a file reached by two names is read once. */
  readonly trees = new Map<string, readonly Statement[]>();
  readonly texts: Source[] = [];
  readonly sought = new Set<string>();
  readonly used = new Map<Use, string | null>();
  incomplete = false;
  readonly #disk: Disk;
  readonly #cache: Cache;
  readonly #report: Report;
  readonly #libraries: readonly string[];
  readonly #mixsetUses: Use[] = [];
  readonly #declaredMixsets = new Set<string>();
  readonly #closedMixsets = new Set<Mixset<Item>>();
  #size = 0;
  #depth = 0;
  #missing = 0;
  #mixsetCount = 0;
  #hasGivenUp = false;

  constructor(libraries: readonly string[], report: Report, cache: Cache, disk: Disk) {
    this.#disk = disk;
    this.#cache = cache;
    this.#libraries = libraryFolders(libraries);
    this.#report = report;
  }

  read(path: string, usedAt: Span): string | null {
    let bytes: Uint8Array;
    let key: string;
    try {
      key = this.#disk.realPath(path);
      if (this.trees.has(key)) return key;
      if (this.#isTooMuch(path, usedAt)) return null;
      bytes = this.#disk.read(path);
    } catch (error) {
      this.incomplete = true;
      this.#report.add('unreadable-file', usedAt, { path, cause: (error as Error).message });
      return null;
    }
    const decoded = decode(path, bytes);
    const source = this.#report.isLenient ? withLayout(decoded) : decoded;
    const statements = this.#cache.parse(source, this.#report);
    this.texts.push(source);
    this.trees.set(key, statements);
    for (const name of statements.flatMap(mixsetsInCode)) this.#declaredMixsets.add(name);
    this.#size += source.text.length;
    this.#depth++;
    this.#follow(statements);
    this.#depth--;
    return key;
  }

  /** Judged before the file is read, so that one of any size is refused at once. */
  #isTooMuch(path: string, usedAt: Span): boolean {
    if (this.#hasGivenUp) return true;
    const passed = (
      [
        [this.trees.size >= limits.files, limits.files, 'files in a model'],
        [this.#depth >= limits.uses, limits.uses, 'files that are used one by another'],
        [this.#size > limits.modelSize, limits.modelSize, 'characters in a model'],
      ] as const
    ).find(([isPassed]) => isPassed);
    if (passed) this.#report.add('model-too-large', usedAt, { limit: passed[1], what: passed[2] });
    // No encoding takes more than four bytes for a character.
    else if (this.#disk.sizeOf(path) > 4 * limits.size)
      this.#report.add('file-too-large', wholeFile(path), { limit: limits.size });
    else return false;
    this.incomplete = this.#hasGivenUp = true;
    return true;
  }

  /** Opens mixsets until none that is in use is left, since one may `use` another. */
  openMixsets(): void {
    for (;;) {
      const waiting = [...this.#closedMixsets].filter(({ name }) => this.mixsets.has(name.text));
      // One that cancels others goes first, so that their own `use`s are never followed.
      const next = waiting.find(({ items }) => items.some(isCancellation)) ?? waiting[0];
      if (!next) break;
      if (this.#mixsetCount > limits.mixsets) {
        this.incomplete = true;
        return this.#report.add('model-too-large', next.name, {
          limit: limits.mixsets,
          what: 'mixsets in a model',
        });
      }
      this.#closedMixsets.delete(next);
      this.#follow(next.items);
    }
    for (const { target } of this.incomplete ? [] : this.#mixsetUses) {
      if (this.#declaredMixsets.has(target.text)) continue;
      const similar = closest(target.text, this.#declaredMixsets);
      this.#report.add('unknown-mixset', target, { name: target.text, similar });
    }
  }

  statementsOf(key: string | null, seen: Set<string>): Statement[] {
    if (key === null || seen.has(key)) return [];
    seen.add(key);
    const usedWithin = (item: Item): Statement[] => {
      if (item.kind === 'use') return this.statementsOf(this.used.get(item) ?? null, seen);
      return withMixsets(childrenOf(item), this.mixsets).flatMap(usedWithin);
    };
    return withMixsets(this.trees.get(key)!, this.mixsets).flatMap((statement) => [
      ...usedWithin(statement),
      withMixsetsInCode(statement, this.mixsets),
    ]);
  }

  #follow(items: readonly Item[]): void {
    for (const item of items) {
      if (item.kind === 'use') this.#use(item);
      else if (item.kind === 'mixset') {
        this.#declare(item);
        this.#closedMixsets.add(item);
        this.#mixsetCount++;
      } else this.#follow(childrenOf(item));
    }
  }

  #declare(item: Item): void {
    if (item.kind === 'mixset') this.#declaredMixsets.add(item.name.text);
    for (const inner of item.kind === 'mixset' ? item.items : childrenOf(item))
      this.#declare(inner);
  }

  #use(use: Use): void {
    const { text } = use.target;
    if (/^(lib:)?[a-z][a-z\d+.-]*:\/\//i.test(text)) {
      this.incomplete = true;
      this.#report.add('use-of-address', use.target, {});
    } else if (EXTENSION.test(text) || text.startsWith('lib:')) {
      if (this.#hasGivenUp) return;
      const path = this.#find(use);
      this.used.set(use, path && this.read(path, use.target));
    } else if (use.cancels) {
      this.mixsets.delete(text);
    } else {
      this.mixsets.add(text);
      this.#mixsetUses.push(use);
    }
  }

  /** Looks in the file's folder and its `lib/`, then in each folder above. */
  #find({ target, source }: Use): string | null {
    const name = target.text.replace(/^lib:/, '').replaceAll('\\', '/');
    const nearby: string[] = [];
    for (let folder = dirname(source.path); !nearby.includes(folder); folder = dirname(folder)) {
      nearby.push(folder, join(folder, 'lib'));
    }
    const places = target.text.startsWith('lib:')
      ? [...this.#libraries, ...nearby.filter((folder) => basename(folder) === 'lib')]
      : [...nearby, ...this.#libraries];
    // A file copied from a Mac may have its accents as characters of their own.
    const spellings = [
      ...new Set([name, name.normalize(), name.normalize('NFD'), name.replaceAll('\u00A0', ' ')]),
    ];
    for (const path of places.flatMap((folder) => spellings.map((one) => resolve(folder, one)))) {
      this.sought.add(path);
      if (this.#disk.isFile(path)) return path;
    }

    this.#hasGivenUp = ++this.#missing >= limits.errors;
    this.incomplete = true;
    const similar = similarFile(resolve(places[0]!, name));
    this.#report.add('missing-file', target, { name: target.text, similar });
    return null;
  }
}

export function load(
  model: string,
  libraries: readonly string[],
  report: Report,
  cache = new Cache(),
  disk = new Disk(),
): Loaded {
  const path = resolve(model);
  const isFolder = statsOf(path)?.isDirectory() ?? false;
  const entries = isFolder
    ? [...modelFilesIn(path), ...disk.unwrittenIn(path)]
    : [path].filter((file) => disk.has(file));
  if (entries.length === 0) {
    if (isFolder) report.add('empty-folder', wholeFile(path), {});
    else report.add('missing-model', wholeFile(path), { similar: similarFile(path) });
  }
  const loader = new Loader(libraries, report, cache, disk);
  if (!isFolder && entries.length > 0) {
    const mixin = mixinPathOf(path, false);
    loader.sought.add(mixin);
    if (disk.isFile(mixin)) entries.push(mixin);
  }
  // A mixin only adds bodies, so it must not be the first to declare a class.
  entries.sort((a, b) => Number(isMixinPath(a)) - Number(isMixinPath(b)));
  const keys = entries.map((entry) => loader.read(entry, wholeFile(entry)));
  loader.openMixsets();
  const seen = new Set<string>();
  return {
    name: modelNameOf(path),
    folder: isFolder ? path : dirname(path),
    statements: keys.flatMap((key) => loader.statementsOf(key, seen)),
    mixsets: loader.mixsets,
    files: [...loader.trees.keys()],
    texts: loader.texts,
    sought: [...loader.sought],
    used: loader.used,
    incomplete: loader.incomplete,
  };
}
