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

function isOptional(type: ModelClass, member: Attribute | End): boolean {
  return !!member.initial || (member.kind === 'end' && type.bounds(member).min === 0);
}

/** A member of a draft that may be locked. */
interface Suspect {
  readonly draft: number;
  readonly type: ModelClass;
  readonly member: Attribute | End;
}

/** A member that has to be given is not locked by its own rule. */
function lockOf({ type, member }: Suspect, instance: Instance | undefined): string | null {
  const { editable } = member;
  const far = farLock(member);
  if (far !== null || !editable) return far;
  if (!instance) return isShut(member) && isOptional(type, member) ? plainReason(editable) : null;
  const isFilled = member.kind === 'end' ? !judgeBounds(instance, member) : !!member.initial;
  return isFilled ? objectionOf(() => demand('editable', instance, editable)) : null;
}

/** Makes as many of the drafts as can be made, and takes them back. */
function judge(
  engine: Engine,
  drafts: readonly Draft[],
  suspects: readonly Suspect[],
): DraftLock[] {
  if (suspects.length === 0) return [];
  return engine.rehearse(() => {
    const drafting = new Drafting(engine, drafts);
    objectionOf(() => drafting.makeAll());
    return suspects.flatMap((suspect) => {
      const { draft, member } = suspect;
      const reason = lockOf(suspect, drafting.instances[draft]);
      return reason === null ? [] : [{ draft, member: member.name, reason }];
    });
  });
}

function without(drafts: readonly Draft[], { draft, type, member }: Suspect): Draft[] {
  const entries = Object.entries(drafts[draft]!.values).filter(([name]) => name !== member.name);
  return drafts.with(draft, { class: type.name, values: Object.fromEntries(entries) });
}

/** As in an edit, each rule is judged on the entity as it is before that member is written. */
export function locksOf(engine: Engine, drafts: readonly Draft[]): DraftLock[] {
  const suspects = drafts.flatMap((one, draft): Suspect[] => {
    const type = engine.classes.byName.get(one.class);
    if (!type) return [];
    return [...type.attributes, ...type.ends]
      .filter((member) => member.editable ?? farLock(member))
      .map((member) => ({ draft, type, member }));
  });
  const isGiven = ({ draft, member }: Suspect): boolean =>
    Object.hasOwn(drafts[draft]!.values, member.name);
  const blank = suspects.filter((one) => !isGiven(one));
  return [
    ...judge(engine, drafts, blank),
    ...suspects.filter(isGiven).flatMap((one) => judge(engine, without(drafts, one), [one])),
  ];
}
