// What `editable` keeps a form from giving a new entity. `world.create` takes those values anyway.

import type { ModelClass } from '../model/class.js';
import type { Condition } from '../model/definition.js';
import type { Attribute, End } from '../model/members.js';
import { demand } from '../step/code.js';
import type { Engine } from '../step/engine.js';
import { judgeBounds } from '../step/structure.js';
import type { Instance } from '../store/instance.js';
import { messageOf } from '../values/message.js';
import type { Draft, DraftLock } from './desk.js';
import { Drafting, isShut } from './drafts.js';

const FIXED = 'It cannot be changed';

/** Why `check` refuses, or null. With no `else`, a rule's reason is its code. */
export function objectionOf(check: () => void): string | null {
  try {
    check();
    return null;
  } catch (error) {
    const message = messageOf(error);
    return message === 'false' ? FIXED : message;
  }
}

/** A reason that reads its entity cannot be worded without one. */
function plainReason({ reason }: Condition): string {
  return reason?.length === 0 ? (reason as () => string)() : FIXED;
}

/** No partner would take a new entity there. */
function farLock(member: Attribute | End): string | null {
  const far = member.kind === 'end' ? member.inverse : null;
  return far && isShut(far) ? plainReason(far.editable!) : null;
}

/** Why only the model's own code can make one of a class; null if a form may. */
export function creationLock(type: ModelClass): string | null {
  // A constructor may make the partner itself.
  if (type.injections('create')) return null;
  const needed = type.ends.filter((end) => type.bounds(end).min > 0 && !end.initial);
  return needed.map(farLock).find((reason) => reason !== null) ?? null;
}

/** Looks at the drafts as they are when made, if they can be. */
function withMade<Result>(
  engine: Engine,
  drafts: readonly Draft[],
  look: (instances: readonly (Instance | undefined)[]) => Result,
): Result {
  return engine.rehearse(() => {
    const drafting = new Drafting(engine, drafts);
    objectionOf(() => drafting.makeAll());
    return look(drafting.instances);
  });
}

function isOptional(type: ModelClass, member: Attribute | End): boolean {
  return !!member.initial || (member.kind === 'end' && type.bounds(member).min === 0);
}

/** A member that has to be given is never locked. */
function ownLock(instance: Instance | undefined, member: Attribute | End): string | null {
  if (!instance) return null;
  const isFilled = member.kind === 'end' ? !judgeBounds(instance, member) : !!member.initial;
  return isFilled ? objectionOf(() => demand('editable', instance, member.editable!)) : null;
}

function without(draft: Draft, name: string): Draft {
  const entries = Object.entries(draft.values).filter(([key]) => key !== name);
  return { ...draft, values: Object.fromEntries(entries) };
}

/** As in an edit, each rule is judged on the entity as it is before that member is written. */
export function locksOf(engine: Engine, drafts: readonly Draft[]): DraftLock[] {
  const suspects = drafts.flatMap((one, draft) => {
    const type = engine.classes.byName.get(one.class);
    if (!type) return [];
    return [...type.attributes, ...type.ends]
      .filter((member) => member.editable ?? farLock(member))
      .map((member) => ({ draft, type, member }));
  });
  return suspects.flatMap(({ draft, type, member }) => {
    const isAlways = isShut(member) && isOptional(type, member);
    const judge = (): string | null =>
      withMade(engine, drafts.with(draft, without(drafts[draft]!, member.name)), (made) =>
        ownLock(made[draft], member),
      );
    const isPlain = isAlways && !member.editable!.reason?.length;
    const reason =
      farLock(member) ??
      (isPlain ? null : judge()) ??
      (isAlways ? plainReason(member.editable!) : null);
    return reason === null ? [] : [{ draft, member: member.name, reason }];
  });
}
