// An `e` followed by an accent is the `é` that it looks like, so both spell the same name. Strings,
// regular expressions and comments keep the characters that they were written with.

import { limits } from './limits.js';

// A quote that is never closed takes the rest of its line, so that no text is searched twice.
const PIECE = new RegExp(
  [
    /(?<template>`(?:[^`\\]|\\[^])*`?|\belse\s*(?:"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?))/,
    /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/,
    /\/\/.*|\/\*[^]*?(?:\*\/|$)/,
    /(?:[([,=!&|?{]|=>|\breturn) ?\/(?![\s{/*])(?:[^/\\\n]|\\.)*\/?/,
    /(?<letter>\p{L}[\p{M}\u1160-\u11FF]{1,30})/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

export function withNamesComposed(text: string): string {
  // A longer file is about to be refused, and could overflow the pattern's stack.
  if (text.length > limits.size || text.normalize() === text) return text;
  return text.replace(PIECE, (piece, template?: string, letter?: string) => {
    if (letter) return letter.normalize();
    // A template or a reason holds code in each `${…}`.
    return template?.replace(/(?<=\$\{)(?:[^$}]|\$(?!\{))*/g, withNamesComposed) ?? piece;
  });
}
