// Checks and runs the examples of the README and the manual.
//
// An `umple` block is a model. A `ts` block is a program that uses the last model above it. A block
// whose first line is a comment such as `// paths.ts` is a file beside the models that follow.
// In a program, `value; // → expected` and `change; // refused: reason` are assertions.

import { join } from 'node:path';
import { check, formatDiagnostic, generate } from 'ruleloom/generator';
import { Refusal } from 'ruleloom/runtime';
import { describe, expect, test, vi } from 'vitest';
import { folderWith } from '../support/models.js';
import { typeErrorsIn } from '../support/types.js';
import { PAGES } from './pages.js';

function withAssertions(program) {
  return program
    .replace(/^(\s*)(.+); \/\/ → (.+)$/gm, '$1assertEqual($2, $3);')
    .replace(/^(\s*)(.+); \/\/ refused: (.+)$/gm, (_, margin, change, reason) => {
      return `${margin}assertRefused(() => { ${change}; }, ${JSON.stringify(reason)});`;
    })
    .concat(
      '\ndeclare function assertEqual(actual: unknown, expected: unknown): void;',
      '\ndeclare function assertRefused(change: () => void, reason: string): void;',
      '\nexport {};',
    );
}

function examplesIn(page, text) {
  const examples = [];
  const files = {};
  let model = '';
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(umple|ts)\n([^]*?)^```/gm)) {
    const name = /^\/\/ (\S+\.(?:ump|ts))\n/.exec(code)?.[1];
    const place = `${page}:${text.slice(0, index).split('\n').length}`;
    if (name) files[name] = code;
    else {
      if (language === 'umple') model = code;
      const program = language === 'ts' ? { 'program.ts': withAssertions(code) } : {};
      const folder = folderWith({ ...files, 'model.ump': model, ...program });
      examples.push({ place, language, folder, model: join(folder, 'model.ump') });
    }
  }
  return examples;
}

const examples = PAGES.flatMap(([page, text]) => examplesIn(page, text));
const models = examples.filter(({ language }) => language === 'umple');
const programs = examples.filter(({ language }) => language === 'ts');

test('every model passes check', () => {
  const results = check({ models: models.map(({ model }) => model) });
  const faults = results.flatMap(({ diagnostics }, index) =>
    diagnostics.map((diagnostic) => `${models[index].place}: ${formatDiagnostic(diagnostic)}`),
  );
  expect(faults).toEqual([]);
});

describe('programs', () => {
  for (const { folder, model } of programs)
    generate({ models: [model], out: join(folder, 'generated') });

  test('pass the type checker', () => {
    const places = new Map(
      programs.map(({ folder, place }) => [join(folder, 'program.ts'), place]),
    );
    const faults = typeErrorsIn([...places.keys()]).map(
      ({ file, message }) => `${places.get(file) ?? file}: ${message}`,
    );
    expect(faults).toEqual([]);
  });

  test.each(programs)('$place runs', async ({ folder }) => {
    vi.stubGlobal('assertEqual', (actual, expected) => expect(actual).toEqual(expected));
    vi.stubGlobal('assertRefused', (change, reason) => {
      expect(change).toThrow(
        expect.toSatisfy((error) => error instanceof Refusal && error.message === reason, reason),
      );
    });
    await expect(import(join(folder, 'program.ts'))).resolves.toBeDefined();
  });
});
