// Sorts what is hidden from a viewer into piles of `Shuffled` entities, and finds any other secret.

import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import type { Attribute, Member } from '../model/members.js';
import { partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { Sight } from './sight.js';

/** Entities of one class, of which the viewer cannot see the same attributes. */
export interface Pile {
  readonly face: readonly Attribute[];
  readonly places: Instance[];
}

function isShuffled(type: ModelClass | null | undefined): boolean {
  return type?.lineage.has('Shuffled') ?? false;
}

export function hasShuffled({ byName }: Classes): boolean {
  return [...byName.values()].some(isShuffled);
}

function cannotShuffle({ name, source }: ModelClass | Member, problem: string): Error {
  return new Error(
    `A bot that looks ahead would see what is hidden: ${name} (${source}) ${problem}.`,
  );
}

function hiddenFaceOf(instance: Instance, sight: Sight): Attribute[] {
  const { type } = instance;
  if (sight.sees(instance)) {
    return isShuffled(type)
      ? type.attributes.filter((one) => !sight.seesMember(instance, one))
      : [];
  }
  if (!isShuffled(type)) throw cannotShuffle(type, 'is not Shuffled');
  if (isShuffled(type.parent)) {
    throw cannotShuffle(
      type,
      'is a subclass, which no shuffle changes. Make the kind an attribute',
    );
  }
  const face = type.attributes.filter(({ immutable, visible }) => immutable ?? visible);
  if (face.length > 0) return face;
  throw cannotShuffle(type, 'has no face to shuffle. Make those attributes immutable');
}

/** A hidden hand tells nothing once the faces in it are shuffled. */
function isCovered(instance: Instance, member: Member, piled: ReadonlySet<Instance>): boolean {
  if (member.kind === 'attribute') return piled.has(instance);
  if (member.kind !== 'end') return member.kind === 'derived';
  return (
    isShuffled(instance.engine.classes.byName.get(member.type)) &&
    !instance.type.lineage.has(member.type) &&
    partnersOf(instance, member).every((partner) => piled.has(partner))
  );
}

/** Throws if anything would still be known, after a shuffle, that the viewer cannot see. */
export function pilesHiddenFrom(viewer: Instance): { piles: Pile[]; absent: Set<Instance> } {
  const { engine } = viewer;
  return engine.viewing(viewer.entity, () => {
    const sight = new Sight(viewer);
    const all = engine.extents.everything();
    const piles = new Map<string, Pile>();
    for (const instance of all) {
      const face = hiddenFaceOf(instance, sight);
      if (face.length === 0) continue;
      const key = [instance.type, ...face].map(({ name }) => name).join(' ');
      if (!piles.has(key)) piles.set(key, { face, places: [] });
      piles.get(key)!.places.push(instance);
    }
    const piled = new Set([...piles.values()].flatMap(({ places }) => places));
    for (const instance of all.filter((one) => sight.sees(one))) {
      for (const member of instance.type.members.values()) {
        if (sight.seesMember(instance, member) || isCovered(instance, member, piled)) continue;
        throw cannotShuffle(member, `of ${instance.type.name} is a secret that no shuffle changes`);
      }
    }
    return { piles: [...piles.values()], absent: new Set(all.filter((one) => !sight.sees(one))) };
  });
}
