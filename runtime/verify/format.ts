// A report in words.

import type { Finding, Report } from './report.js';

/** More notes than this, of those that have no run, are only counted, as are those of `lib:`. */
const MOST_NOTES = 12;

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

function findingText(finding: Finding, severity: string, file: string | undefined): string {
  const { kind, message, source, run, certain, obstacles } = finding;
  const label = severity === 'fault' && !certain ? 'suspected fault' : severity;
  const head = `${source ? `${source}: ` : ''}${label} [${kind}] ${message}`;
  if (!run) return head;
  const width = String(run.steps.length).length;
  const steps = run.steps.map((step, index) => `${String(index + 1).padStart(width)}. ${step}`);
  const advice =
    kind === 'dead-end' ? " If it needs more to begin with, write a scenario's setUp." : '';
  const lines = steps.length > 0 ? steps : [`This is so from the start.${advice}`];
  lines.push(...obstacles.map((obstacle) => `There, ${obstacle}`));
  if (file) lines.push(`The inspector opens this run: ${file}`);
  return `${[head, ...lines].join('\n  ')}\n`;
}

function summaryOf(report: Report): string[] {
  const { complete, positions, depth, randomRuns, steps, states, transitions, limits } = report;
  const faults = report.faults.length > 0 ? counted(report.faults.length, 'fault') : 'no faults';
  const random = complete || randomRuns === 0 ? '' : `, then ${counted(randomRuns, 'random run')}`;
  return [
    `${report.model}, from ${report.start}: ${faults}${complete ? '' : ' found'}`,
    `  ${counted(positions, 'position')} to a depth of ${depth}${random}, in ${counted(steps, 'step')}.`,
    `  Entered ${states.entered} of ${counted(states.all, 'state')}, ` +
      `and took ${transitions.taken} of ${counted(transitions.all, 'transition')}.`,
    complete ? '  The search was complete.' : '  The search was not complete:',
    ...limits.map((limit) => `    - ${limit}`),
    ...(report.assumptions.length > 0 ? ['  It assumes:'] : []),
    ...report.assumptions.map((assumption) => `    - ${assumption}`),
  ];
}

/** What `ruleloom verify` prints. `files` says where each finding's run was saved. */
export function formatReport(report: Report, files?: ReadonlyMap<Finding, string>): string {
  const plain = report.notes.filter(({ run }) => !run);
  const listed = plain.filter(({ source }) => !source?.startsWith('lib:')).slice(0, MOST_NOTES);
  const notes = [...report.notes.filter(({ run }) => run), ...listed];
  const rest = plain.length - listed.length;
  const findings = [
    ...notes.map((note) => findingText(note, 'note', files?.get(note))),
    ...(rest > 0
      ? [`Not listed, but in --json: ${counted(rest, 'note')} on what was not reached.`]
      : []),
    ...report.faults.map((fault) => findingText(fault, 'fault', files?.get(fault))),
  ];
  const before = findings.length > 0 ? [`${findings.join('\n').trimEnd()}\n`] : [];
  return [...before, ...summaryOf(report)].join('\n');
}
