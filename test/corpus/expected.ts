// What Umple finds in each example, and what of that we lack.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ClassSummary, Diagnostic } from 'ruleloom/generator';

export interface Expected {
  /** From the folder `examples`. */
  readonly model: string;
  /** Umple's numbers. */
  readonly errors: number[];
  readonly warnings: number[];
  readonly classes: Record<string, ClassSummary>;
}

export function readExpected(folder: string): Expected[] {
  const lines = readFileSync(join(folder, 'expected.jsonl'), 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Expected);
}

function partsOf(classes: Readonly<Record<string, ClassSummary>>): string[] {
  return Object.entries(classes).flatMap(([name, type]) => [
    `class ${name}`,
    ...(type.parent ? [`${name}'s parent ${type.parent}`] : []),
    ...type.attributes.map((one) => `${name}'s attribute ${one}`),
    ...type.ends.map(
      (end) => `${name}'s end ${end.min}..${end.max ?? '*'} ${end.type} ${end.role}`,
    ),
    ...type.states.map((one) => `${name}'s state ${one}`),
    ...type.events.map((one) => `${name}'s event ${one}`),
  ]);
}

export function missingFrom(
  found: Readonly<Record<string, ClassSummary>>,
  expected: Expected,
): string[] {
  const parts = new Set(partsOf(found));
  return partsOf(expected.classes).filter((part) => !parts.has(part));
}

const UNPARSED =
  /^(unexpected|incomplete|not-|missing-(arrow|semicolon)|action-|transition-|extra-brace|unknown-state)/;

/** Our errors for the faults that Umple only warns of, by Umple's number. */
const SAME_FAULT: Readonly<Record<number, RegExp>> = {
  27: /^unknown-key-member$/,
  68: /^unknown-state$/,
  102: /^duplicate-type$/,
  103: /^duplicate-type$/,
  106: /^duplicate-type$/,
  141: /^initial-value-type$/,
  142: /^java-field$/,
  1006: UNPARSED,
  1007: UNPARSED,
  1016: UNPARSED,
};

/** An example of the manual that is named after a warning is wrong on purpose. */
export function isRefusedForItsFault({ model }: Expected, errors: readonly Diagnostic[]): boolean {
  const number = /^W(\d+)/.exec(basename(model))?.[1];
  const pattern = model.startsWith('manualexamples/') && SAME_FAULT[Number(number)];
  return pattern ? errors.every(({ code }) => pattern.test(code)) : false;
}
