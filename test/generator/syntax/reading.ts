// Parses text for the tests, and strips a tree down to what they compare.

import { expect } from 'vitest';
import { Report } from '../../../generator/diagnostics/report.js';
import { parse } from '../../../generator/syntax/parse.js';

export function read(text: string) {
  const report = new Report();
  const tree = parse({ path: '/model.ump', text }, report);
  return { tree, diagnostics: report.diagnostics };
}

/** Without spans, nulls and empty lists. A name or a piece of code is just its text. */
export function plain(node: unknown): any {
  if (Array.isArray(node)) return node.map(plain);
  if (node === null || typeof node !== 'object') return node;
  if ('text' in node) return node.text;
  const entries = Object.entries(node).filter(
    ([key, value]) =>
      !['source', 'start', 'end'].includes(key) &&
      value !== null &&
      !(Array.isArray(value) && value.length === 0),
  );
  return Object.fromEntries(entries.map(([key, value]) => [key, plain(value)]));
}

/** The statements of a text that must have no fault. */
export function statements(text: string): any[] {
  const { tree, diagnostics } = read(text);
  expect(diagnostics, text).toEqual([]);
  return plain(tree.statements);
}

export const members = (text: string): any[] => statements(`class A {\n${text}\n}`)[0].members;

export const items = (text: string): any[] => members(`sm { S {\n${text}\n} }`)[0].items[0].items;

function only(nodes: any[]) {
  expect(nodes).toHaveLength(1);
  return nodes[0];
}

export const member = (text: string) => only(members(text));

export const item = (text: string) => only(items(text));

/** Every node of a tree that has a span, outermost first. */
export function* nodesOf(node: any): Generator<any> {
  if (node === null || typeof node !== 'object') return;
  if ('start' in node) yield node;
  for (const [key, value] of Object.entries(node)) if (key !== 'source') yield* nodesOf(value);
}
