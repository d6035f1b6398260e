// What an attribute's initial value says about its type.

import type { BuiltIn, Type } from '../model.js';
import type { Code } from '../syntax/tree.js';

const NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[fdl]?$/i;
const QUOTED = /^(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')$/;

/** The built-in types that a literal could be a value of, the likeliest first. Null if no literal. */
export function typesOfLiteral({ text }: Code): BuiltIn[] | null {
  const written = text.trim();
  if (written === 'true' || written === 'false') return ['Boolean'];
  const number = NUMBER.exec(written)?.[1];
  if (number !== undefined) {
    const isWhole = /^[+-]?\d+$/.test(number) && !/[fd]$/i.test(written);
    if (isWhole) return ['Integer', 'Double', 'Decimal', 'Instant'];
    return Number.isInteger(Number(number))
      ? ['Double', 'Decimal', 'Integer']
      : ['Double', 'Decimal'];
  }
  const quoted = QUOTED.exec(written);
  if (!quoted) return null;
  const content = quoted[1] ?? quoted[2]!;
  if (/^\d{4}-\d\d-\d\d$/.test(content)) return ['Date', 'String'];
  if (/^\d\d:\d\d(:\d\d(\.\d+)?)?$/.test(content)) return ['Time', 'String'];
  return [
    'String',
    ...(/^(.|\\.+)$/u.test(content) ? (['Character'] as const) : []),
    ...(NUMBER.test(content) ? (['Decimal'] as const) : []),
  ];
}

export function isNull(code: Code | null): boolean {
  return code?.text.trim() === 'null';
}

/** An initial value as TypeScript: `1.5f` loses its letter, and `{ a, b }` becomes a list. */
export function inTypeScript(code: Code, type: Type): Code {
  const written = code.text.trim();
  const number = NUMBER.exec(written)?.[1];
  if (number !== undefined) return { ...code, text: number };
  if (type.kind !== 'list' || !/^\{.*\}$/s.test(written)) return code;
  return { ...code, text: code.text.replace('{', '[').replace(/\}(\s*)$/, ']$1') };
}

/** The digits of a literal meant for a Decimal, which must not pass through a number. */
export function decimalDigits({ text }: Code): string | null {
  const quoted = QUOTED.exec(text.trim());
  return NUMBER.exec(quoted ? (quoted[1] ?? quoted[2]!) : text.trim())?.[1] ?? null;
}
