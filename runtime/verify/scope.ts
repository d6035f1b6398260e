// Says where a search fell short of everything, and what it took for granted.

import { unmadeClasses } from './absences.js';
import type { Search } from './search.js';

/** With none, and every position found, the search is complete. */
export function limitsOf({ limits, stage, moves }: Search): string[] {
  const { room, scenario, hasSetUpDrawn } = stage;
  const [timing] = stage.timings;
  const mayLeave = ['leave', 'presence'].some((name) => room?.instance.type.events.has(name));
  const sampled = [...moves.sampled].join(', ');
  const given = Object.entries(scenario.events ?? {}).filter(([, wish]) => wish !== true);
  return [
    ...limits,
    sampled && `Open arguments were sampled, in ${sampled}.`,
    given.length > 0 &&
      `The scenario narrows or withholds ${given.map(([name]) => name).join(', ')}.`,
    hasSetUpDrawn && 'The set-up drew chance, and one outcome was followed (--seed).',
    mayLeave && !scenario.leaving && 'No player left or lost their connection (--leaving).',
    timing && `Moves were made only at some of the times between timers, though ${timing}.`,
  ].filter((limit) => typeof limit === 'string' && limit !== '') as string[];
}

export function assumptionsOf(search: Search, assumesOrder: boolean): string[] {
  const { moves, secrets, stage } = search;
  const unmade = search.hasFault ? '' : unmadeClasses(search).join(' or ');
  const internal = [...moves.internal].join(', ');
  return [
    internal &&
      `Only the model sends ${internal}, in the states where it was seen to (see "events").`,
    assumesOrder &&
      'Positions that differ only in order or numbering count as one. ' +
        'No order that was tried mattered, but there were too many to try them all.',
    unmade && `No program makes any ${unmade} meanwhile.`,
    stage.room && "Players' names make no difference.",
    secrets.hasSkipped && 'Secrets were varied for some viewers and positions, not for all.',
  ].filter((one) => typeof one === 'string' && one !== '') as string[];
}
