// Emits `$viewer`, and the types by which a room's client knows its root and its player.

import { findMember } from '../hierarchy.js';
import type { Class } from '../model.js';
import { hidesData, playerClassOf, rootsOf } from '../rooms.js';
import type { Module } from './module.js';

/**
 * It is one of the room's players. In another model it is of whichever class has the `member`
 * that the code reads, or of the type that its place asks for.
 */
export function viewerText(module: Module, world: string, member: string | null): string {
  const player = playerClassOf(module.model);
  const declaring = (type: Class): boolean => findMember(type, member ?? '')?.owner === type;
  const types = player ? [player] : [...module.model.classes.values()].filter(declaring);
  const named =
    types.length > 0 ? `<${types.map((type) => module.classType(type)).join(' | ')}>` : '';
  return `${module.runtime('statics')}.viewer${named}(${world})`;
}

/** The type arguments of `defineModel`: none unless the model can be hosted. */
export function roomTypes(module: Module): string {
  const [root, other] = rootsOf(module.model);
  if (!root || other) return '';
  const seen = (type: Class): string =>
    hidesData(module.model)
      ? `${module.runtime('Seen', 'type')}<${module.classType(type)}>`
      : module.classType(type);
  const player = playerClassOf(module.model);
  return `<${(player ? [root, player] : [root]).map(seen).join(', ')}>`;
}
