// When two pieces of syntax are the same, and when one takes the place of another.

import { lastPart } from '../resolve/gather.js';
import { BUILT_INS } from '../resolve/types.js';
import type { Span } from '../source.js';
import type { MethodDeclaration, Parameter, TypeName } from '../syntax/tree.js';

const POSITIONS = new Set(['source', 'start', 'end', 'origins']);

/** Equal for copies of one piece of a trait that came by two routes and were changed alike. */
export function fingerprintOf(node: Span): string {
  const content = JSON.stringify(node, (field, value: unknown) =>
    POSITIONS.has(field) ? undefined : value,
  );
  return `${node.source.path}:${node.start}:${content}`;
}

export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

/** One spelling for each type: `int[]` is `Integer[]`. */
export function spelt(type: string): string {
  return type.replace(/[\p{ID_Continue}.]+/gu, (name) => {
    return BUILT_INS.get(lastPart(name)) ?? lastPart(name);
  });
}

export function typeText(type: TypeName | null): string {
  if (!type) return 'String';
  const inner = type.typeArguments.map(typeText).join();
  const name = spelt(type.name.text || 'String');
  return `${name}${inner && `<${inner}>`}${'[]'.repeat(type.dimensions)}`;
}

export function typesOf(parameters: readonly Parameter[]): string {
  return parameters.map(({ type }) => typeText(type)).join(', ');
}

/** As an adjustment names it: `add(Integer, String)`. */
export function signatureOf({ name, parameters }: MethodDeclaration): string {
  return `${name.text}(${typesOf(parameters)})`;
}
