// What Umple finds in each example, and what of that we lack.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClassSummary } from 'ruleloom/generator';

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
