// Calls a method of the model: as one change, between its preconditions and postconditions.

import { instanceOf, type Entity } from '../entity.js';
import type { MethodDefinition } from '../model/definition.js';
import type { Instance } from '../store/instance.js';
import { demand, execute, running } from './code.js';

type Body = (this: Entity, ...args: unknown[]) => unknown;

export function asModelMethod({ source, pre, post }: MethodDefinition, body: Body): Body {
  const code = (self: Entity, args: unknown[]): unknown => body.apply(self, args);
  const plainly = (instance: Instance, args: unknown[]): unknown =>
    execute(instance, source, code, args);
  const conditionally = (instance: Instance, args: unknown[]): unknown => {
    for (const condition of pre ?? []) demand('precondition', instance, condition, args);
    const result = plainly(instance, args);
    for (const condition of post ?? []) {
      demand('postcondition', instance, condition, [result, ...args]);
    }
    return result;
  };
  const call = pre || post ? conditionally : plainly;

  return function (...args) {
    const instance = instanceOf(this);
    const { engine } = instance;
    if (running.readOnly !== null || engine.view !== null) return call(instance, args);
    return engine.change(call, instance, args, null);
  };
}
