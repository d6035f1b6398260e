// Writes a timeline as a run file.

import { patchOf } from '../snapshot/patch.js';
import { save } from '../snapshot/save.js';
import type { Engine } from '../step/engine.js';
import { RUN_FORMAT, type StoredMoment } from './run-format.js';
import type { Session } from './session.js';
import { takenOf, type Recorded } from './timeline.js';

function storedMoment(engine: Engine, record: Recorded): StoredMoment {
  const { account, time, entries, isBackward } = record;
  const { kind, title, subject, sender } = account;
  const told = { time, title, subject, sender };
  if (kind === 'refusal' || kind === 'error') {
    const { kind: cause, message, source, entity } = account.problem!;
    const problem = { kind: cause, message, source, entity };
    return { kind, ...told, problem, changes: [...(record.undone?.changes ?? [])] };
  }
  const patch = patchOf(engine, isBackward ? 'undo' : 'do', entries);
  return { kind, ...told, taken: [...takenOf(record)], patch };
}

/** JSON with a line for each moment, so that two runs can be compared. */
export function exportRun({ engine, timeline, presentTime }: Session): string {
  if (engine.view) throw new Error('A view is not all of a world, so its run cannot be exported');
  let start = '';
  const moments: string[] = [];
  timeline.survey(
    () => (start = JSON.stringify({ time: timeline.startTime, snapshot: save(engine) })),
    (record) => moments.push(`\n${JSON.stringify(storedMoment(engine, record))}`),
  );
  return [
    `{"ruleloom":"run","format":${RUN_FORMAT},`,
    `"start":${start},`,
    `"moments":[${moments.join(',')}\n],`,
    `"end":{"time":${presentTime}}}\n`,
  ].join('\n');
}
