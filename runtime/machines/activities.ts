// Runs `do` activities and `active` blocks. The code between two `await`s is one step.

import type { ActivityDefinition } from '../model/definition.js';
import { Budget } from '../step/budget.js';
import { execute } from '../step/code.js';
import type { Engine } from '../step/engine.js';
import { countResumption } from '../step/meter.js';
import type { Instance } from '../store/instance.js';
import { agendaOf, dropFromAgenda, type Run } from './agenda.js';
import { signal } from './events.js';

/**
 * Runs an activity to its end, calling `finish` within its last step. Once aborted it is not
 * resumed, and only its `finally` blocks run.
 */
export function drive(
  instance: Instance,
  { source, run }: Omit<ActivityDefinition, 'name'>,
  aborted: AbortSignal,
  finish?: () => void,
): Promise<void> {
  const { engine } = instance;
  const routine = run(instance.entity, aborted);
  return new Promise((resolve, reject) => {
    const advance = (resume: () => IteratorResult<unknown, unknown>): void => {
      try {
        const { done, value } = engine.atomically(() => {
          countResumption(engine, source);
          const result = execute(instance, source, resume, undefined);
          if (result.done && !aborted.aborted) finish?.();
          return result;
        });
        if (done) return resolve();
        Promise.resolve(value).then(
          (awaited) => aborted.aborted || advance(() => routine.next(awaited)),
          (error: unknown) => aborted.aborted || advance(() => routine.throw(error)),
        );
      } catch (error) {
        // oxlint-disable-next-line typescript/prefer-promise-reject-errors -- the model's own
        reject(error);
      }
    };
    aborted.addEventListener('abort', () => advance(() => routine.return(undefined)));
    advance(() => routine.next());
  });
}

function complete(instance: Instance, run: Run): void {
  if (!agendaOf(instance).runs.includes(run)) return;
  dropFromAgenda(instance, 'runs', (other) => other === run);
  if (!run.within) return;
  const { machine, state } = run.within;
  const isLast = !agendaOf(instance).runs.some(({ within }) => within?.state === state);
  if (isLast && state.automatic !== null) signal(instance, machine, state.automatic, state.source);
}

export class Activities {
  readonly #engine: Engine;
  readonly #stops = new Map<Instance, Map<Run, () => void>>();
  #stopped = false;
  /** Activities that start one another without ever waiting share one budget. */
  #chain: Budget | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Starts the runs that are new, and aborts those that have gone. */
  follow(instance: Instance, runs: readonly Run[], atOnce: boolean): void {
    if (runs.length === 0 && this.#stops.size === 0) return;
    const stops = this.#stops.get(instance) ?? new Map<Run, () => void>();
    for (const [run, stop] of stops) {
      if (runs.includes(run)) continue;
      stops.delete(run);
      stop();
    }
    for (const run of this.#stopped ? [] : runs) {
      if (!stops.has(run)) stops.set(run, this.#start(instance, run, atOnce));
    }
    if (stops.size > 0) this.#stops.set(instance, stops);
    else this.#stops.delete(instance);
  }

  stop(): void {
    this.#stopped = true;
    for (const instance of this.#stops.keys()) this.follow(instance, [], true);
    this.#engine.effects.flush();
  }

  #start(instance: Instance, run: Run, atOnce: boolean): () => void {
    const { clock, effects } = this.#engine;
    const controller = new AbortController();
    let wanted = true;
    let finished = false;
    const finish = (): void => {
      finished = true;
      complete(instance, run);
    };
    const chain = this.#chain ?? new Budget('steps');
    const begin = (): void => {
      if (!wanted) return;
      const abandon = (error: unknown): void => this.#abandon(instance, run, error);
      this.#chain = chain;
      try {
        chain.spend(instance, run.activity.source);
        drive(instance, run.activity, controller.signal, finish).catch(abandon);
      } catch (error) {
        abandon(error);
      } finally {
        this.#chain = undefined;
      }
    };
    const timeout = atOnce ? null : { handle: clock.setTimeout(begin, 0) };
    if (atOnce) effects.later(begin);
    return () => {
      wanted = false;
      if (timeout) clock.clearTimeout(timeout.handle);
      if (!finished) effects.later(() => controller.abort());
    };
  }

  /** A state whose activity has failed never completes, so its other activities stop too. */
  #abandon(instance: Instance, run: Run, error: unknown): void {
    const engine = this.#engine;
    engine.onError(error);
    if (!agendaOf(instance).runs.includes(run)) return;
    const isOver = (other: Run): boolean =>
      other === run || (run.within !== null && other.within?.state === run.within.state);
    engine.atomically(() => dropFromAgenda(instance, 'runs', isOver));
  }
}
