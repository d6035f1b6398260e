// Says why the events that a dead end's states name do not get it any further.

import { messageOf, settle, takeNow } from '../workings.js';
import type { Search } from './search.js';
import type { Sending, Spot, Stage } from './stage.js';

const MOST_TOLD = 3;
/** An event with more moves than this is not worth trying again for the sake of a hint. */
const MOST_MOVES = 1000;

function refusalOf({ engine }: Stage, { instance, event, args, sender }: Sending): string | null {
  const attempt = (): string | null =>
    (takeNow(instance, event, args) ?? settle(engine))?.word().message ?? null;
  try {
    return engine.as(sender?.entity ?? null, () => engine.rehearse(attempt));
  } catch (error) {
    return messageOf(error);
  }
}

/** For each event of which no move is taken, such as `submit is refused: Ann has no manager`. */
export function obstaclesAt({ stage, moves }: Search, spot: Spot): string[] {
  const obstacles = new Map<string, string | null>();
  stage.goTo(spot);
  for (const opening of moves.openings()) {
    const { name } = opening.event;
    let listed: Sending[];
    try {
      listed = moves.of(opening);
    } catch {
      continue;
    }
    if (listed.length > MOST_MOVES || obstacles.get(name) === null) continue;
    const reasons = listed.map((move) => (stage.chance.steer([]), refusalOf(stage, move)));
    const why = reasons[0] ? `is refused: ${reasons[0]}` : 'has no sender, or no arguments';
    if (reasons.includes(null)) obstacles.set(name, null);
    else if (!obstacles.has(name)) obstacles.set(name, `${name} ${why}`);
  }
  return [...obstacles.values()].filter((one) => one !== null).slice(0, MOST_TOLD);
}
