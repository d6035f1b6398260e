// Makes a twin of the present position, in which a secret is different.

import { Firing, isSame, plainValue, type Instance } from '../workings.js';
import { samplesOf } from './samples.js';
import type { Move, Spot, Stage } from './stage.js';

export interface Twin {
  readonly spot: Spot;
  /** Those whose secret is different there. */
  readonly holders: readonly Instance[];
}

/** Those whom a move names. Its outcome is likeliest to depend on their secrets. */
function namedBy(move: Move | undefined, holders: readonly Instance[]): Instance[] {
  if (move?.kind !== 'send') return [];
  const named = [move.sender?.entity, move.instance.entity, ...Object.values(move.args).flat()];
  return holders.filter(({ entity }) => named.includes(entity));
}

/**
 * The `nth` way to vary an attribute among its holders; or null, if the model would not rest there.
 * Swapping two values keeps what all may know, such as how many spies there are.
 */
export function twinOf(
  stage: Stage,
  holders: readonly Instance[],
  name: string | undefined,
  nth: number,
  next?: Move,
): Twin | null {
  const { engine } = stage;
  const named = nth % 3 === 2 ? [] : namedBy(next, holders);
  const firsts = named.length > 0 ? named : holders;
  const first = firsts[nth % firsts.length];
  const member = first?.type.members.get(name ?? '');
  if (!first || member?.kind !== 'attribute') return null;
  const valueOf = ({ slots }: Instance): unknown => plainValue(slots[member.slot]);
  const value = valueOf(first);
  const differs = (other: unknown): boolean => other !== null && !isSame(other, value);
  const others = holders.filter((other) => differs(valueOf(other)));
  const second = others[Math.floor(nth / firsts.length) % others.length];
  const samples = holders.length === 1 ? samplesOf(member.type, engine) : [];
  const another = second
    ? valueOf(second)
    : samples.map((one) => member.admit(one, engine)).find(differs);
  if (another === undefined) return null;
  const spot = stage.rehearse(null, () => {
    engine.journal.write(first, member.slot, another);
    if (second) engine.journal.write(second, member.slot, value);
    return true;
  });
  if (!spot || 'kind' in spot || spot.entries.some((entry) => entry instanceof Firing)) return null;
  return { spot, holders: second ? [first, second] : [first] };
}
