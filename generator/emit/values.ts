// Emits the initial values of attributes and constants.

import type { Snippet, Type } from '../model.js';
import { decimalDigits } from '../resolve/literals.js';
import { quote } from './identifiers.js';
import type { Module } from './module.js';
import { translate, type Translation } from './translate.js';
import { isDecimal, zeroOf } from './types.js';

/** Without a snippet, the type's zero. */
export function initialValue(
  module: Module,
  snippet: Snippet | null,
  type: Type,
  self: string,
): Translation {
  const literal = (text: string): Translation => ({
    text,
    isBlock: false,
    usesSelf: false,
    uses: new Set(),
  });
  if (!snippet) return literal(zeroOf(module, type));
  const digits = isDecimal(type) && !snippet.standIn ? decimalDigits(snippet.code) : null;
  if (digits !== null) return literal(`${module.runtime('Decimal')}.of(${quote(digits)})`);
  return translate(module, snippet, { self });
}
