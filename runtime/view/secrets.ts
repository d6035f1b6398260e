// Where a model has a `visible`.

import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import type { Condition, ValueType } from '../model/definition.js';
import type { Member } from '../model/members.js';
import type { Instance } from '../store/instance.js';

const NONE: readonly Condition[] = [];

/** A subclass that narrows an end may add a condition of its own. */
export function conditionsOf(type: ModelClass, member: Member): readonly Condition[] {
  const own = member.visible;
  const narrowed = member.kind === 'end' ? type.bounds(member).visible : undefined;
  if (narrowed === undefined || narrowed === own) return own ? [own] : NONE;
  return own ? [own, narrowed] : [narrowed];
}

/** Whether nothing about its entities can be hidden, not even a link from the other side. */
function isPlain(type: ModelClass): boolean {
  const isOpen = (member: Member): boolean =>
    conditionsOf(type, member).length === 0 && !(member.kind === 'end' && member.inverse.visible);
  return type.visible.length === 0 && [...type.members.values()].every(isOpen);
}

/** The class or interface of the entities that a value holds. */
function heldIn(type: ValueType): string[] {
  if (typeof type === 'string' || 'enum' in type) return [];
  if ('entity' in type) return [type.entity];
  return heldIn('list' in type ? type.list : type.optional);
}

function heldInSecret(type: ModelClass): string[] {
  return [...type.members.values()].flatMap((member) => {
    if (member.kind === 'machine' || conditionsOf(type, member).length === 0) return [];
    return member.kind === 'end' ? [member.type] : heldIn(member.type);
  });
}

function hidesTransitions({ machines }: ModelClass): boolean {
  return machines
    .flatMap(({ chart }) => [...chart.states.values()])
    .flatMap(({ transitions }) => [...transitions.values()].flat())
    .some(({ visible }) => visible);
}

interface Survey {
  readonly hasSecrets: boolean;
  readonly open: ReadonlySet<ModelClass>;
}

const surveys = new WeakMap<Classes, Survey>();

function surveyOf(classes: Classes): Survey {
  let survey = surveys.get(classes);
  if (!survey) {
    const types = [...classes.byName.values()];
    const held = types.flatMap(heldInSecret);
    const isOpen = (type: ModelClass): boolean =>
      isPlain(type) && !held.some((name) => type.lineage.has(name));
    survey = {
      hasSecrets: types.some((type) => !isPlain(type) || hidesTransitions(type)),
      open: new Set(types.filter(isOpen)),
    };
    surveys.set(classes, survey);
  }
  return survey;
}

export function hasSecrets(classes: Classes): boolean {
  return surveyOf(classes).hasSecrets;
}

/** Whether its entities have no secret, and no member that may be hidden holds one. */
export function isOpenClass(classes: Classes, type: ModelClass): boolean {
  return surveyOf(classes).open.has(type);
}

export function isMadeInTheOpen({ engine, type }: Instance): boolean {
  return isOpenClass(engine.classes, type);
}

/** The classes whose entities are of a class or interface. */
export function kindsOf({ byName }: Classes, name: string): ModelClass[] {
  return [...byName.values()].filter((type) => type.lineage.has(name) && !type.definition.abstract);
}
