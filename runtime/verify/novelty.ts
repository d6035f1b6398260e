// Tells when a random run has got somewhere that no other has: a third player is ready, say, or a
// fine has doubled. Runs that go on from there climb where blind ones would not.

import { Decimal } from '../index.js';
import { instanceOf, plainValue, Write, type Instance, type Member } from '../workings.js';
import { Digest } from './digest.js';
import type { Ending } from './ending.js';
import { identityOf } from './fingerprint.js';
import type { Spot } from './stage.js';

/** Small counts are each their own; larger ones differ only once they have doubled. */
function bucketOf(amount: number): number {
  const size = Math.abs(amount);
  return Math.sign(amount) * (size <= 8 ? Math.floor(size) : 6 + Math.floor(Math.log2(size)));
}

/** What one entity adds to its class's total for a member. */
function amountOf({ slots }: Instance, member: Member): number {
  const held = plainValue(slots[member.slot]);
  if (held instanceof Decimal) return Number(String(held));
  if (typeof held === 'number' && member.kind === 'attribute' && member.type === 'Integer')
    return held;
  return Array.isArray(held) ? held.length : Number(held !== null && held !== false);
}

/** How much is in place: flags that are set and partners that are there, as in a ready lobby. */
export function fullnessOf(instances: readonly Instance[]): number {
  let fullness = 0;
  for (const { type, slots } of instances) {
    for (const { slot } of type.attributes) if (slots[slot] === true) fullness++;
    for (const { slot, many } of type.ends) if (!many && slots[slot] !== null) fullness++;
  }
  return fullness;
}

export class Novelty {
  readonly #ending: Ending;
  readonly #seen = new Set<number>();

  constructor(ending: Ending) {
    this.#ending = ending;
  }

  /** While the world stands at the spot. */
  isNew({ entries }: Spot): boolean {
    const { size } = this.#seen;
    const phase = this.#ending.signature('without players');
    this.#seen.add(this.#ending.signature());
    const written = new Map<Member, Instance>();
    for (const entry of entries) {
      const member = entry instanceof Write && entry.instance.type.memberAt[entry.slot];
      if (member && member.kind !== 'machine') written.set(member, entry.instance);
    }
    for (const [member, { engine, type }] of written) {
      const all = engine.extents.all(type.name);
      const total = all.reduce((sum, entity) => sum + amountOf(instanceOf(entity), member), 0);
      this.#seen.add(
        new Digest().number(phase).word(identityOf(member)).word(bucketOf(total)).value,
      );
    }
    return this.#seen.size > size;
  }
}
