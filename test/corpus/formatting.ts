// Whether formatting a file keeps all that the later stages read in it.

import { oneLine } from '../../generator/emit/functions.js';
import { formatModel } from '../../generator/format/index.js';
import { Report } from '../../generator/diagnostics/report.js';
import { withLayout } from '../../generator/lenient/reading.js';
import type { Source } from '../../generator/source.js';
import { parse } from '../../generator/syntax/parse.js';

/** Templates and Java's text blocks, in which every space counts. */
const LONG_STRING = /`(?:[^`\\]|\\[^])*`|"""[^]*?"""/g;
const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

/** A rule's default reason is its code on one line, so that must stay to the letter. */
export function meaningOfCode(text: string): unknown {
  const around = text.replace(/^(?:\s|\/\/.*|\/\*[^]*?\*\/)*/, (lead) => lead.replace(/\s/g, ''));
  const spaced = oneLine(around).replace(/\s*(\/\/|\/\*|\*\/)\s*/g, '$1');
  const bare = text.replace(COMMENT, '');
  return [spaced, bare.match(LONG_STRING), bare.trim().split(/\s*\n\s*/).length];
}

/** The syntax tree and its faults, without their places. It has what no model uses too. */
function meaningOf(source: Source): string {
  const report = new Report(true);
  const { statements } = parse(withLayout(source), report);
  const faults = report.diagnostics.map(({ message }) => message);
  return JSON.stringify([statements, faults], function (key, value) {
    if (key === 'source' || key === 'start' || key === 'end') return undefined;
    if (key !== 'code') return value;
    if (this.kind === 'import') return value.text.replace(/\s/g, '');
    return this.languages ? meaningOfCode(value.text) : oneLine(value.text);
  });
}

export type Outcome =
  | { readonly kind: 'kept'; readonly text: string }
  | { readonly kind: 'refused' }
  | { readonly kind: 'wrong'; readonly problem: string };

export function judgeFormatting(source: Source): Outcome {
  const wrong = (problem: string): Outcome => ({ kind: 'wrong', problem });
  const first = formatModel(source, { lenient: true });
  if (!first.ok) {
    const own = first.diagnostics.find(({ code }) => code === 'unformattable-file');
    return own ? wrong(`cannot be formatted, for line ${own.line}`) : { kind: 'refused' };
  }
  const formatted = { ...source, text: first.text };
  if (first.text.replace(/\s/g, '') !== source.text.replace(/\s/g, ''))
    return wrong('formatting changes more than white space');
  if (meaningOf(formatted) !== meaningOf(source)) return wrong('formatting changes its meaning');
  const second = formatModel(formatted, { lenient: true });
  if (!second.ok || second.text !== first.text) return wrong('formatting it twice changes it');
  return { kind: 'kept', text: first.text };
}
