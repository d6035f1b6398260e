// Faults to plant in copies of our models, each by one edit of the text.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from 'ruleloom/generator';
import { formatReport, verify } from 'ruleloom/verify';
import { expect } from 'vitest';
import { importRun } from '../../runtime/probe/run-import.js';
import { engineOf } from '../../runtime/world.js';
import { folderWith } from '../support/models.js';

const MODELS = join(import.meta.dirname, '../../models');

/** A model's folder, copied, with each `[file, text, replacement]` made. */
export function copyOf(name, edits = []) {
  const read = (file) => readFileSync(join(MODELS, name, file), 'utf8');
  const files = Object.fromEntries(
    readdirSync(join(MODELS, name)).map((file) => [file, read(file)]),
  );
  for (const [file, text, replacement] of edits) {
    expect(files[file]).toContain(text);
    files[file] = files[file].replace(text, () => replacement);
  }
  const entries = Object.entries(files).map(([file, text]) => [`${name}/${file}`, text]);
  const shared = { 'scenarios.ts': read('../scenarios.ts') };
  return join(folderWith({ ...shared, ...Object.fromEntries(entries) }), name);
}

async function load(folder, scenario) {
  const [result] = generate({ models: [folder], out: join(folder, '../generated') });
  expect(result.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const scenarios = await import(join(folder, 'verify.ts'));
  return [await import(join(result.folder, 'index.ts')), scenarios[scenario]];
}

/**
 * Finds a planted fault by the model's own scenario, and reproduces it: its run must throw
 * `throws`, or leave a world of which `shows` is true.
 */
export async function expectToFind(planted) {
  const {
    model,
    scenario = 'default',
    edits,
    kind,
    message,
    source,
    throws,
    shows,
    longest,
  } = planted;
  const [generated, given] = await load(copyOf(model, edits), scenario);
  const report = verify(generated, { ...given, ...planted.with });
  const fault = report.faults.find((one) => one.kind === kind && message.test(one.message));
  expect(fault, formatReport(report)).toBeDefined();
  if (source) expect(fault.source).toMatch(source);
  if (!throws && !shows) return expect(fault.run).toBeNull();

  expect(fault.run.steps.length, formatReport(report)).toBeLessThanOrEqual(longest);
  if (throws) expect(() => fault.run.replay()).toThrow(throws);
  else expect(shows(fault.run.replay(), generated), formatReport(report)).toBe(true);

  const { world, timeline } = importRun(
    fault.run.file,
    engineOf(generated.createWorld()),
    () => {},
  );
  world.dispose();
  expect(timeline.last).toBe(fault.run.steps.length);
  if (throws) expect(timeline.moment(timeline.last).problem.message).toMatch(throws);
  else expect(shows(world, generated)).toBe(true);
}

export async function expectToPass(model, scenario) {
  const report = verify(...(await load(copyOf(model), scenario)));
  expect(report.faults, formatReport(report)).toEqual([]);
}
