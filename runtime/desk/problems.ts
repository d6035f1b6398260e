// Words a refusal or an error for a form, and finds the fields that it is about.

import { instanceOf, type Entity } from '../entity.js';
import type { GuardRule } from '../machines/rules.js';
import type { Invariant, Member } from '../model/members.js';
import { concerns, Refusal, type SourcePlace } from '../refusal.js';
import { evaluate, failure, originOf } from '../step/code.js';
import { Check } from '../step/invariants.js';
import { judgeBounds } from '../step/structure.js';
import type { Instance } from '../store/instance.js';
import type { Source, Watcher } from '../tracking/tracker.js';
import { messageOf } from '../values/message.js';
import type { Problem } from './desk.js';
import { refOf } from './names.js';

/** The entity's own stored members that an invariant read, also by way of derived values. */
function readBy(instance: Instance, invariant: Invariant): string[] {
  const { slots, cells, type } = instance;
  const members = [...type.members.values()];
  const cellOf = ({ kind, slot }: Member): Source | null | undefined =>
    kind === 'derived' ? (slots[slot] as { cell: Source } | null)?.cell : cells?.[slot];
  const read = new Set(members.filter(({ slot }) => invariant.ownSlots[slot]));
  const readers = new Set([slots[invariant.slot] as Watcher | null]);
  for (const reader of readers) {
    const sources = new Set<unknown>(reader?.sources);
    for (const member of members.filter((one) => sources.has(cellOf(one)))) {
      if (member.kind === 'derived') readers.add(slots[member.slot] as Watcher);
      else read.add(member);
    }
  }
  return members.filter((member) => read.has(member)).map(({ name }) => name);
}

function subjectsOf(refusal: Refusal, parameters: readonly string[]): readonly string[] {
  const concern = concerns.get(refusal) ?? [];
  if (!('text' in concern)) return concern;
  const instance = instanceOf(refusal.entity);
  const { invariants, attributes, ends } = instance.type;
  const invariant = invariants.find(({ condition }) => condition === concern);
  if (invariant) return readBy(instance, invariant);
  const locked = [...attributes, ...ends].find(({ editable }) => editable === concern);
  if (locked) return [locked.name];
  const guard = concern as GuardRule;
  if (guard.kind === 'domain') return [guard.parameter];
  const names: string[] = guard.text.match(/(?<![.\p{ID_Continue}$])[\p{ID_Continue}$]+/gu) ?? [];
  return parameters.filter((name) => names.includes(name));
}

/** What a failed step was doing. */
export interface Circumstances {
  readonly drafts?: readonly (Entity | undefined)[];
  /** The draft that was being made. */
  readonly making?: number | null;
  /** Those of the event that was sent. */
  readonly parameters?: readonly string[];
}

/** Call it before the step is taken back, while the entities are as the rule saw them. */
export function problemOf(
  error: unknown,
  { drafts = [], making = null, parameters = [] }: Circumstances = {},
): Problem {
  if (!(error instanceof Refusal)) {
    const source = (/ at (.+:\d+)$/.exec(originOf(error) ?? '')?.[1] ?? null) as SourcePlace | null;
    const message = messageOf(error);
    return { kind: 'error', message, source, entity: null, draft: making, about: [] };
  }
  const { kind, message, entity, file, line } = error;
  const index = drafts.indexOf(entity);
  // An entity whose creation has failed is gone already.
  const unmade = entity.$deleted ? making : null;
  return {
    kind,
    message,
    source: `${file}:${line}`,
    entity: refOf(entity),
    draft: index >= 0 ? index : unmade,
    about: subjectsOf(error, parameters),
  };
}

function breachOf(instance: Instance, invariant: Invariant): Refusal | null {
  const { condition } = invariant;
  // One of its own, which notes what the invariant reads and leaves the step's checks alone.
  const check = new Check(instance, invariant);
  try {
    const holds = check.watch(() =>
      evaluate(instance, condition.source, condition.holds, undefined as never),
    );
    return holds ? null : failure('invariant', instance, condition).word();
  } catch {
    // It counts on something that is missing, which is told anyway.
    return null;
  } finally {
    check.release();
  }
}

/** All the bounds and invariants that an entity breaks, where a step stops at the first. */
export function breachesOf(instance: Instance): Refusal[] {
  if (!instance.alive) return [];
  const { ends, invariants } = instance.type;
  return [
    ...ends.flatMap((end) => judgeBounds(instance, end)?.word() ?? []),
    ...invariants.flatMap((invariant) => breachOf(instance, invariant) ?? []),
  ];
}
