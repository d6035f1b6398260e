// Generates and loads models written in a test. The test file fails if any that it built does not
// pass `tsc --strict`.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatDiagnostic, generate } from 'ruleloom/generator';
import { Refusal } from 'ruleloom/runtime';
import { expect } from 'vitest';
import { compile } from '../../generator/compile.js';
import { Memo } from '../../generator/memo.js';
import { typeCheck as checkTypes } from '../../generator/typecheck.js';
import { afterFile } from './after-file.js';

// Inside the project, so that generated code finds `ruleloom`, `xstate` and `zod`.
const scratch = join(import.meta.dirname, '../../.scratch');
/** The libraries and the runtime, which are the same for every test file. */
const parsed = new Memo();
const built = [];
let root = null;
let count = 0;

function checkAndClear() {
  try {
    const compilations = built.splice(0).map(({ model, folder }) => compile(model, folder, []));
    checkTypes(compilations, parsed);
    const errors = compilations.flatMap(({ report }) => errorsOf(report.diagnostics));
    expect(errors.map((error) => formatDiagnostic(error)).join('\n\n')).toBe('');
  } finally {
    rmSync(root, { recursive: true, force: true });
    root = null;
  }
}

function errorsOf(diagnostics) {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** Makes a new folder with these files, by their paths within it. */
export function folderWith(files = {}) {
  mkdirSync(scratch, { recursive: true });
  root ??= mkdtempSync(join(scratch, 'test-'));
  afterFile(checkAndClear);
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
  if (typeCheck) built.push({ model, folder });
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
