// What the server knows of the editor's files and settings, and the models that it has read.

import { join } from 'node:path';
import type { ts } from 'ts-morph';
import type { Position, TextDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { Cache } from '../cache.js';
import { modelNameOf } from '../load.js';
import { Memo } from '../memo.js';
import { Documents, filePathOf } from './documents.js';
import { modelsOf } from './membership.js';
import type { Cursor } from './navigation.js';
import { Reading, type Setting, type Settings } from './reading.js';

export class Workspace {
  roots: readonly string[] = [];
  #settings: Settings = { lenient: false, lib: [] };
  readonly #open: TextDocuments<TextDocument>;
  readonly #parsed = new Memo<ts.SourceFile>();
  /** By model, as are the readings. */
  readonly #caches = new Map<string, Cache>();
  readonly #readings = new Map<string, Reading>();
  /** By file. */
  readonly #models = new Map<string, readonly string[]>();
  #documents: Documents | null = null;
  #uses = '';

  constructor(open: TextDocuments<TextDocument>) {
    this.#open = open;
  }

  /** Where a command would be run. */
  get home(): string {
    return this.roots[0] ?? process.cwd();
  }

  get documents(): Documents {
    return (this.#documents ??= new Documents(this.#open.all(), this.home));
  }

  get settings(): Settings {
    return this.#settings;
  }

  configure(settings: Settings): void {
    this.#settings = settings;
    this.filesChanged();
    this.#caches.clear();
  }

  /** Only a change to a `use` can move a file to another model. */
  textChanged(): void {
    this.#documents = null;
    this.#readings.clear();
    const uses = this.#open
      .all()
      .flatMap((one) => one.getText().match(/\.ump\b|\buse\b.*/gi) ?? []);
    if (uses.join() !== this.#uses) this.#models.clear();
    this.#uses = uses.join();
  }

  filesChanged(): void {
    this.textChanged();
    this.#models.clear();
  }

  /** The model of each open document. */
  get openModels(): Set<string> {
    const open = new Set([...this.documents.paths.keys()].map((uri) => this.#modelOf(uri)));
    for (const model of this.#caches.keys()) if (!open.has(model)) this.#caches.delete(model);
    return open;
  }

  settingOf(path: string): Setting {
    if (!this.#caches.has(path)) this.#caches.set(path, new Cache());
    const folder = join(this.home, 'generated', modelNameOf(path));
    return {
      ...this.#settings,
      path,
      folder,
      cache: this.#caches.get(path)!,
      parsed: this.#parsed,
    };
  }

  readingsOf(file: string): Reading[] {
    return this.#modelsOf(file).map((model) => this.#readingOf(model));
  }

  /** Null unless the document is an open model's, and could be read. */
  cursorAt(uri: string, position: Position): Cursor | null {
    const path = this.documents.paths.get(uri);
    if (path === undefined) return null;
    const reading = this.#readingOf(this.#modelOf(uri));
    const source = reading.sourceAt(path);
    return source ? { reading, source, offset: this.documents.offsetOf(source, position) } : null;
  }

  #readingOf(model: string): Reading {
    if (!this.#readings.has(model)) {
      this.#readings.set(model, new Reading(this.settingOf(model), this.documents.disk));
    }
    return this.#readings.get(model)!;
  }

  /** Of several, one that another open document belongs to. */
  #modelOf(uri: string): string {
    const { paths } = this.documents;
    const models = (one: string): readonly string[] =>
      filePathOf(one) === null ? [paths.get(one)!] : this.#modelsOf(paths.get(one)!);
    const isOpen = (model: string): boolean =>
      [...paths.keys()].some((other) => models(other).join() === model);
    return models(uri).find(isOpen) ?? models(uri)[0]!;
  }

  #modelsOf(file: string): readonly string[] {
    if (!this.#models.has(file)) {
      const search = { disk: this.documents.disk, lib: this.#settings.lib, roots: this.roots };
      this.#models.set(file, modelsOf(file, search));
    }
    return this.#models.get(file)!;
  }
}
