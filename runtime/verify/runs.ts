// Makes a run again in a new world, by real steps, and records it in words and as a run file.

import type { World } from '../index.js';
import { exportRun, labelOf, send, Session } from '../workings.js';
import type { Coverage } from './coverage.js';
import { Moves } from './moves.js';
import type { Run } from './report.js';
import { ScenarioError } from './scenario.js';
import { moveOf, pathTo, scriptTo, type Line } from './script.js';
import type { Lead } from './search.js';
import { Stage, type Spot } from './stage.js';

type Act = NonNullable<Lead['last']>;

function perform(stage: Stage, { does, line }: Act): void {
  const { engine } = stage;
  const move = moveOf(line, stage);
  if (!move)
    throw new ScenarioError(
      'A run cannot be made again: setUp must make the same world each time.',
    );
  stage.chance.steer(line.draws);
  if (does === 'ring') {
    stage.ringOut(() => engine.atomically(() => stage.fireNextTimer()));
  } else if (move.kind === 'timer') {
    engine.atomically(() => stage.fireNextTimer());
  } else if (does === 'list') {
    engine.atomically(() => new Moves(stage).of(move));
  } else {
    stage.wait(move);
    engine.as(move.sender?.entity ?? null, () => send(move.instance, move.event.name, move.args));
  }
}

function durationOf(milliseconds: number): string {
  const units = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000 };
  const whole = Object.entries(units).find(([, size]) => milliseconds % size === 0);
  const [unit, size] = whole ?? ['second', 1000];
  return `${milliseconds / size} ${unit}${milliseconds === size ? '' : 's'}`;
}

function record(stage: Stage, acts: readonly Act[]): { steps: string[]; file: string } {
  const session = new Session(stage.world, () => {});
  const { timeline } = session;
  const steps = acts.map((act, index) => {
    const { now } = stage;
    const { last } = timeline;
    const move = moveOf(act.line, stage);
    try {
      // A moment for each lap of a loop would bury the run.
      perform(stage, act.does === 'ring' ? { ...act, does: 'move' } : act);
    } catch (error) {
      if (index < acts.length - 1 || error instanceof ScenarioError) throw error;
    }
    if (act.does === 'list' && move?.kind === 'send') {
      return `${labelOf(move.instance.entity)}: the options of ${move.event.name} are listed`;
    }
    const moment = timeline.last > last ? timeline.moment(timeline.last) : null;
    const by = moment?.sender ? ` by ${moment.sender.label}` : '';
    const later = stage.now > now ? `, ${durationOf(stage.now - now)} later` : '';
    return `${moment?.title ?? 'Nothing changes'}${by}${later}${act.does === 'ring' ? ', and so on for ever' : ''}`;
  });
  return { steps, file: exportRun(session) };
}

export function runTo(stage: Stage, coverage: Coverage, spot: Spot, last?: Act): Run {
  const { generated, scenario } = stage;
  const moves = scriptTo(stage, spot).map((line: Line): Act => ({ does: 'move', line }));
  const acts = last ? [...moves, last] : moves;
  const taken = [stage.start, ...pathTo(spot)].flatMap(({ entries }) => coverage.takenBy(entries));
  const transitions = [...new Set(taken)].map(({ name, source }) => `${name} (${source})`);
  return {
    ...record(new Stage(generated, scenario), acts),
    transitions,
    replay: (afterStep): World => {
      const fresh = new Stage(generated, scenario);
      acts.forEach((act, index) => {
        perform(fresh, act);
        afterStep?.(fresh.world, index);
      });
      return fresh.world;
    },
  };
}

/** The deepest go first, since they take others on their way. */
export function coveringRuns(stage: Stage, coverage: Coverage): Run[] {
  const reached = [...new Set(coverage.transitions.values())].filter(({ spot }) => spot);
  const left = new Set(reached.sort((a, b) => b.spot!.depth - a.spot!.depth));
  const runs: Run[] = [];
  for (const { spot } of left) {
    runs.push(runTo(stage, coverage, spot!));
    for (const { entries } of [stage.start, ...pathTo(spot!)]) {
      for (const part of coverage.takenBy(entries)) left.delete(part);
    }
  }
  return runs;
}
