// Restores an entity's machines: their states and history, and all that they are waiting for.

import type { StateValue } from 'xstate';
import type { Agenda, Run } from '../machines/agenda.js';
import type { Message } from '../machines/mailbox.js';
import type { Position, State, Trigger } from '../machines/position.js';
import { AGENDA_SLOT, type Machine } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { isPlainObject, own } from '../values/plain.js';
import { admit, describe, MISFIT } from '../values/types.js';
import { fault } from './fault.js';
import type { StoredEntity } from './format.js';
import { replaceEntities } from './references.js';

type Item<Part extends keyof StoredEntity> = Extract<StoredEntity[Part], unknown[]>[number];

const TIMERS = ['after', 'afterEvery', 'at'] as const;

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

/** Whether `kept` is what leaving `state` could have recorded: its children, or its leaves. */
function isHistory(state: State, kept: readonly string[], deep: boolean): boolean {
  const isWithin = (outer: State, path: string): boolean => `${path}.`.startsWith(`${outer.path}.`);
  const entered = state.children.filter((child) => kept.some((path) => isWithin(child, path)));
  if (entered.length !== (state.isParallel ? state.children.length : 1)) return false;
  if (!kept.every((path) => entered.some((child) => isWithin(child, path)))) return false;
  return entered.every((child) => {
    const inner = kept.filter((path) => isWithin(child, path));
    if (deep && child.children.length > 0) return isHistory(child, inner, deep);
    return inner.length === 1 && inner[0] === child.path;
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
    const [, path, kind] = /^(.+)\.(H|HStar)$/.exec(of) ?? [];
    const owner = path === undefined ? undefined : chart.states.get(path);
    if (!owner || !isHistory(owner, states, kind === 'HStar')) {
      throw fault(`${subject} remembers, for ${describe(of)}, states that it cannot have been in`);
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
  kinds: readonly Trigger['rule']['kind'][],
): { machine: Machine; trigger: Trigger } {
  for (const [machine, state] of activeStates(instance, stored.machine)) {
    const trigger = state.triggers.find(({ event }) => event === stored.event);
    if (trigger && kinds.includes(trigger.rule.kind)) return { machine, trigger };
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

export function messageFrom(instance: Instance, stored: Item<'pool'>): Message {
  const { engine } = instance;
  const find = (id: unknown): unknown => engine.extents.get(id as number)?.entity;
  const event = instance.type.events.get(stored.event);
  const args = (event?.parameters ?? []).map(({ name, type }) => {
    const value = replaceEntities(type, own(stored.args, name), find);
    return [name, admit(type, value, engine)] as const;
  });
  const sender = stored.sender === null ? null : engine.extents.get(stored.sender)?.entity;
  if (
    event?.delivery !== 'pooled' ||
    sender === undefined ||
    args.some(([, value]) => value === MISFIT)
  ) {
    throw fault(
      `the event ${describe(stored.event)} that waits for ${instance.label} does not fit`,
    );
  }
  return { instance, event, args: Object.fromEntries(args), sender };
}

function requireDistinct(instance: Instance, names: readonly (string | null)[][]): void {
  const keys = names.map((parts) => parts.join(' ').trim());
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  if (repeated) throw fault(`${instance.label} lists ${describe(repeated)} twice`);
}

export function restoreMachines(instance: Instance, stored: StoredEntity): void {
  const { journal } = instance.engine;
  for (const machine of instance.type.machines) {
    journal.write(instance, machine.slot, positionFrom(instance, machine, stored));
  }
  const stray = stored.history?.find(({ machine }) => activeStates(instance, machine).length === 0);
  if (stray) {
    throw fault(
      `${instance.label} has history for ${describe(stray.machine)}, which is no machine`,
    );
  }
  const { timers = [], seen = [], activities = [], pool = [] } = stored;
  if ([timers, seen, activities, pool].every((items) => items.length === 0)) return;
  const agenda: Agenda = {
    timers: timers.map((timer) => ({ ...timer, ...triggerFrom(instance, timer, TIMERS) })),
    seen: seen.map(({ value, ...item }) => ({
      value,
      ...triggerFrom(instance, item, [value === true ? 'when' : 'at']),
    })),
    runs: activities.map((activity) => runFrom(instance, activity)),
    pool: pool.map((message) => messageFrom(instance, message)),
  };
  requireDistinct(
    instance,
    timers.map(({ machine, event }) => [machine, event]),
  );
  requireDistinct(
    instance,
    activities.map(({ machine, name }) => [machine, name]),
  );
  journal.write(instance, AGENDA_SLOT, agenda);
}
