// Calls a method of the model: as one change, between its preconditions and postconditions.

import type { Entity } from '../entity.js';
import type { MethodDefinition } from '../model/definition.js';
import type { Instance } from '../store/instance.js';
import { demand, execute, running } from './code.js';

type Body = (this: Entity, ...args: unknown[]) => unknown;

function call(instance: Instance, method: MethodDefinition, body: Body, args: unknown[]): unknown {
  const { source, pre, post } = method;
  pre?.forEach((condition) => demand('precondition', instance, condition, args));
  const result = execute(instance, source, (self) => body.apply(self, args), undefined);
  post?.forEach((condition) => demand('postcondition', instance, condition, [result, ...args]));
  return result;
}

export function callMethod(
  instance: Instance,
  method: MethodDefinition,
  body: Body,
  args: unknown[],
): unknown {
  if (running.readOnly !== null || instance.engine.view) return call(instance, method, body, args);
  return instance.engine.atomically(() => call(instance, method, body, args));
}
