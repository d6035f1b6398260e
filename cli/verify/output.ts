// Shows a search's progress and its report, and saves its runs.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  formatReport,
  type Finding,
  type Progress,
  type Report,
} from '../../runtime/verify/index.js';

const CLEAR_LINE = '\r\x1b[K';

export function showProgress(title: string, { phase, positions, steps, share }: Progress): void {
  const doing = phase === 'exhaustive' ? 'exploring' : 'random runs';
  const counts = `${positions.toLocaleString('en')} positions, ${steps.toLocaleString('en')} steps`;
  const line = `${title}: ${doing}, ${counts}, ${Math.floor(share * 100)}% of the budget`;
  if (process.stderr.isTTY)
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** A folder that cannot be written must not cost the report. */
function saveRuns(report: Report, stem: string, folder: string): Map<Finding, string> {
  const files = new Map<Finding, string>();
  try {
    for (const finding of [...report.faults, ...report.notes]) {
      if (!finding.run) continue;
      const file = join(folder, `${stem}-${files.size + 1}-${finding.kind}.json`);
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, finding.run.file);
      files.set(finding, file);
    }
  } catch (error) {
    console.error(`The runs cannot be saved: ${(error as Error).message}`);
  }
  return files;
}

export interface Heading {
  /** As it was named. */
  readonly model: string;
  /** Empty for the default one. */
  readonly scenario: string;
}

export function printReport(
  report: Report,
  { model, scenario }: Heading,
  { json, runs }: { readonly json?: boolean; readonly runs: string },
): void {
  const stem = [report.model, scenario.replace(/[^\p{L}\p{N}]+/gu, '-')].filter(Boolean).join('-');
  const files = saveRuns(report, stem, runs);
  const title = scenario ? `${model} (${scenario})` : model;
  if (!json) return console.log(`${formatReport({ ...report, model: title }, files)}\n`);
  const listed = (findings: readonly Finding[]): object[] =>
    findings.map((one) => ({
      ...one,
      run: one.run && { steps: one.run.steps, file: files.get(one) ?? null },
    }));
  const { faults, notes } = report;
  const findings = { faults: listed(faults), notes: listed(notes) };
  console.log(JSON.stringify({ ...report, model, scenario: scenario || null, ...findings }));
}

export function printError({ model, scenario }: Heading, error: string, json?: boolean): void {
  if (json) console.log(JSON.stringify({ model, scenario: scenario || null, error }));
  else console.error(`${scenario ? `${model} (${scenario})` : model}: ${error}`);
}
