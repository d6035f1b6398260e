// Opens a run file in a world of its own, trusting nothing in it.

import { systemClock } from '../clock.js';
import type { Problem } from '../desk/desk.js';
import { LossError } from '../migration/losses.js';
import { problemIn } from '../snapshot/fault.js';
import { misfitText } from '../snapshot/layout.js';
import { applyPatch } from '../snapshot/patch-apply.js';
import { readEnvelope, restore } from '../snapshot/restore.js';
import { parseStored } from '../snapshot/text.js';
import type { Engine } from '../step/engine.js';
import { isPlainObject, own } from '../values/plain.js';
import { describe } from '../values/types.js';
import { accountOfStep } from './moments.js';
import {
  LARGEST_RUN,
  RUN_FORMAT,
  storedRun,
  type StoredMoment,
  type StoredRun,
} from './run-format.js';
import { fitsAsItIs, RunMigrator } from './run-migrate.js';
import { Session } from './session.js';
import { SteeredClock } from './steered-clock.js';
import type { Recorded } from './timeline.js';

function fault(problem: string, cause?: unknown): Error {
  return new Error(`The run cannot be opened: ${problem}`, cause ? { cause } : {});
}

export function parseRun(text: string): StoredRun {
  if (text.length > LARGEST_RUN) throw fault(`it has over ${LARGEST_RUN} characters`);
  if (text.trim() === '') throw fault('the file is empty');
  const data = parseStored(text, fault);
  if (!isPlainObject(data) || data['ruleloom'] !== 'run') {
    const isSnapshot = isPlainObject(data) && 'entities' in data && 'chance' in data;
    throw fault(isSnapshot ? 'it is a snapshot, not a run' : 'it is not a run file');
  }
  const { format } = data;
  if (format !== RUN_FORMAT) {
    const isNewer = typeof format === 'number' && format > RUN_FORMAT;
    const origin = isNewer ? ', from a newer Ruleloom' : '';
    throw fault(`its format is ${describe(format)}${origin}. This one reads ${RUN_FORMAT}`);
  }
  const parsed = storedRun.safeParse(data, { reportInput: true });
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0]!;
  // Of an unknown kind, zod gives the path to the kind, but the whole object as its input.
  const key = issue.code === 'invalid_union' ? issue.discriminator : undefined;
  const input = key && isPlainObject(issue.input) ? own(issue.input, key) : issue.input;
  throw fault(misfitText({ ...issue, input }));
}

function replay(engine: Engine, moment: StoredMoment): Recorded {
  const { kind, time, title, subject, sender } = moment;
  const told = { kind, title, subject, sender };
  if ('problem' in moment) {
    const { changes } = moment;
    const problem = { ...moment.problem, draft: null, about: [] } as Problem;
    const undone = { changes, changeCount: changes.length };
    return { account: { ...told, problem }, time, entries: [], isBackward: false, undone };
  }
  const entries = applyPatch(engine, moment.patch);
  engine.history.record(entries);
  const account = { ...accountOfStep('do', entries), ...told };
  return { account, time, entries, isBackward: false, taken: moment.taken };
}

/** A session at the run's last moment, with its clock paused. */
export function importRun(
  text: string,
  { classes, onError }: Engine,
  onChange: () => void,
): Session {
  const { start, moments, end } = parseRun(text);
  const clock = new SteeredClock(systemClock);
  clock.pause(start.time);
  let session: Session | undefined;
  let place = 'at its start';
  let origin = classes.modelName;
  try {
    const stored = readEnvelope(start.snapshot);
    origin = stored.model.name;
    const migrator = fitsAsItIs(classes, stored) ? null : new RunMigrator(classes, stored, moments);
    const first = migrator?.start(start.time) ?? stored;
    session = new Session(restore(classes, first, { clock, onError }), onChange, clock);
    const { engine, timeline } = session;
    for (const [index, moment] of moments.entries()) {
      place = `in moment ${index + 1}`;
      timeline.add(replay(engine, migrator?.moment(moment) ?? moment));
    }
    clock.pause(end.time);
    for (const instance of engine.extents.everything())
      engine.effects.followAgenda(instance, false);
    engine.scheduler.useClock(clock);
    return session;
  } catch (error) {
    session?.world.dispose();
    if (error instanceof LossError && origin !== classes.modelName) {
      throw fault(
        `it is a run of the model ${describe(origin)}, not of ${classes.modelName}`,
        error,
      );
    }
    throw fault(`${place}, ${problemIn(error)}`, error);
  }
}
