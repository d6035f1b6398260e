// The descriptions of our own models, and of those written for these tests.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readDescription } from '../../generator/describe/read.js';
import { MODEL_NAMES, MODELS } from '../support/shipped.js';

export const SHIPPED = MODEL_NAMES.map((name) => [
  name,
  readDescription(join(MODELS, name)).description,
]);

export function read(text) {
  const folder = mkdtempSync(join(tmpdir(), 'ruleloom-'));
  try {
    writeFileSync(join(folder, 'model.ump'), text);
    return readDescription(join(folder, 'model.ump'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function described(text) {
  const { description, diagnostics } = read(text);
  if (!description) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return description;
}

export function chartsOf({ classes }) {
  return classes.flatMap(({ name, machines }) => machines.filter(({ owner }) => owner === name));
}
