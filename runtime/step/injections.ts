// Runs the `before`, `after` and `around` code of an operation.

import { instanceOf, type Entity } from '../entity.js';
import type { InjectionDefinition, Operation } from '../model/definition.js';
import { objection, type Objection } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { execute, running } from './code.js';

type Proceed = (...args: unknown[]) => unknown;
type Method = (this: Entity, ...args: unknown[]) => unknown;

/** Code around a getter or setter may use that very member without running itself again. */
const underWay: { instance: Instance; injection: InjectionDefinition }[] = [];

function run(
  instance: Instance,
  injection: InjectionDefinition,
  args: unknown[],
  proceed: Proceed,
): unknown {
  const isAccessor = injection.on === 'get' || injection.on === 'set';
  if (isAccessor && underWay.some((u) => u.instance === instance && u.injection === injection)) {
    return proceed(...args);
  }
  // The operation itself is still the caller's, who may be outside the model.
  const caller = running.source;
  const asCaller: Proceed = (...passed) => {
    running.source = caller;
    try {
      return proceed(...passed);
    } finally {
      running.source = injection.source;
    }
  };
  underWay.push({ instance, injection });
  try {
    const code = (self: Entity): unknown =>
      injection.run(self, asCaller as never, ...(args as never[]));
    return execute(instance, injection.source, code, undefined);
  } finally {
    underWay.pop();
  }
}

/** Runs `operation` inside its injections, and returns the objection of one that vetoed it. */
export function intercept(
  instance: Instance,
  on: Operation,
  member: string | undefined,
  args: unknown[],
  operation: Proceed,
): Objection | null {
  const injections = instance.type.injections(on, member) ?? [];
  let reached = 0;
  const layer =
    (depth: number): Proceed =>
    (...passed) => {
      reached = depth;
      const injection = injections[depth];
      return injection ? run(instance, injection, passed, layer(depth + 1)) : operation(...passed);
    };
  layer(0)(...args);
  const vetoed = injections[reached];
  if (!vetoed) return null;
  const what = member === undefined ? on : `${on} ${member}`;
  return objection(
    'veto',
    instance.entity,
    vetoed.source,
    () => `The model does not let ${instance.label} ${what} now`,
  );
}

/** As `intercept`, throwing the veto. */
export function perform(
  instance: Instance,
  on: Operation,
  member: string | undefined,
  args: unknown[],
  operation: Proceed,
): void {
  if (!instance.type.injections(on, member)) return void operation(...args);
  const veto = intercept(instance, on, member, args, operation);
  if (veto) throw veto.word();
}

type Edit<Target> = (instance: Instance, member: Target, value: unknown) => boolean;

/** As `perform`, for a change to a member. It tells whether `edit` did anything. */
export function performEdit<Target extends { readonly name: string }>(
  instance: Instance,
  on: 'set' | 'add' | 'remove',
  member: Target,
  value: unknown,
  edit: Edit<Target>,
): boolean {
  if (!instance.type.injections(on, member.name)) return edit(instance, member, value);
  return editWithin(instance, on, member, value, edit);
}

function editWithin<Target extends { readonly name: string }>(
  instance: Instance,
  on: Operation,
  member: Target,
  value: unknown,
  edit: Edit<Target>,
): boolean {
  let isDone = false;
  perform(instance, on, member.name, [value], (passed) => {
    const done = edit(instance, member, passed);
    isDone ||= done;
    return done;
  });
  return isDone;
}

export function aroundCall(injection: InjectionDefinition, method: Method): Method {
  return function (...args) {
    const instance = instanceOf(this);
    const call = (): unknown =>
      run(instance, injection, args, (...passed) => method.apply(this, passed));
    return running.readOnly === null && !instance.engine.view
      ? instance.engine.atomically(call)
      : call();
  };
}

export function aroundRead(injection: InjectionDefinition, getter: Method): () => unknown {
  return function (this: Entity) {
    return run(instanceOf(this), injection, [], () => getter.call(this));
  };
}
