// `ruleloom verify`

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Regenerator, type Generation } from '../generator/commands.js';
import { defaultModels } from '../generator/defaults.js';
import { ScenarioError, verify, type Generated, type Scenario } from '../runtime/verify/index.js';
import { errorsIn, printDiagnostics } from './diagnostics.js';
import { StartFault } from './serve/start-fault.js';
import { conventionalScenario, loadModel } from './verify/load.js';
import {
  clearProgress,
  printError,
  printReport,
  showProgress,
  type Heading,
} from './verify/output.js';

export interface VerifyFlags {
  readonly root?: string;
  readonly scenario?: string;
  readonly players?: number;
  readonly leaving?: boolean;
  readonly steps?: number;
  readonly seconds?: number;
  readonly megabytes?: number;
  readonly seed?: string;
  readonly runs: string;
  readonly json?: boolean;
  readonly lenient?: boolean;
  readonly lib?: string[];
}

/** The flags win. A budget among them replaces all of the scenario's. */
function overridden(scenario: object, flags: VerifyFlags): object {
  const { root, players, leaving, steps, seconds, megabytes, seed } = flags;
  const given = Object.entries({ root, players, leaving, megabytes, seed });
  const budget = (steps ?? seconds) === undefined ? {} : { steps, seconds };
  return {
    ...scenario,
    ...Object.fromEntries(given.filter(([, one]) => one !== undefined)),
    ...budget,
  };
}

/** Whether `work` ran, and found no fault. */
async function passes(
  heading: Heading,
  json: boolean | undefined,
  work: () => Promise<boolean> | boolean,
): Promise<boolean> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ScenarioError || error instanceof StartFault)) throw error;
    printError(heading, error.message, json);
    return false;
  }
}

function search(
  generated: Generated,
  scenario: object,
  heading: Heading,
  flags: VerifyFlags,
): boolean {
  const onProgress: Scenario['onProgress'] = (progress) => showProgress(heading.model, progress);
  let report;
  try {
    report = verify(generated, { ...overridden(scenario, flags), onProgress });
  } finally {
    clearProgress();
  }
  printReport(report, heading, flags);
  return report.faults.length === 0;
}

async function verifyModel(
  { result, compilation }: Generation,
  flags: VerifyFlags,
): Promise<boolean> {
  const { model, diagnostics } = result;
  printDiagnostics(diagnostics);
  return passes({ model, scenario: '' }, flags.json, async () => {
    if (!compilation || errorsIn(diagnostics) > 0)
      throw new StartFault('It is not verified, as there are errors.');
    const file = flags.scenario ?? (flags.root ? undefined : conventionalScenario(model));
    const { generated, scenarios } = await loadModel(compilation, file);
    let allPass = true;
    for (const [name, scenario] of scenarios) {
      const heading = { model, scenario: name };
      allPass =
        (await passes(heading, flags.json, () => search(generated, scenario, heading, flags))) &&
        allPass;
    }
    return allPass;
  });
}

export async function runVerify(named: readonly string[], flags: VerifyFlags): Promise<number> {
  const models = named.length > 0 ? named : defaultModels();
  let exitCode = 0;
  // With no model at all, the generator says where it looked.
  for (const one of models.length > 0 ? models.map((model) => [model]) : [[]]) {
    // The project's own generated code stays as it is.
    const out = mkdtempSync(join(tmpdir(), 'ruleloom-verify-'));
    try {
      const [generation] = new Regenerator({
        models: one,
        out,
        lib: flags.lib,
        lenient: flags.lenient,
      }).run();
      if (!(await verifyModel(generation!, flags))) exitCode = 1;
    } finally {
      rmSync(out, { recursive: true, force: true });
    }
  }
  return exitCode;
}
