// Checks an event's arguments against their types.

import type { ModelEvent, Parameter } from '../model/members.js';
import { concerning, Refusal } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { own } from '../values/plain.js';
import { describe, MISFIT, misfitReason } from '../values/types.js';
import type { Args, Message } from './mailbox.js';

function misfit(instance: Instance, event: ModelEvent, one: Parameter, value: unknown): Refusal {
  const subject = `The argument ${one.name} of ${event.name}`;
  const reason = misfitReason(subject, one.type, value, instance.engine);
  return concerning([one.name], new Refusal('type', instance.entity, event.source, reason));
}

/**
 * For arguments that have exactly the event's names, and that no caller will change. They are
 * copied only if one is stored in another form.
 */
export function admitOwnArgs(instance: Instance, event: ModelEvent, given: Args): Args {
  let args = given;
  for (const parameter of event.parameters) {
    const value = given[parameter.name];
    const admitted = parameter.admit(value, instance.engine);
    if (admitted === MISFIT) throw misfit(instance, event, parameter, value);
    if (admitted !== value) args = { ...args, [parameter.name]: admitted };
  }
  return args;
}

export function admitArgs(instance: Instance, event: ModelEvent, given: object): Args {
  const args: Record<string, unknown> = { ...given };
  for (const parameter of event.parameters) {
    const value = own(args, parameter.name);
    const admitted = parameter.admit(value, instance.engine);
    if (admitted === MISFIT) throw misfit(instance, event, parameter, value);
    if (admitted !== value) args[parameter.name] = admitted;
  }
  const names = Object.keys(args);
  if (names.length <= event.parameters.length) return args;
  const stranger = names.find((name) => !event.parameters.some((known) => known.name === name));
  const reason = `${event.name} has no argument ${describe(stranger)}`;
  throw concerning([], new Refusal('type', instance.entity, event.source, reason));
}

/** False once an entity among the arguments has been deleted. */
export function stillFits({ instance, event, args }: Message): boolean {
  return event.parameters.every(({ name, admit }) => admit(args[name], instance.engine) !== MISFIT);
}
