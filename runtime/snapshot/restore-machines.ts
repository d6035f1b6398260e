// Restores an entity's machines: their states and history, and all that they are waiting for.

import type { StateValue } from 'xstate';
import type { Agenda, Run } from '../machines/agenda.js';
import type { Message } from '../machines/mailbox.js';
import type { Position, State, Trigger } from '../machines/position.js';
import type { ValueType } from '../model/definition.js';
import { AGENDA_SLOT, type Machine } from '../model/members.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import { isPlainObject, own } from '../values/plain.js';
import { admit, describe, MISFIT } from '../values/types.js';
import { fault } from './fault.js';
import type { StoredEntity } from './format.js';

type Item<Part extends keyof StoredEntity> = Extract<StoredEntity[Part], unknown[]>[number];

/** Whether `value` names exactly one way for `state` to be active. */
function isStateValue(state: State, value: unknown): boolean {
  const childNamed = (name: string): State | undefined =>
    state.children.find((child) => child.name === name);
  if (typeof value === 'string') {
    return !state.isParallel && childNamed(value)?.children.length === 0;
  }
  if (!isPlainObject(value)) return false;
  const entries = Object.entries(value);
  if (entries.length !== (state.isParallel ? state.children.length : 1)) return false;
  return entries.every(([name, inner]) => {
    const child = childNamed(name);
    if (child?.children.length !== 0) return child !== undefined && isStateValue(child, inner);
    return state.isParallel && isPlainObject(inner) && Object.keys(inner).length === 0;
  });
}

function positionFrom(instance: Instance, machine: Machine, stored: StoredEntity): Position {
  const { chart, name } = machine;
  const subject = `the ${name} of ${instance.label}`;
  const value = own(stored.values, name);
  if (!isStateValue(chart.root, value)) {
    const shown = JSON.stringify(value ?? null).slice(0, 200);
    throw fault(`${subject} is ${shown}, which is not one of its states`);
  }
  const history = (stored.history ?? []).filter((item) => item.machine === name);
  for (const { of, states } of history) {
    const owner = /^(.*\.)?H(?:Star)?$/.exec(of);
    const isWithin = (path: string): boolean =>
      chart.states.has(path) && path.startsWith(owner?.[1] ?? '');
    if (!owner || !states.every(isWithin)) {
      throw fault(`${subject} remembers, for ${describe(of)}, a state that it does not have`);
    }
  }
  try {
    const remembered = Object.fromEntries(history.map(({ of, states }) => [of, states]));
    return chart.resolve(value as StateValue, remembered);
  } catch (error) {
    throw fault(`${subject} has history for a state that keeps none`, error);
  }
}

function activeStates(instance: Instance, name: string | null): [Machine, State][] {
  const machine = instance.type.machines.find((known) => known.name === name);
  if (!machine) return [];
  return [...(instance.slots[machine.slot] as Position).active].map((state) => [machine, state]);
}

function triggerFrom(
  instance: Instance,
  stored: { readonly machine: string; readonly event: string },
): { machine: Machine; trigger: Trigger } {
  for (const [machine, state] of activeStates(instance, stored.machine)) {
    const trigger = state.triggers.find(({ event }) => event === stored.event);
    if (trigger) return { machine, trigger };
  }
  throw fault(
    `${instance.label} waits for ${describe(stored.event)}, which its state does not have`,
  );
}

function runFrom(instance: Instance, stored: Item<'activities'>): Run {
  const runs: Run[] = [
    ...instance.type.activities.map((activity) => ({ activity, within: null })),
    ...activeStates(instance, stored.machine).flatMap(([machine, state]) =>
      state.activities.map((activity) => ({ activity, within: { machine, state } })),
    ),
  ];
  const run = runs.find(({ activity }) => activity.name === stored.name);
  if (run) return run;
  throw fault(`${instance.label} is running ${describe(stored.name)}, which it does not have`);
}

function withEntities(type: ValueType, value: unknown, engine: Engine): unknown {
  if (typeof type === 'string' || 'enum' in type) return value;
  if ('entity' in type) return engine.extents.get(value as number)?.entity;
  if ('optional' in type) return withEntities(type.optional, value, engine);
  return Array.isArray(value) ? value.map((item) => withEntities(type.list, item, engine)) : value;
}

function messageFrom(instance: Instance, stored: Item<'pool'>): Message {
  const { engine } = instance;
  const event = instance.type.events.get(stored.event);
  const args = (event?.parameters ?? []).map(({ name, type }) => {
    const value = withEntities(type, own(stored.args, name), engine);
    return [name, admit(type, value, engine)] as const;
  });
  const sender = stored.sender === null ? null : engine.extents.get(stored.sender)?.entity;
  if (!event || sender === undefined || args.some(([, value]) => value === MISFIT)) {
    throw fault(
      `the event ${describe(stored.event)} that waits for ${instance.label} does not fit`,
    );
  }
  return { instance, event, args: Object.fromEntries(args), sender };
}

export function restoreMachines(instance: Instance, stored: StoredEntity): void {
  const { journal } = instance.engine;
  for (const machine of instance.type.machines) {
    journal.write(instance, machine.slot, positionFrom(instance, machine, stored));
  }
  const { timers = [], seen = [], activities = [], pool = [] } = stored;
  if ([timers, seen, activities, pool].every((items) => items.length === 0)) return;
  const agenda: Agenda = {
    timers: timers.map((timer) => ({ ...timer, ...triggerFrom(instance, timer) })),
    seen: seen.map((item) => ({ value: item.value, ...triggerFrom(instance, item) })),
    runs: activities.map((activity) => runFrom(instance, activity)),
    pool: pool.map((message) => messageFrom(instance, message)),
  };
  journal.write(instance, AGENDA_SLOT, agenda);
}
