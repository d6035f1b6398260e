// Carries out a command as one step, or tells what that would give.

import type { Entity } from '../entity.js';
import { eventNamed } from '../machines/events.js';
import type { Args } from '../machines/mailbox.js';
import { sendOrRefuse } from '../machines/refusals.js';
import type { Member, ModelEvent } from '../model/members.js';
import { deleteEntity } from '../step/delete.js';
import { add, assign, remove } from '../step/edits.js';
import type { Engine } from '../step/engine.js';
import { settle } from '../step/settle.js';
import type { Instance } from '../store/instance.js';
import { describe } from '../values/types.js';
import type { Command, Problem, Values, Verdict } from './desk.js';
import { Drafting, memberValues } from './drafts.js';
import { instanceWithId, withEntities } from './json.js';
import { locksOf } from './locks.js';
import { breachesOf, problemOf } from './problems.js';

type Drafts = readonly (Entity | undefined)[];

/** Runs `work` with the entity of an id as the sender. */
export function asSender<Result>(
  engine: Engine,
  by: number | null | undefined,
  work: () => Result,
): Result {
  return engine.as(by == null ? null : instanceWithId(engine, by).entity, work);
}

export function argsFrom(engine: Engine, event: ModelEvent, given: Values, drafts?: Drafts): Args {
  const args = Object.entries(given).map(([name, value]) => {
    const type = event.parameters.find((parameter) => parameter.name === name)?.type ?? 'Unknown';
    return [name, withEntities(engine, type, value, drafts)] as const;
  });
  return Object.fromEntries(args);
}

function memberNamed({ type }: Instance, name: string): Member {
  const member = type.members.get(name);
  if (member) return member;
  throw new TypeError(`${type.name} has no member ${describe(name)}`);
}

function edit(instance: Instance, command: Command & { kind: 'edit' }, drafts: Drafts): void {
  const resolved = (values: Values = {}): [string, unknown][] =>
    memberValues(instance.engine, instance.type, values, drafts);
  const relink = (values: Values | undefined, change: typeof remove): void => {
    for (const [name, items] of resolved(values)) {
      const member = memberNamed(instance, name);
      if (member.kind !== 'end' || !member.many || !Array.isArray(items)) {
        throw new TypeError(`Only a list of entities can be added to or removed from ${name}`);
      }
      for (const item of items) change(instance, name, item);
    }
  };
  for (const [name, value] of resolved(command.values)) {
    assign(instance, memberNamed(instance, name), value);
  }
  relink(command.remove, remove);
  relink(command.add, add);
}

/** `within` makes the step, and either keeps it or takes it back. */
function run(engine: Engine, command: Command, within: (work: () => void) => void): Verdict {
  const drafting = new Drafting(engine, command.drafts ?? []);
  let parameters: string[] = [];
  let problem: Problem | undefined;
  let breaches: Problem[] = [];

  const act = (): void => {
    drafting.makeAll();
    if (command.kind === 'create') return;
    const instance = instanceWithId(engine, command.id);
    if (command.kind === 'delete') return deleteEntity(instance);
    if (command.kind === 'edit') return edit(instance, command, drafting.made);
    const event = eventNamed(instance, command.event);
    parameters = event.parameters.map(({ name }) => name);
    sendOrRefuse(instance, event, argsFrom(engine, event, command.args ?? {}, drafting.made));
  };
  const judged = (): void => {
    try {
      act();
      const objection = settle(engine);
      if (!objection) return;
      const edited = command.kind === 'edit' ? engine.extents.get(command.id) : undefined;
      breaches = [...drafting.instances, ...(edited ? [edited] : [])]
        .flatMap(breachesOf)
        .map((refusal) => problemOf(refusal, { drafts: drafting.made }));
      throw objection.word();
    } catch (error) {
      problem = problemOf(error, { drafts: drafting.made, making: drafting.making, parameters });
      throw error;
    }
  };

  try {
    asSender(engine, command.by, () => within(judged));
    return { ok: true, created: drafting.made.map((entity) => entity!.$id) };
  } catch (error) {
    const first = problem ?? problemOf(error);
    const others = breaches.filter(
      ({ message, entity }) => message !== first.message || entity?.id !== first.entity?.id,
    );
    return { ok: false, problem: first, ...(others.length > 0 && { others }) };
  }
}

export function perform(engine: Engine, command: Command): Verdict {
  return run(engine, command, (work) => engine.atomically(work));
}

export function attempt(engine: Engine, command: Command): Verdict {
  const verdict = run(engine, command, (work) => engine.rehearse(work));
  const sender = engine.extents.get(command.by ?? 0)?.entity ?? null;
  const locks = engine.as(sender, () => locksOf(engine, command.drafts ?? []));
  return locks.length > 0 ? { ...verdict, locks } : verdict;
}
