// Seeded mutations of our own models, and what the generator makes of each.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect } from 'vitest';
import { Cache } from '../../generator/cache.js';
import { runChecks } from '../../generator/checks/checks.js';
import { compile } from '../../generator/compile.js';
import { Report } from '../../generator/diagnostics/report.js';
import { load } from '../../generator/load.js';
import { resolve } from '../../generator/resolve/resolve.js';
import { examples } from '../../scripts/diagnostics/page.js';
import { folderWith } from '../support/models.js';

const ROOT = join(import.meta.dirname, '../..');
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');

/** The manual's models and the catalogue's, which between them use the whole language. */
export const smallModels = [
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .flatMap((name) => [...read('docs', name).matchAll(/^```umple\n([^]*?)^```/gm)])
    .map(([, model]) => model),
  ...Object.values(examples).flatMap(({ shown }) => shown.right ?? []),
];

export const shippedFiles = readdirSync(join(ROOT, 'models'), { recursive: true })
  .filter((path) => path.endsWith('.ump'))
  .sort()
  .map((path) => read('models', path));

export const piecesOf = (text) => text.match(/\w+|\s+|->|--|\.\.|[^]/g) ?? [];

const ODDITIES = [
  ...['“', '\0', '😀', '\\', '/*', '${', '<<!', '@', '#', '\n', '\u200B', '`', '"', '||', '.H'],
  ...['Final', 'constructor', '__proto__', 'toString', 'delete', 'class', 'this', 'isA', '0', '*'],
];

const edit = fc.record({
  kind: fc.constantFrom('remove', 'odd', 'rename', 'rename', 'rename', 'repeat', 'graft', 'graft'),
  at: fc.nat(),
  other: fc.nat(),
  donor: fc.nat(),
});

/** Most edits keep the text readable, so that the stages after the parser are reached. */
function edited(text, { kind, at, other, donor }, donors) {
  const declarationsOf = (model) => model.split(/(?<=[;{}])/);
  const pieces = kind === 'repeat' || kind === 'graft' ? declarationsOf(text) : piecesOf(text);
  const pick = (list, index) => list[index % list.length];
  const isWord = (piece) => /^\w/.test(piece);
  const place = at % pieces.length;
  if (kind === 'remove') pieces.splice(place, 1 + (other % 3));
  else if (kind === 'odd') pieces.splice(place, donor % 2, pick(ODDITIES, other));
  else if (kind === 'rename') {
    const words = pieces.filter(isWord);
    const [from, to] = [pick(words, at), pick(donor % 4 ? words : ODDITIES.filter(isWord), other)];
    const once = pieces.indexOf(from, place);
    return pieces
      .map((piece, index) => (piece === from && (once < 0 || index === once) ? to : piece))
      .join('');
  } else {
    const source = kind === 'graft' ? declarationsOf(pick(donors, donor)) : pieces;
    pieces.splice(
      place,
      0,
      pick(
        source.filter((one) => one.endsWith(';')),
        other,
      ) ?? '',
    );
  }
  return pieces.join('');
}

export function mutantsOf(models, count, seed) {
  const plans = fc.noBias(
    fc.tuple(fc.constantFrom(...models), fc.array(edit, { minLength: 1, maxLength: 3 })),
  );
  return fc
    .sample(plans, { seed, numRuns: count })
    .map(([model, edits]) => edits.reduce((text, one) => edited(text, one, models), model));
}

let folder;

function written(text) {
  // The folder goes when its test file ends, and this module may outlive that.
  if (!folder || !existsSync(folder)) folder = folderWith();
  const path = join(folder, 'model.ump');
  writeFileSync(path, text);
  return path;
}

/** All that is found before any code is emitted. */
export function findingsOf(text, lenient = false) {
  const report = new Report(lenient);
  runChecks(resolve(load(written(text), [], report), report));
  return report.diagnostics;
}

/** Only a hang takes this long. A test's own timeout could not stop one. */
const HANG_MS = 60_000;

/** Each mutant gives files or an error, and every message is whole and has a place. */
export function expectResultOrDiagnostic(mutants) {
  const cache = new Cache();
  let emitted = 0;
  const faults = mutants.flatMap((text, index) => {
    const lenient = index % 3 === 0;
    try {
      const run = () => compile(written(text), join(folder, 'out'), [], cache, lenient);
      const { files, report } = runInNewContext('run()', { run }, { timeout: HANG_MS });
      expect(files === null).toBe(report.hasErrors);
      for (const { message, suggestion, line, column } of report.diagnostics) {
        if (!text.includes('undefined'))
          expect(message + suggestion).not.toMatch(/undefined|\[object /);
        expect(Math.min(line, column)).toBeGreaterThan(0);
      }
      if (files) emitted++;
      return [];
    } catch (error) {
      return [`${lenient ? '// lenient\n' : ''}${text}\n${error.stack.split('\n', 4).join('\n')}`];
    }
  });
  expect(faults.toSorted((a, b) => a.length - b.length).slice(0, 10)).toEqual([]);
  expect(emitted).toBeGreaterThan(mutants.length / 20);
}
