// Whether a member may be written at all, whatever the value.

import type { Attribute, End } from '../model/members.js';
import { Refusal } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { demand, isModelCode } from './code.js';

export function requireAlive(instance: Instance, member: Attribute | End): void {
  if (!instance.alive) throw deleted(instance, member);
}

function deleted(instance: Instance, member: Attribute | End): Refusal {
  const reason = `${instance.label} has been deleted, so its ${member.name} cannot be changed`;
  return new Refusal('deleted', instance.entity, member.source, reason);
}

/** Holds code outside the model to `editable` and `internal`. Without a member, it is a deletion. */
export function requireEditable(instance: Instance, member?: Attribute | End): void {
  if (isModelCode() || instance.underConstruction) return;
  if (member?.internal || member?.editable || instance.type.editable.length > 0) {
    judgeEditable(instance, member);
  }
}

function judgeEditable(instance: Instance, member: Attribute | End | undefined): void {
  if (member?.kind === 'end' && member.hidden) return;
  if (member?.internal) {
    const reason = `${instance.type.name}.${member.name} is internal: only the model may change it`;
    throw new Refusal('editable', instance.entity, member.source, reason);
  }
  if (member?.editable) demand('editable', instance, member.editable);
  for (const condition of instance.type.editable) demand('editable', instance, condition);
}
