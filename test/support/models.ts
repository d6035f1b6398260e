// Generates and loads models written in a test. Importing this also makes the test file fail if
// any of those models does not pass `tsc --strict`.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { check, formatDiagnostic, generate } from 'ruleloom/generator';
import { Refusal } from 'ruleloom/runtime';
import { afterAll, expect } from 'vitest';

// Inside the project, so that generated code finds `ruleloom`, `xstate` and `zod`.
const scratch = join(import.meta.dirname, '../../.scratch');
mkdirSync(scratch, { recursive: true });
const root = mkdtempSync(join(scratch, 'test-'));
const built = [];
let count = 0;

afterAll(() => {
  try {
    const results = built.length > 0 ? check({ models: built }) : [];
    const errors = results.flatMap(({ diagnostics }) => errorsOf(diagnostics));
    expect(errors.map((error) => formatDiagnostic(error)).join('\n\n')).toBe('');
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
});

function errorsOf(diagnostics) {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** Makes a new folder with these files, by their paths within it. */
export function folderWith(files = {}) {
  const folder = join(root, String(++count));
  mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** `source` is the text of `model.ump`, or that and other files by their paths. */
export function generateModel(source) {
  const folder = folderWith(typeof source === 'string' ? { 'model.ump': source } : source);
  const model = join(folder, 'model.ump');
  return generate({ models: [model], out: join(folder, 'generated') })[0];
}

/** The exports of a model's generated `index.ts`. */
export async function build(source, { typeCheck = true } = {}) {
  const { model, diagnostics, folder } = generateModel(source);
  const errors = errorsOf(diagnostics);
  if (errors.length > 0) throw new Error(errors.map((one) => formatDiagnostic(one)).join('\n\n'));
  if (typeCheck) built.push(model);
  return import(join(folder, 'index.ts'));
}

/** What `generate` finds in a model, each as `line: code`. */
export function faultsOf(source) {
  return generateModel(source).diagnostics.map(({ line, code }) => `${line}: ${code}`);
}

/** The refusal that `change` throws. */
export function refusalOf(change) {
  try {
    change();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('The change was not refused');
}
