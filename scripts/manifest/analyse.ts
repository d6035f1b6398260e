// The custom-elements manifest of the package: each entry, with the elements that it exports.

import * as analyzer from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { ts as TypeScript } from 'ts-morph';

// Its types leave these out. It must parse with its own version of TypeScript.
const { create, ts } = analyzer as unknown as {
  create: (input: { modules: unknown[]; plugins: unknown[] }) => Manifest;
  ts: typeof TypeScript;
};

const CALLBACKS = /^(connected|disconnected|adopted|attributeChanged|form\w+)Callback$/;

/** As much of the manifest's schema as is read here. */
export interface Item {
  readonly name: string;
  readonly description?: string;
  readonly type?: { readonly text: string };
  readonly default?: string;
  readonly kind?: string;
  readonly privacy?: string;
  readonly static?: boolean;
  readonly readonly?: boolean;
  readonly attribute?: string;
  readonly fieldName?: string;
  readonly parameters?: readonly Item[];
  readonly inheritedFrom?: { readonly name: string };
}

type Lists = 'members' | 'attributes' | 'events' | 'slots' | 'cssParts' | 'cssProperties';

export type Declaration = Item & { readonly tagName?: string } & Partial<Record<Lists, Item[]>>;

interface Module {
  readonly kind: 'javascript-module';
  readonly path: string;
  readonly declarations: readonly Declaration[];
  readonly exports: readonly {
    readonly kind: string;
    readonly name: string;
    readonly declaration: {
      readonly name: string;
      readonly module?: string;
      readonly package?: string;
    };
  }[];
}

export interface Manifest {
  readonly schemaVersion: string;
  readonly modules: readonly Module[];
}

function sourcesIn(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? sourcesIn(root, path) : path.endsWith('.ts') ? [path] : [];
    });
}

/** The classes that a module exports, its own and those that it passes on. */
function exportsOf(modules: readonly Module[], path: string): Declaration[] {
  const module = modules.find((one) => one.path === path);
  return (module?.exports ?? []).flatMap(({ name, declaration }) => {
    const from = declaration.module ?? declaration.package ?? path;
    if (from === path) return module!.declarations.filter((one) => one.name === declaration.name);
    // The analyser gives the path of an `export *` from the root, and others as they are written.
    const file = from.startsWith('.') ? posix.join(posix.dirname(path), from) : from;
    const all = exportsOf(modules, file.replace(/\.js$/, '.ts'));
    return name === '*' ? all : all.filter((one) => one.name === declaration.name);
  });
}

function isPublic({ name, privacy = 'public', static: isStatic }: Item): boolean {
  return privacy === 'public' && !isStatic && !name.startsWith('#') && !CALLBACKS.test(name);
}

/** The bases are not public, so what an element inherits is given as its own. */
function published(element: Declaration): Declaration {
  const { name, description, tagName, attributes = [] } = element;
  const own = (items: readonly Item[] = []): Item[] =>
    items.map((item) => ({ ...item, inheritedFrom: undefined }));
  const attributeOf = (member: Item): Item | undefined =>
    attributes.find(({ fieldName }) => fieldName === member.name);
  // The analyser takes `this.a = this.b = null` to give `a` the default `this.b = null`.
  const plain = (item: Item): Item => ({ ...item, default: item.default?.split(' = ').at(-1) });
  const members = own(element.members)
    .filter(isPublic)
    .map((member) => ({
      ...member,
      description: member.description ?? attributeOf(member)?.description,
    }));
  return {
    ...{ kind: 'class', name, description, tagName, customElement: true },
    ...{ superclass: { name: 'LitElement', package: 'lit' } },
    attributes: own(attributes).map(plain),
    members: members.map(plain),
    events: own(element.events).filter((event) => event.name),
    slots: own(element.slots),
    cssParts: own(element.cssParts),
    cssProperties: own(element.cssProperties),
  };
}

/** Each entry with classes, and the one that registers them. Every game has such a pair. */
function entriesAmong(modules: readonly Module[]): (readonly [string, string])[] {
  const games = modules.filter(({ path }) => /^ui\/games\/[^/]+\/element\.ts$/.test(path));
  return [
    ['ui/index.ts', 'ui/register.ts'],
    ['ui/lobby/index.ts', 'ui/lobby/register.ts'],
    ...games.map(({ path }) => [path, `${posix.dirname(path)}/index.ts`] as const),
  ];
}

export function manifestOf(root: string): Manifest {
  const sources = sourcesIn(root, 'ui')
    .sort()
    .map((path) => {
      const text = readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');
      return ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
    });
  const { schemaVersion, modules } = create({ modules: sources, plugins: litPlugin() });
  const built = (source: string): string => `dist/${source.replace(/\.ts$/, '.js')}`;
  const kind = 'javascript-module';
  return {
    schemaVersion,
    modules: entriesAmong(modules).flatMap(([entry, registration]): Module[] => {
      const elements = exportsOf(modules, entry).filter(({ tagName }) => tagName);
      const exported = (as: string, key: 'name' | 'tagName'): Module['exports'] =>
        elements.map((element) => ({
          kind: as,
          name: element[key]!,
          declaration: { name: element.name, module: built(entry) },
        }));
      const definitions = exported('custom-element-definition', 'tagName');
      return [
        {
          kind,
          path: built(entry),
          declarations: elements.map(published),
          exports: exported('js', 'name'),
        },
        { kind, path: built(registration), declarations: [], exports: definitions },
      ];
    }),
  };
}
