// Carries the counters of `autounique` attributes over, so that no number is given twice.

import type { Classes } from '../model/classes.js';
import { serialsOf } from '../snapshot/shape.js';
import { own } from '../values/plain.js';
import type { Draft } from './draft.js';

/** Numbers the entities that have no number yet, oldest first, and returns the counters. */
export function translateSerials(
  stored: object,
  classes: Classes,
  drafts: readonly Draft[],
): Record<string, number> {
  const counter = (owner?: string, name?: string): number =>
    Number(own(stored, `${owner}.${name}`) ?? 1);
  const serials = serialsOf(classes).map(([key, attribute]) => {
    const { name, was } = attribute;
    const owner = classes.byName.get(key.split('.')[0]!)!.definition;
    const holders = drafts.filter(({ type }) => type.members.get(name) === attribute);
    let next = Math.max(
      ...[owner.name, owner.was].flatMap((type) => [counter(type, name), counter(type, was)]),
    );
    for (const { origins, values } of holders) {
      const origin = origins.get(attribute);
      next = Math.max(
        next,
        counter(origin?.owner, origin?.name),
        Number(values.get(name) ?? 0) + 1,
      );
    }
    for (const { values } of holders) if (!values.has(name)) values.set(name, next++);
    return [key, next] as const;
  });
  return Object.fromEntries(serials);
}
