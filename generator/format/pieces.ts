// Cuts a file into the pieces that the formatter moves about. Only white space and comments lie
// between them.

import type { Source } from '../source.js';
import { lexemesOf } from '../syntax/embedded.js';
import { follow } from '../syntax/parse.js';
import { Trail, type Step } from '../syntax/trail.js';

export interface Piece {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /**
   * - `code` is TypeScript or Java, whose lines are indented afresh.
   * - `foreign` is all that a pair of brackets holds, where white space may have a meaning.
   * - `faulty` is a whole statement with a fault in it, which indentation may help to read.
   */
  readonly kind: 'word' | 'symbol' | 'code' | 'foreign' | 'faulty' | 'layout';
  /** The grammar's rule that took it. */
  readonly rule: string;
  readonly startsDeclaration: boolean;
  readonly dialect?: 'typescript' | 'java';
}

/** The rules that take the text within brackets without reading it. */
const SKIPPING = new Set(['inert', 'inertBraces', 'featureList', 'selection', 'import']);

function kindOf({ token, rule, code }: Step): Piece['kind'] {
  if (token.kind === 'Layout') return 'layout';
  if (token.kind === 'Code') return code !== null || SKIPPING.has(rule) ? 'foreign' : 'word';
  return token.isWord || token.kind === 'Number' || token.kind === 'String' ? 'word' : 'symbol';
}

function piecesOfStep(step: Step): Piece[] {
  const { token, rule, depth, code } = step;
  const { source, start, end } = token;
  const text = source.text.slice(start, end);
  const isContract = rule === 'methodBody' && token.kind === '[';
  const startsDeclaration = isContract || (depth !== null && token.kind !== ';');
  if (code !== 'expression' && code !== 'typescript' && code !== 'java') {
    return text === '' ? [] : [{ start, end, text, kind: kindOf(step), rule, startsDeclaration }];
  }
  // The comments before and after a body's code are laid out like any others.
  const dialect = code === 'java' ? code : 'typescript';
  const lexemes = lexemesOf(text, dialect);
  if (lexemes.length === 0) return [];
  const [from, to] = [lexemes[0]![0], lexemes.at(-1)![1]];
  const place = { start: start + from, end: start + to, text: text.slice(from, to) };
  return [{ ...place, kind: 'code', rule, startsDeclaration: code !== 'expression', dialect }];
}

function faulty({ text }: Source, steps: readonly Step[]): Piece {
  const { start } = steps[0]!.token;
  const written = text.slice(start, steps.at(-1)!.token.end).trimEnd();
  const place = { start, end: start + written.length, text: written };
  return { ...place, kind: 'faulty', rule: 'statement', startsDeclaration: true };
}

export function piecesOf(source: Source): Piece[] {
  const trail = new Trail();
  const faults = follow(source, trail);
  const statements: Step[][] = [];
  for (const step of trail.steps) {
    if (step.depth === 0) statements.push([step]);
    else statements.at(-1)!.push(step);
  }
  return statements.flatMap((steps, index) => {
    const [start, end] = [steps[0]!.token.start, statements[index + 1]?.[0]!.token.start];
    const hasFault = faults.some((at) => at >= start && at < (end ?? Infinity));
    return hasFault ? [faulty(source, steps)] : steps.flatMap(piecesOfStep);
  });
}
