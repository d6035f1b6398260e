// Generates and loads models written for Java.

import { join } from 'node:path';
import { formatDiagnostic, generate } from 'ruleloom/generator';
import { expect } from 'vitest';
import { compile } from '../../generator/compile.js';
import { Memo } from '../../generator/memo.js';
import { writeOutput } from '../../generator/output.js';
import { typeCheck } from '../../generator/typecheck.js';
import { folderWith } from '../support/models.js';

const parsed = new Memo();
let count = 0;

export function modelOf(source) {
  return join(folderWith({ 'model.ump': source }), 'model.ump');
}

/** Its code must pass the type checker. Each call loads it afresh. */
export async function loadLenient(model) {
  const folder = join(model, `../out${++count}`);
  const compilation = compile(model, folder, [], undefined, true);
  typeCheck([compilation], parsed);
  const { diagnostics } = compilation.report;
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.map((one) => formatDiagnostic(one))).toEqual([]);
  writeOutput(folder, compilation.files, compilation.report);
  const generated = await import(join(folder, 'index.ts'));
  return { ...generated, world: generated.createWorld(), diagnostics };
}

export function scaffold(model) {
  return generate({ models: [model], out: join(model, '../generated'), scaffold: true })[0];
}

export function codesOf({ diagnostics }) {
  return diagnostics.map(({ code }) => code);
}
