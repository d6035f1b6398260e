// Makes a twin of the present position, in which a secret is different.

import { Firing, isSame, plainValue, Write, type Instance } from '../workings.js';
import { samplesOf } from './samples.js';
import type { Spot, Stage } from './stage.js';

/** How many twins a move is made in, in search of one where it goes otherwise. */
const MOST_SWAPS = 25;

export interface Twin {
  readonly spot: Spot;
  /** Those whose secret is different there. */
  readonly holders: readonly Instance[];
}

/** A twin after a move. */
interface Sequel extends Twin {
  readonly goesOtherwise: boolean;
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
): Twin | null {
  const { engine } = stage;
  const first = holders[nth % holders.length];
  const member = first?.type.members.get(name ?? '');
  if (!first || member?.kind !== 'attribute') return null;
  const valueOf = ({ slots }: Instance): unknown => plainValue(slots[member.slot]);
  const value = valueOf(first);
  const differs = (other: unknown): boolean => other !== null && !isSame(other, value);
  const others = holders.filter((other) => differs(valueOf(other)));
  const second = others[Math.floor(nth / holders.length) % others.length];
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

/** What a step wrote to attributes and machines, in order. */
function writesOf({ entries }: Spot): unknown[] {
  return entries.flatMap((entry) => {
    if (!(entry instanceof Write)) return [];
    const kind = entry.instance.type.memberAt[entry.slot]?.kind;
    const value = kind === 'attribute' || kind === 'machine' ? plainValue(entry.after) : null;
    return [entry.instance.id, entry.slot, value];
  });
}

/**
 * Where the move that led to `spot` leads in a twin of the position before it. A move costs far less
 * than a view, so many twins are tried, and one in which the step goes otherwise is preferred.
 */
export function twinAfter(
  stage: Stage,
  spot: Spot,
  holders: readonly Instance[],
  name: string | undefined,
  nth: number,
): Sequel | null {
  const writes = writesOf(spot);
  let first: Sequel | null = null;
  for (let tried = 0; tried < Math.min(holders.length ** 2, MOST_SWAPS); tried++) {
    stage.goTo(spot.parent!);
    const earlier = twinOf(stage, holders, name, nth + tried);
    const after = earlier && stage.try(earlier.spot, spot.move!, spot.draws);
    if (!earlier || !after || 'kind' in after) continue;
    const goesOtherwise = !isSame(writes, writesOf(after));
    const twin = { spot: after, holders: earlier.holders, goesOtherwise };
    if (goesOtherwise) return twin;
    first ??= twin;
  }
  return first;
}
