// One entity, with its values in words and what may not be changed.

import { isEntity } from '../entity.js';
import type { ValueType } from '../model/definition.js';
import type { Attribute, Derived, End } from '../model/members.js';
import { requireMutable } from '../step/attributes.js';
import { requireEditable } from '../step/permission.js';
import type { Instance } from '../store/instance.js';
import { messageOf } from '../values/message.js';
import type { EntityView, MemberView } from './desk.js';
import { jsonOf, typeOf } from './json.js';
import { objectionOf } from './locks.js';
import { machineView } from './machines.js';
import { refOf, textOf } from './names.js';
import { pageOf } from './search.js';

export const ONLY_BY_EVENTS = 'A view changes only by events';

function holdsEntities(type: ValueType, value: unknown): boolean {
  // A derived value may have no declared type.
  if (type === 'Unknown') return isEntity(Array.isArray(value) ? value[0] : value);
  if (typeof type === 'string' || 'enum' in type) return false;
  return 'entity' in type || holdsEntities('list' in type ? type.list : type.optional, value);
}

function lockOf(instance: Instance, member: Attribute | End | Derived): string | null {
  if (instance.engine.view) return ONLY_BY_EVENTS;
  if (member.kind === 'derived') return `${instance.type.name}.${member.name} is derived`;
  if (member.kind === 'end' && member.immutable) {
    return `The ${member.name} of ${instance.label} cannot be changed`;
  }
  return objectionOf(() => {
    if (member.kind === 'attribute') requireMutable(instance, member);
    requireEditable(instance, member);
  });
}

function memberView(instance: Instance, member: Attribute | End | Derived): MemberView {
  const { name, kind } = member;
  const lock = lockOf(instance, member);
  try {
    const value: unknown = Reflect.get(instance.entity, name);
    const type = typeOf(member);
    if (value === undefined && instance.engine.view) {
      return { name, kind, value: null, text: '(hidden)', links: null, lock };
    }
    const links = holdsEntities(type, value)
      ? pageOf([value].flat().filter(isEntity), refOf)
      : null;
    const json = links && Array.isArray(value) ? null : jsonOf(value);
    return { name, kind, value: json, text: textOf(value, type), links, lock };
  } catch (error) {
    return { name, kind, value: null, text: `Error: ${messageOf(error)}`, links: null, lock };
  }
}

export function entityView(instance: Instance): EntityView {
  const { entity, type } = instance;
  return {
    ...refOf(entity),
    members: [...type.members.values()]
      .filter((member) => member.kind !== 'machine')
      .map((member) => memberView(instance, member)),
    machines: type.machines.map(({ name }) => machineView(entity, name)),
    lock: instance.engine.view ? ONLY_BY_EVENTS : objectionOf(() => requireEditable(instance)),
  };
}
