// Whether a space stands between two pieces on one line.

import type { Piece } from './pieces.js';

/** What is meant for Umple's other tools has no grammar here, and a sign may touch what it changes. */
const AS_WRITTEN_AFTER = new Set(['inert', 'inertBraces', 'featureList', 'change']);

/** They take `&&`, `>>` and `><` as two symbols. */
const WITH_DOUBLE_SYMBOLS = new Set(['claim', 'claims', 'jointClaims', 'arrow']);

/** They take a name in two parts, as `get` and `*`. */
const WITH_JOINED_NAMES = new Set(['pattern', 'labelName', 'address']);

const WITH_ANGLE_BRACKETS = new Set(['typeName', 'class', 'parent']);

export function isSymbol(piece: Piece | undefined, ...texts: readonly string[]): boolean {
  return piece?.kind === 'symbol' && texts.includes(piece.text);
}

function clingsToNext(piece: Piece): boolean {
  return (
    isSymbol(piece, '(', '[', '.', '..', '!') ||
    (isSymbol(piece, '<') && WITH_ANGLE_BRACKETS.has(piece.rule)) ||
    (isSymbol(piece, '+', '-', '--') && ['selection', 'namespace'].includes(piece.rule))
  );
}

function clingsToPrevious(piece: Piece): boolean {
  return (
    isSymbol(piece, ')', ']', ',', ';', ':', '.', '..', '...') ||
    (isSymbol(piece, '(') && piece.rule !== 'claimOrGroup') ||
    (isSymbol(piece, '[') && piece.rule === 'dimensions') ||
    (isSymbol(piece, '<', '>') && WITH_ANGLE_BRACKETS.has(piece.rule))
  );
}

export function isSpaced(before: Piece, after: Piece): boolean {
  const wasSpaced = before.end < after.start;
  if (after.startsDeclaration) return true;
  if (isSymbol(after, '}')) return !isSymbol(before, '{');
  if (isSymbol(after, ';')) return false;
  if (isSymbol(after, '{') || isSymbol(before, ',')) return true;
  if (AS_WRITTEN_AFTER.has(before.rule)) return wasSpaced;
  if (before.rule === after.rule) {
    if (WITH_JOINED_NAMES.has(after.rule)) return wasSpaced;
    const areSymbols = before.kind === 'symbol' && after.kind === 'symbol';
    if (areSymbols && WITH_DOUBLE_SYMBOLS.has(after.rule)) return wasSpaced;
  }
  return !clingsToNext(before) && !clingsToPrevious(after);
}
