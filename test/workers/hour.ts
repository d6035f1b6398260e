// An hour's play, in simulated frames: workers who never rest, and 3,000 orders.

import { Run } from '../../games/workers/run.js';
import { WorldProbe } from '../../runtime/probe/world-probe.js';

const BETWEEN_ORDERS = 1200;

export function longPlay({ workers = 8, inspected }) {
  const run = new Run({ workers }, 1);
  const probe = inspected ? new WorldProbe(run.field.$world) : null;
  let orders = 0;
  /** Plays on until the field's time is so many minutes. */
  async function until(minutes) {
    const { field } = run;
    while (field.time < minutes * 60_000) {
      const to = { x: 3 * Math.sin(2.5 * orders), y: 2 * Math.cos(2.5 * orders) };
      run.command({ kind: 'walk', ids: field.workers.map(({ $id }) => $id), to });
      orders++;
      while (field.time < orders * BETWEEN_ORDERS && run.needsFrames) run.advance(16);
      if (probe) await probe.read(field.workers[0].$id);
    }
  }
  return { run, probe, until };
}
