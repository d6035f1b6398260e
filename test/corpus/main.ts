// `npm run corpus -- FOLDER`: whether we agree with Umple on its public examples. The folder holds
// `examples/` and `expected.jsonl`.

import { Command } from 'commander';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { compile, type Compilation } from '../../generator/compile.js';
import type { DiagnosticCode } from '../../generator/diagnostics/catalogue.js';
import { formatDiagnostic } from '../../generator/diagnostics/format.js';
import { ERRORS_WHEN_LENIENT } from '../../generator/diagnostics/lenient.js';
import type { Diagnostic } from '../../generator/diagnostics/report.js';
import { lenientMessages } from '../../generator/lenient/messages.js';
import { packageFolder } from '../../generator/package.js';
import type { Source } from '../../generator/source.js';
import { summarise } from '../../generator/summary.js';
import { settleBodies, typeCheck } from '../../generator/typecheck.js';
import { PROJECT_COMPILER } from '../support/tsc.js';
import { missingFrom, readExpected, type Expected } from './expected.js';
import { judgeFormatting, type Outcome } from './formatting.js';
import { loadingFaults, typeErrorsIn, writeFiles } from './output.js';
import { judgeRefusal, type Verdict } from './refusals.js';
import { changeToModel } from './resolved.js';

interface Flags {
  readonly only?: string;
  readonly quick?: boolean;
  readonly check?: boolean;
  readonly tsc: string;
}

const failures: string[] = [];

function fail({ model }: Expected, problem: string): void {
  failures.push(`${model}: ${problem}`);
}

function compiled(
  folder: string,
  { model }: Expected,
  into: string,
  lenient: boolean,
): Compilation {
  const examples = join(folder, 'examples');
  return compile(join(examples, model), into, [join(examples, 'reusable')], undefined, lenient);
}

/** Whether it passed. */
function judgeAccepted(expected: Expected, { report, model }: Compilation): boolean {
  const errors = report.diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) {
    for (const part of missingFrom(summarise(model), expected))
      fail(expected, `${part} is missing`);
  } else {
    fail(expected, `refused\n${formatDiagnostic(errors[0]!)}`);
  }
  return errors.length === 0;
}

async function tryAccepted(
  folder: string,
  examples: Expected[],
  out: string,
  flags: Flags,
): Promise<void> {
  const compilations = examples.map((one, index) =>
    compiled(folder, one, join(out, String(index)), true),
  );
  if (flags.check) typeCheck(compilations);
  else if (!flags.quick) settleBodies(compilations);
  const passed = compilations.filter((one, index) => judgeAccepted(examples[index]!, one));
  const count = (kind: 'running' | 'throwing'): number =>
    passed.reduce((sum, { bodies }) => sum + bodies![kind].size, 0);
  console.log(`Of the ${examples.length} that Umple accepts, ${passed.length} pass.`);
  if (flags.quick || passed.length === 0) return;
  console.log(`Of their bodies, ${count('running')} run and ${count('throwing')} throw.`);

  passed.forEach(writeFiles);
  for (const error of flags.check ? [] : typeErrorsIn(out, flags.tsc)) {
    failures.push(`${examples[Number.parseInt(error)]?.model ?? 'Types'}: ${error}`);
  }
  const faults = await loadingFaults(
    out,
    passed.map((one) => one.folder),
  );
  for (const [path, fault] of faults)
    fail(examples[Number(relative(out, path))]!, `does not load. ${fault}`);
}

/** The rules that bind only a model written for Umple. */
function isOnlyWhenLenient({ code }: Diagnostic): boolean {
  return Object.hasOwn(lenientMessages, code) || ERRORS_WHEN_LENIENT.has(code as DiagnosticCode);
}

