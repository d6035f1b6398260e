// Reads the text of one `.ump` file into a syntax tree, and reports every fault in it.

import type { Report } from '../diagnostics/report.js';
import type { Source } from '../source.js';
import { Cursor } from './cursor.js';
import { Grammar } from './grammar.js';
import { intendedEnds } from './indentation.js';
import { limits } from './limits.js';
import { file } from './statements.js';
import type { Trail } from './trail.js';
import type { Statement, SyntaxTree } from './tree.js';

export function parse(source: Source, report: Report): SyntaxTree {
  const { length } = source.text;
  if (length > limits.size) {
    report.add('file-too-large', { source, start: 0, end: 0 }, { limit: limits.size });
    return {
      source,
      statements: [{ kind: 'unreadable', source, start: 0, end: length }],
      comments: [],
    };
  }
  const { cursor, statements } = bestReading(source);
  cursor.tell(report);
  return { source, statements, comments: cursor.comments };
}

/** Reads a file for its tokens alone, and gives the offsets of its faults. */
export function follow(source: Source, trail: Trail): number[] {
  const cursor = new Cursor(source);
  cursor.trail = trail;
  return read(cursor).cursor.faultOffsets;
}

interface Reading {
  readonly cursor: Cursor;
  readonly statements: readonly Statement[];
}

/**
 * A block that lacks its `}` takes that of the block around it, and the lack shows only at the end
 * of the file. Such a file is read again, with its blocks ending where their indentation says.
 */
function bestReading(source: Source): Reading {
  const first = read(new Cursor(source));
  const { braces } = first.cursor;
  if (!braces.some(([, close]) => close === null)) return first;
  const second = read(new Cursor(source, intendedEnds(source.text, braces)));
  const { faultCount } = second.cursor;
  return faultCount > 0 && isBetter(second.cursor, first.cursor) ? second : first;
}

/** Indentation is believed if it accounts for the whole file, or at least adds no fault. */
function isBetter(second: Cursor, first: Cursor): boolean {
  return (!second.ranOut && !second.hasLooseText) || second.faultCount <= first.faultCount;
}

let grammar: Grammar | undefined;

function read(cursor: Cursor): Reading {
  grammar ??= new Grammar({ validate: false });
  return { cursor, statements: grammar.run(file, cursor) };
}
