// Runs the model's own code, and knows what kind of code is running.

import type { Entity } from '../entity.js';
import type { Condition } from '../model/definition.js';
import {
  objection,
  Refusal,
  type Objection,
  type RefusalKind,
  type SourcePlace,
} from '../refusal.js';
import type { Instance } from '../store/instance.js';
import type { Engine } from './engine.js';
import { requireNoRunaway, resetMeter, spend } from './meter.js';

interface Running {
  /** The world whose step or code is running, for static methods to find. */
  engine: Engine | null;
  /** The innermost model code that is running. */
  source: SourcePlace | null;
  /** The running code that may only read. */
  readOnly: SourcePlace | null;
  /** How many worlds are in the middle of a step. */
  steps: number;
}

export const running: Running = { engine: null, source: null, readOnly: null, steps: 0 };

const origins = new WeakMap<Error, string>();

/** The entity and the line, if it was the model's code that threw. */
export function originOf(error: unknown): string | undefined {
  return error instanceof Error ? origins.get(error) : undefined;
}

/** Where no source map has done so, puts the model's line at the top of a stack trace. */
function locate(error: unknown, instance: Instance, source: SourcePlace): void {
  if (!(error instanceof Error) || error instanceof Refusal || origins.has(error)) return;
  origins.set(error, `${instance.label} at ${source}`);
  const { stack } = error;
  // No regular expression: compiling one just after the stack has overflowed kills the process.
  const frames = (stack?.indexOf('\n    at ') ?? -1) + 1;
  if (stack === undefined || frames === 0 || stack.includes('.ump:', frames)) return;
  const frame = `    at ${instance.type.name} (${source})\n`;
  Reflect.set(error, 'stack', stack.slice(0, frames) + frame + stack.slice(frames));
}

/** It is given its entity both ways, so that a getter will do. */
type Code<Args, Result> = (this: Entity, self: Entity, args: Args) => Result;

/** Runs model code that may change things. */
export function execute<Args, Result>(
  instance: Instance,
  source: SourcePlace,
  code: (self: Entity, args: Args) => Result,
  args: Args,
): Result {
  const { engine, source: outer } = running;
  running.engine = instance.engine;
  running.source = source;
  if (outer === null && running.steps === 0) resetMeter();
  try {
    spend(instance.engine, source);
    const result = code(instance.entity, args);
    requireNoRunaway(instance.engine, source);
    return result;
  } catch (error) {
    locate(error, instance, source);
    throw error;
  } finally {
    running.engine = engine;
    running.source = outer;
  }
}

/** Runs model code that may only read. */
export function evaluate<Args, Result>(
  instance: Instance,
  source: SourcePlace,
  code: Code<Args, Result>,
  args: Args,
): Result {
  const { engine, source: outer, readOnly } = running;
  running.engine = instance.engine;
  running.source = running.readOnly = source;
  if (outer === null && running.steps === 0) resetMeter();
  try {
    spend(instance.engine, source);
    const result = code.call(instance.entity, instance.entity, args);
    requireNoRunaway(instance.engine, source);
    return result;
  } catch (error) {
    locate(error, instance, source);
    throw error;
  } finally {
    running.engine = engine;
    running.source = outer;
    running.readOnly = readOnly;
  }
}

export function isModelCode(): boolean {
  return running.source !== null;
}

export function requireWritable(): void {
  if (running.readOnly !== null) throw onlyReading(running.readOnly);
}

function onlyReading(source: SourcePlace): Error {
  return new Error(
    `The code at ${source} tried to change something or to draw chance. ` +
      'Guards, invariants and derived attributes may only read: move the change to an action.',
  );
}

type Explained = Pick<Condition, 'source' | 'text' | 'reason'>;

/** The objection of a condition that has failed. */
export function failure(
  kind: RefusalKind,
  instance: Instance,
  rule: Explained,
  args?: unknown,
): Objection {
  const { source, text, reason } = rule;
  const word = (): string => (reason ? evaluate(instance, source, reason, args as never) : text);
  return objection(kind, instance.entity, source, word, rule);
}

/** Throws the refusal of a condition, unless it holds. */
export function demand(
  kind: RefusalKind,
  instance: Instance,
  condition: Condition,
  args?: unknown,
): void {
  if (evaluate(instance, condition.source, condition.holds, args as never)) return;
  throw failure(kind, instance, condition, args).word();
}
