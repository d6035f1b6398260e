// The kinds of token. Every keyword is also a `Word`, so none is reserved.

import type { TokenType } from 'chevrotain';
import { createToken, EOF } from './chevrotain.js';

// prettier-ignore
const keywords = [
  'as', 'association', 'by', 'else', 'enum', 'import', 'in', 'isA', 'key', 'mixset', 'model',
  'namespace', 'refuse',  'sorted', 'throws', 'use', 'visible', 'was',
] as const;

/** Longest first, which is the order in which the scanner tries them. */
// prettier-ignore
export const symbols = [
  '<@>-', '-<@>', '<<!', '...', '..', '--', '->', '<-', '||',
  '{', '}', '(', ')', '[', ']', '<', '>', ';', ',', '.', ':', '=', '*', '/', '+', '-', '!', '&', '?',
] as const;

/**
 * `Code` is a stretch of text that the parser asked for whole. `Layout` is all that follows the
 * end-of-model comment, and `Stray` a character that means nothing here.
 */
const classes = ['Number', 'String', 'Code', 'Layout', 'Stray'] as const;

export type TokenKind =
  | (typeof keywords)[number]
  | (typeof symbols)[number]
  | (typeof classes)[number]
  | 'Word'
  | 'Any'
  | 'End';

/** The name is quoted, since Chevrotain keeps tokens and rules in one namespace. */
function typeOf(kind: TokenKind, ...categories: TokenType[]): TokenType {
  return createToken({ name: `'${kind}'`, label: kind, categories });
}

const any = typeOf('Any');
const word = typeOf('Word', any);

export const tokenTypes = Object.fromEntries([
  ['Any', any],
  ['Word', word],
  ['End', EOF],
  ...keywords.map((name) => [name, typeOf(name, word)]),
  ...[...symbols, ...classes].map((name) => [name, typeOf(name, any)]),
]) as Readonly<Record<TokenKind, TokenType>>;

const keywordTypes = new Map<string, TokenType>(keywords.map((name) => [name, tokenTypes[name]]));

export function typeOfWord(text: string): TokenType {
  return keywordTypes.get(text) ?? word;
}
