// Whether a member may be written at all, whatever the value.

import type { Attribute, End } from '../model/members.js';
import { Refusal } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { demand, isModelCode } from './code.js';

export function requireAlive(instance: Instance, member: Attribute | End): void {
  if (instance.alive) return;
  const reason = `${instance.label} has been deleted, so its ${member.name} cannot be changed`;
  throw new Refusal('deleted', instance.entity, member.source, reason);
}

/** Holds code outside the model to `editable` and `internal`. Without a member, it is a deletion. */
export function requireEditable(instance: Instance, member?: Attribute | End): void {
  if (isModelCode() || instance.underConstruction) return;
  if (member?.kind === 'end' && member.hidden) return;
  if (member?.internal) {
    const reason = `${instance.type.name}.${member.name} is internal: only the model may change it`;
    throw new Refusal('editable', instance.entity, member.source, reason);
  }
  if (member?.editable) demand('editable', instance, member.editable);
  for (const condition of instance.type.editable) demand('editable', instance, condition);
}
