// Collects what a generated file imports.

import { braces } from './layout.js';
import { keyName, quote } from './identifiers.js';

export interface Import {
  readonly from: string;
  /** An export's name, `default` or `*`. */
  readonly exported: string;
  readonly local: string;
  readonly typeOnly: boolean;
  readonly attributes?: readonly { readonly name: string; readonly value: string }[];
  /** Goes before the path, to say where in the model it was written. */
  readonly marker?: string;
}

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

function statementsFor(imports: readonly Import[]): string[] {
  const { from, attributes = [], marker = '' } = imports[0]!;
  const options = attributes.map(({ name, value }) => `${keyName(name)}: ${quote(value)}`);
  const origin = `from ${marker}${quote(from)}${options.length > 0 ? ` with ${braces(options)}` : ''};`;
  const keyword = (typeOnly: boolean): string => (typeOnly ? 'import type' : 'import');

  const isWhole = ({ exported }: Import): boolean => exported === '*' || exported === 'default';
  const statements = imports.filter(isWhole).map(({ exported, local, typeOnly }) => {
    return `${keyword(typeOnly)} ${exported === '*' ? '* as ' : ''}${local} ${origin}`;
  });
  const named = imports.filter((one) => !isWhole(one));
  if (named.length === 0) return statements;
  const allTypes = named.every(({ typeOnly }) => typeOnly);
  const specifiers = named
    .toSorted((a, b) => Number(a.typeOnly) - Number(b.typeOnly) || compare(a.local, b.local))
    .map(({ exported, local, typeOnly, marker: own = '' }) => {
      const name = exported === local ? local : `${keyName(exported)} as ${local}`;
      return `${typeOnly && !allTypes ? 'type ' : ''}${own}${name}`;
    });
  return [...statements, `${keyword(allTypes)} ${braces(specifiers)} ${origin}`];
}

export class Imports {
  readonly #byLocal = new Map<string, Import>();

  /** An import of a value takes the place of one of its type. */
  add(wanted: Import): string {
    const known = this.#byLocal.get(wanted.local);
    if (!known || (known.typeOnly && !wanted.typeOnly)) this.#byLocal.set(wanted.local, wanted);
    return wanted.local;
  }

  /** Packages first, then files, each in order of path. */
  get statements(): string[] {
    const imports = [...this.#byLocal.values()];
    const isFile = (from: string): number => Number(from.startsWith('.'));
    return [...new Set(imports.map(({ from }) => from))]
      .sort((a, b) => isFile(a) - isFile(b) || compare(a, b))
      .flatMap((from) => statementsFor(imports.filter((one) => one.from === from)));
  }
}
