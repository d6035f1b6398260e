// One generated file while it is being put together: its names, imports and marks.

import type { StatementStructures } from 'ts-morph';
import type { Class, Enum, ImportedName, Model } from '../model.js';
import { positionAt, type Span } from '../source.js';
import { headerFor } from './header.js';
import { NamePool, quote } from './identifiers.js';
import { Imports } from './imports.js';
import { Marker, type Mark } from './marks.js';
import type { Names } from './names.js';
import { specifierBetween, type Paths } from './paths.js';
import type { Printer } from './printer.js';
import { sourceMapComment } from './source-map.js';

export interface GeneratedFile {
  /** From the model's output folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
  readonly marks: readonly Mark[];
}

export interface Emission {
  readonly model: Model;
  readonly names: Names;
  readonly paths: Paths;
  /** How the files' headers name the model. */
  readonly origin: string;
  readonly printer: Printer;
}

export type Statement = StatementStructures | string;

export class Module {
  readonly model: Model;
  readonly names: Names;
  readonly path: string;
  /** Whether it holds code from the model, and so needs a source map. */
  hasModelCode = false;
  readonly #emission: Emission;
  readonly #imports = new Imports();
  readonly #marker = new Marker();
  readonly #locals = new NamePool();
  readonly #aliases = new Map<string, string>();

  constructor(emission: Emission, path: string) {
    this.model = emission.model;
    this.names = emission.names;
    this.path = path;
    this.#emission = emission;
  }

  /** A name for something of this file's own. */
  claim(wanted: string): string {
    const { declared, variables } = this.names;
    return this.#locals.claim(wanted, (name) => declared.has(name) || variables.has(name));
  }

  /** An export of a package, under another name if the model has that one. */
  library(from: string, exported: string, use: 'value' | 'type', preferred = exported): string {
    const key = `${from} ${exported}`;
    let local = this.#aliases.get(key);
    if (local === undefined) {
      const { declared, variables } = this.names;
      // The model's code uses `Decimal` by that name, and means this one.
      const isTaken =
        declared.has(preferred) || (variables.has(preferred) && exported !== 'Decimal');
      local = isTaken ? this.claim(`$${preferred}`) : this.#locals.claim(preferred);
      this.#aliases.set(key, local);
    }
    return this.#imports.add({ from, exported, local, typeOnly: use === 'type' });
  }

  runtime(exported: string, use: 'value' | 'type' = 'value'): string {
    return this.library('ruleloom/runtime', exported, use);
  }

  /** One of JavaScript's own, even if the model has a class of that name. */
  global(name: string): string {
    return this.names.declared.has(name) ? `globalThis.${name}` : name;
  }

  /** An export of another generated file, or of this one. */
  generated(file: string, name: string, use: 'value' | 'type'): string {
    if (file === this.path) return name;
    const from = specifierBetween(this.path, file);
    return this.#imports.add({ from, exported: name, local: name, typeOnly: use === 'type' });
  }

  classType(type: Class): string {
    const { file, id } = this.names.ofClass(type);
    return this.generated(file, id, 'type');
  }

  /** Classes refer to one another in circles, so they meet in a file that loads them in order. */
  classValue(type: Class): string {
    const { file, id } = this.names.ofClass(type);
    return this.generated(file === this.path ? file : 'entities.ts', id, 'value');
  }

  enum(type: Enum, use: 'value' | 'type'): string {
    return this.generated('enums.ts', this.names.ofEnum(type), use);
  }

  imported(imported: ImportedName, use: 'value' | 'type'): string {
    return this.#imports.add({
      ...imported,
      from: imported.isFile
        ? this.#emission.paths.specifierOf(this.path, imported.from)
        : imported.from,
      typeOnly: imported.typeOnly || use === 'type',
      marker: this.mark(imported.span),
    });
  }

  mark(span: Span): string {
    return this.#marker.at(span);
  }

  /** A literal such as `'game.ump:12'`. */
  source({ source, start }: Span): string {
    const file = this.#emission.paths.nameOf(source.path);
    return quote(`${file}:${positionAt(source, start).line}`);
  }

  print(statements: readonly Statement[]): GeneratedFile {
    const { printer, origin, paths } = this.#emission;
    const body = [this.#imports.statements.join('\n'), ...statements]
      .map((one) => (typeof one === 'string' ? one : printer.print(one)))
      .join('\n\n')
      .replace(/[ \t]+$/gm, '')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
    const { text, marks } = this.#marker.extract(`${headerFor(this.path, origin)}\n${body}\n`);
    if (!this.hasModelCode) return { path: this.path, text, marks };
    const map = sourceMapComment(text, marks, (path) => paths.between(this.path, path));
    return { path: this.path, text: `${text}\n${map}`, marks };
  }
}
