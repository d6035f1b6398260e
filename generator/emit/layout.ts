// Lays out the expressions that ts-morph takes as text: objects, lists, functions and comments.

import { commentText, keyName } from './identifiers.js';
import { withoutMarkers } from './marks.js';

/** Literals are laid out from the inside, so this leaves room for the indentation to come. */
const WIDEST_LITERAL = 76;

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

export function fitsOnALine(text: string, width = WIDEST_LITERAL): boolean {
  return !text.includes('\n') && withoutMarkers(text).length <= width;
}

function bracketed(open: string, items: readonly string[], close: string, pad: string): string {
  if (items.length === 0) return open + close;
  const line = `${open}${pad}${items.join(', ')}${pad}${close}`;
  if (fitsOnALine(line)) return line;
  return `${open}\n${items.map((item) => `${indent(item)},\n`).join('')}${close}`;
}

export function list(items: readonly string[]): string {
  return bracketed('[', items, ']', '');
}

/** An object literal from its members' texts. */
export function braces(members: readonly string[]): string {
  return bracketed('{', members, '}', ' ');
}

/** Absent values and empty lists are left out. */
export type Properties = Record<string, string | readonly string[] | false | null | undefined>;

export function membersOf(properties: Properties): string[] {
  return Object.entries(properties).flatMap(([key, value]) => {
    if (!value || value.length === 0) return [];
    return `${keyName(key)}: ${typeof value === 'string' ? value : list(value)}`;
  });
}

export function object(properties: Properties): string {
  return braces(membersOf(properties));
}

export function oneOrList(items: readonly string[]): string | readonly string[] {
  return items.length === 1 ? items[0]! : items;
}

export function block(statements: readonly string[]): string {
  const body = statements.filter(Boolean).join('\n');
  return body === '' ? '{}' : `{\n${indent(body)}\n}`;
}

export function docComment(text: string | null): string {
  if (!text) return '';
  const lines = commentText(text).split('\n');
  if (lines.length === 1) return `/** ${lines[0]} */\n`;
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join('\n')}\n */\n`;
}

export function lineComment(text: string | null): string {
  if (!text) return '';
  const lines = commentText(text).split('\n');
  return lines.map((line) => `${`// ${line}`.trimEnd()}\n`).join('');
}

/** For a structure's `docs`. */
export function docsOf(text: string | null): string[] {
  return text ? [commentText(text)] : [];
}
