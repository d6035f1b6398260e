// One generated file while it is being put together: its names, imports and marks.

import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { Project, StatementStructures } from 'ts-morph';
import type { Class, Enum, ImportedName, Model } from '../model.js';
import { packageFolder } from '../package.js';
import { positionAt, type Span } from '../source.js';
import { headerFor } from './header.js';
import { NamePool, quote } from './identifiers.js';
import { Imports } from './imports.js';
import { Marker, type Mark } from './marks.js';
import type { Names } from './names.js';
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
  /** The model's output folder. */
  readonly folder: string;
  /** How the files' headers name the model. */
  readonly origin: string;
  readonly project: Project;
}

export type Statement = StatementStructures | string;

function forwardSlashes(path: string): string {
  return path.split(sep).join('/');
}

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
    const from = this.#specifierOf(join(this.#emission.folder, file.replace(/\.ts$/, '.js')));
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
      from: imported.isFile ? this.#specifierOf(imported.from) : imported.from,
      typeOnly: imported.typeOnly || use === 'type',
      marker: this.mark(imported.span),
    });
  }

  mark(span: Span): string {
    return this.#marker.at(span);
  }

  /** A literal such as `'game.ump:12'`. */
  source({ source, start }: Span): string {
    const fromLibrary = relative(join(packageFolder, 'models/lib'), source.path);
    const isOurs = !fromLibrary.startsWith('..') && !isAbsolute(fromLibrary);
    const file = isOurs ? `lib:${fromLibrary}` : relative(this.model.folder, source.path);
    return quote(`${forwardSlashes(file)}:${positionAt(source, start).line}`);
  }

  print(statements: readonly Statement[]): GeneratedFile {
    const { project, origin } = this.#emission;
    const spaced = (text: string): string[] => (text === '' ? [] : [`\n${text}\n\n`]);
    const file = project.createSourceFile('emitted.ts', {
      statements: [
        ...spaced(this.#imports.statements.join('\n')),
        ...statements.flatMap((one): Statement[] =>
          typeof one === 'string' ? spaced(one) : [one],
        ),
      ],
    });
    const body = file
      .getFullText()
      .replace(/[ \t]+$/gm, '')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
    file.forget();
    const { text, marks } = this.#marker.extract(`${headerFor(this.path, origin)}\n${body}\n`);
    if (!this.hasModelCode) return { path: this.path, text, marks };
    const map = sourceMapComment(text, marks, (path) => this.#relativePath(path));
    return { path: this.path, text: `${text}\n${map}`, marks };
  }

  #relativePath(file: string): string {
    return forwardSlashes(relative(dirname(join(this.#emission.folder, this.path)), file));
  }

  #specifierOf(file: string): string {
    const path = this.#relativePath(file);
    return path.startsWith('../') ? path : `./${path}`;
  }
}