function tryRefused(folder: string, examples: readonly Expected[], out: string): void {
  const excepted = new Map<string, number[]>();
  let refused = 0;
  let refusedAnyway = 0;
  for (const expected of examples) {
    const judge = (lenient: boolean): [Verdict, Diagnostic[]] => {
      const { report, texts } = compiled(folder, expected, out, lenient);
      const errors = report.diagnostics.filter(({ severity }) => severity === 'error');
      return [judgeRefusal(expected.errors, errors, texts.map(({ text }) => text).join()), errors];
    };
    const [verdict, errors] = judge(true);
    if (verdict.kind === 'wrong') fail(expected, verdict.problem);
    else if (verdict.kind === 'excepted')
      excepted.set(verdict.reason, [...(excepted.get(verdict.reason) ?? []), verdict.number]);
    else {
      refused++;
      const [plain] = judge(false);
      if (plain.kind === 'refused') refusedAnyway++;
      else if (!errors.every(isOnlyWhenLenient)) fail(expected, 'only --lenient refuses it alike');
    }
  }
  console.log(
    `Of the ${examples.length} that Umple refuses, ${refused} are refused alike, and ${refusedAnyway} of those without --lenient too.`,
  );
  for (const [reason, numbers] of excepted) {
    const listed = [...new Set(numbers)].sort((a, b) => a - b).join(', ');
    console.log(`  Not ${numbers.length}, for ${listed}: ${reason}`);
  }
}

function tryFormatting(folder: string, examples: readonly Expected[]): void {
  const outcomes = new Map<string, Outcome>();
  const formatted = (source: Source): string => {
    const outcome = outcomes.get(source.path) ?? judgeFormatting(source);
    outcomes.set(source.path, outcome);
    return outcome.kind === 'kept' ? outcome.text : source.text;
  };
  const counts = { kept: 0, refused: 0, wrong: 0 };
  for (const expected of examples) {
    const path = realpathSync(join(folder, 'examples', expected.model));
    const change = changeToModel(path, [join(folder, 'examples', 'reusable')], formatted);
    const outcome: Outcome = change
      ? { kind: 'wrong', problem: `formatting changes its resolved model: ${change}` }
      : outcomes.get(path)!;
    if (outcome.kind === 'wrong') fail(expected, outcome.problem);
    counts[outcome.kind]++;
  }
  console.log(
    `Of all ${examples.length}, ${counts.kept} resolve to the same model when formatted, and ${counts.refused} do not parse and are left.`,
  );
}

async function run(folder: string, flags: Flags, command: Command): Promise<void> {
  if (!existsSync(join(folder, 'expected.jsonl')))
    command.error(`${folder} has no expected.jsonl.`, { exitCode: 2 });
  const examples = readExpected(folder).filter(({ model }) => model.includes(flags.only ?? ''));
  if (examples.length === 0) command.error('No example has such a name.', { exitCode: 2 });
  // Inside the project, so that generated code finds `ruleloom`, `xstate` and `zod`.
  const scratch = join(packageFolder, '.scratch');
  mkdirSync(scratch, { recursive: true });
  const out = mkdtempSync(join(scratch, 'corpus-'));
  try {
    await tryAccepted(
      folder,
      examples.filter(({ errors }) => errors.length === 0),
      out,
      flags,
    );
    const refused = examples.filter(({ errors }) => errors.length > 0);
    tryRefused(folder, refused, out);
    tryFormatting(folder, examples);
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
  for (const failure of failures) console.error(failure);
  console.log(`Failures: ${failures.length}.`);
  process.exitCode = failures.length > 0 ? 1 : 0;
}

await new Command('corpus')
  .argument('<folder>', 'the folder with examples/ and expected.jsonl')
  .option('--only <text>', 'try only the examples whose paths hold this')
  .option('--quick', 'neither type-check nor load')
  .option('--check', 'type-check in this process, as `ruleloom check` does, which is slower')
  .option('--tsc <path>', 'the compiler for the written code', PROJECT_COMPILER)
  .action(run)
  .parseAsync();
