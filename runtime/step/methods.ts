// Calls a method of the model: as one change, between its preconditions and postconditions.

import type { Entity } from '../entity.js';
import type { MethodDefinition } from '../model/definition.js';
import type { Instance } from '../store/instance.js';
import { demand, execute, running } from './code.js';

export function callMethod(
  instance: Instance,
  { source, pre = [], post = [] }: MethodDefinition,
  body: (this: Entity, ...args: unknown[]) => unknown,
  args: unknown[],
): unknown {
  const call = (): unknown => {
    for (const condition of pre) demand('precondition', instance, condition, args);
    const result = execute(instance, source, (self) => body.apply(self, args), undefined);
    for (const condition of post) demand('postcondition', instance, condition, [result, ...args]);
    return result;
  };
  return running.readOnly === null ? instance.engine.atomically(call) : call();
}
