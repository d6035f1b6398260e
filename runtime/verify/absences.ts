// Findings about what never happened. They are certain only after a complete search.

import type { Part } from './coverage.js';
import type { Finding } from './report.js';
import type { Lead, Search } from './search.js';
import type { Spot } from './stage.js';

/** With fewer steps than this, never having seen an end says too little. */
const FAIR_TRY = 5000;
/** The share of the steps after which nothing new must have been reached. */
const PLATEAU = 0.75;

export interface Verdict {
  readonly finding: Omit<Finding, 'obstacles'> & Partial<Finding>;
  readonly isFault: boolean;
}

/** The positions that were found. */
export type Reach = 'all' | 'all but for order' | 'some';

/** Outside a room, the program may make entities that the search did not. */
export function unmadeClasses({ coverage, stage }: Search): string[] {
  const classes = stage.room ? [] : [...stage.engine.classes.byName.values()];
  return classes
    .filter((one) => !one.isAbstract && !coverage.made.has(one.name))
    .map(({ name }) => name);
}

function unreachedParts(search: Search, reach: Reach): Verdict[] {
  const certain = reach === 'all';
  const { coverage, moves } = search;
  const isWholeModel = unmadeClasses(search).length === 0;
  const verdicts: Verdict[] = [];
  const kinds = [
    ['never-entered', 'entered', coverage.states],
    ['never-taken', 'taken', coverage.transitions],
  ] as const;
  const isWithheld = ({ type, event }: Part): boolean =>
    !!event && moves.wishFor(type, event) === false;
  for (const [kind, verb, parts] of kinds) {
    for (const part of new Set<Part>(parts.values())) {
      const { name, source, type, within, spot } = part;
      // What lies within something unreached goes without saying.
      if (spot || (within && !within.spot) || !coverage.made.has(type.name) || isWithheld(part))
        continue;
      // A model need not use all that a library offers.
      const isFault = reach !== 'some' && isWholeModel && !source.startsWith('lib:');
      const message = `${name} ${certain ? 'is never' : 'was not'} ${verb}`;
      verdicts.push({
        finding: { kind, message, source, certain, run: null },
        isFault,
      });
    }
  }
  for (const { name, source } of new Set([...coverage.states.values()].map(({ type }) => type))) {
    if (coverage.made.has(name)) continue;
    const message = `No ${name} was ever made, so none of its states was entered`;
    const finding = {
      kind: 'never-entered',
      message,
      source,
      certain,
      run: null,
    } as const;
    verdicts.push({ finding, isFault: false });
  }
  return verdicts;
}

/** A search that a fault has cut short says little about what it has not seen. */
export function absences(search: Search, reach: Reach, isCutShort: boolean): Verdict[] {
  const unmet = [...search.properties.unmet].map(([name, error]): Verdict => {
    const lack =
      reach === 'all'
        ? `"${name}" can never be reached`
        : `No run that was tried reaches "${name}"`;
    const message = error === null ? lack : `${lack}. Asking it threw: ${error}`;
    const finding = {
      kind: 'reachable',
      message,
      source: null,
      certain: reach === 'all',
      run: null,
    } as const;
    return { finding, isFault: !isCutShort };
  });
  const all = [...unmet, ...(isCutShort ? [] : unreachedParts(search, reach))];
  return all.filter(({ finding }) => !search.stage.scenario.ignore?.includes(finding.kind));
}

/** A model with too many positions to see them all, in which no run has ever come to an end. */
export function suspectEndless(search: Search): void {
  const { stage, ending, coverage, allowance, leads } = search;
  if (!ending.isExpected || search.hasEnded || search.hasFault || search.hasWaited) return;
  const [furthest = stage.start] = [...coverage.states.values()]
    .flatMap(({ spot }) => spot ?? [])
    .sort((a, b) => b.depth - a.depth);
  const doubted = [...leads].filter(([, { kind }]) => kind === 'dead-end');
  for (const [key] of doubted) leads.delete(key);
  const spot = doubted[0]?.[1].spot ?? furthest;
  stage.goTo(spot);
  const { states, source } = ending.describe();
  const message = `No run that was tried comes to an end. The furthest that any got: ${states}`;
  // While runs still reach new transitions, it is the search that has not got there yet.
  const isNote = allowance.steps < FAIR_TRY || search.lastCovered > allowance.steps * PLATEAU;
  const lead = { kind: 'dead-end', message, source, certain: false, isNote } as const;
  const again = (at: Spot): Lead | null =>
    ending.describe().states === states ? { ...lead, spot: at } : null;
  search.report('dead-end', { ...lead, spot, again });
}
