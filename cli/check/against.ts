// `ruleloom check --against`: loads a model, compares it with stored data, and words the result.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Regenerator, type CheckOptions } from '../../generator/commands.js';
import { messageOf } from '../../runtime/values/message.js';
import { counted } from '../diagnostics.js';
import { importGenerated } from '../serve/import-generated.js';
import { compare } from './compare.js';
import { Findings, type Comparison, type Obstacle } from './findings.js';
import { nameOf } from './stored.js';

const MOST_PLACES = 3;

/** The model's code is generated in a temporary folder, so the project stays as it is. */
export async function compareAll(
  options: CheckOptions,
  sources: readonly string[],
): Promise<Comparison[]> {
  const out = mkdtempSync(join(tmpdir(), 'ruleloom-check-'));
  try {
    const [generation] = new Regenerator({ ...options, out }).run();
    const { generated } = await importGenerated(generation!.compilation!);
    const comparisons: Comparison[] = [];
    for (const source of sources) comparisons.push(await compare(generated, source));
    return comparisons;
  } catch (error) {
    const findings = new Findings();
    findings.addFault(messageOf(error));
    return sources.map((source) => ({ against: nameOf(source), kind: null, ...findings.summary }));
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

function obstacleText({ message, places }: Obstacle): string {
  const more = places.length > MOST_PLACES ? ` and ${places.length - MOST_PLACES} more` : '';
  return places.length === 0
    ? message
    : `${places.slice(0, MOST_PLACES).join(', ')}${more}: ${message}`;
}

export function comparisonText(comparison: Comparison): string {
  const { against, rooms, opens, migrations, renamed, defaulted, obstacles, draft } = comparison;
  const others = rooms?.others ? `, besides ${rooms.others} of other games` : '';
  const count = rooms ? ` (${counted(rooms.compared, 'room')}${others})` : '';
  const rows = [
    ...migrations.map((name) => `migration   ${name}`),
    ...renamed.map(({ from, to }) => `renamed     ${from} → ${to}`),
    ...defaulted.map((member) => `defaulted   ${member}`),
    ...obstacles.map((obstacle) => `in the way  ${obstacleText(obstacle)}`),
  ];
  if (draft !== null) {
    rows.push(
      '',
      "Add `was` for what is only renamed. For the rest, add to the model's migrations:",
    );
    rows.push('', ...draft.split('\n'));
  }
  const verdict = `${against}${count}: ${opens ? 'opens' : 'would be refused'}`;
  return [verdict, ...rows.map((row) => row && `  ${row}`)].join('\n');
}
