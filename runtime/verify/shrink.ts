// Leaves moves out of a random run, for as long as it still comes to the same finding.

import { moveOf, pathTo, scriptTo, type Line } from './script.js';
import type { Lead, Search } from './search.js';
import type { Spot } from './stage.js';

/** Steps that shrinking may always take, and the most that it takes of what the budget has left. */
const LEAST_STEPS = 2000;
const MOST_STEPS = 100_000;
/** Every stretch up to this length is tried, since a whole round may have to go at once. */
const SHORT = 10;

/** Moves that are refused by now are left out too. */
function follow({ stage, allowance }: Search, from: Spot, lines: readonly Line[]): Spot {
  let spot = from;
  for (const line of lines) {
    stage.goTo(spot);
    allowance.spend();
    const move = moveOf(line, stage);
    const sender = move?.kind === 'send' ? move.sender : null;
    if (!move || (sender && stage.room && !stage.room.senders(spot.seats).includes(sender)))
      continue;
    const next = stage.try(spot, move, line.draws);
    if (next && !('kind' in next)) spot = next;
  }
  stage.goTo(spot);
  return spot;
}

function shrinkBy(search: Search, found: Lead, again: NonNullable<Lead['again']>): Lead {
  const { stage, allowance } = search;
  const { steps } = allowance;
  const mayGoOn = (): boolean =>
    !allowance.isOverdue &&
    allowance.steps - steps < (allowance.share < 1 ? MOST_STEPS : LEAST_STEPS);
  let lead = found;
  let lines = scriptTo(stage, lead.spot);
  let path = [stage.start, ...pathTo(lead.spot)];
  const tryWithout = (
    start: number,
    isLeftOut: (line: Line, index: number) => boolean,
  ): boolean => {
    const rest = lines.filter((line, index) => index >= start && !isLeftOut(line, index));
    const shorter = mayGoOn() ? again(follow(search, path[start]!, rest)) : null;
    if (!shorter || shorter.spot.depth >= lead.spot.depth) return false;
    lead = shorter;
    lines = scriptTo(stage, lead.spot);
    path = [stage.start, ...pathTo(lead.spot)];
    return true;
  };

  for (let length = Infinity; lines.length < length && mayGoOn();) {
    length = lines.length;
    // Whole events first: most have nothing to do with the finding.
    for (const event of new Set(lines.map(({ sent }) => sent?.event))) {
      tryWithout(0, ({ sent }) => sent?.event === event);
    }
    for (
      let size = lines.length;
      size > 0;
      size = size > SHORT ? Math.max(SHORT, size >> 1) : size - 1
    ) {
      for (let end = lines.length; end > 0 && mayGoOn(); end -= size > SHORT ? size : 1) {
        end = Math.min(end, lines.length);
        if (end > 0) tryWithout(Math.max(0, end - size), (_, index) => index < end);
      }
    }
  }
  return lead;
}

export function shrink(search: Search, found: Lead): Lead {
  const { again, isAlike } = found;
  if (!again) return found;
  if (!isAlike) return shrinkBy(search, found, again);
  const { spot } = shrinkBy(search, found, (at) => (isAlike(at) ? { ...found, spot: at } : null));
  search.stage.goTo(spot);
  return (spot === found.spot ? found : again(spot)) ?? shrinkBy(search, found, again);
}
