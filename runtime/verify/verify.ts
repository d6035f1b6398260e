// The search from start to finish: exhaustive as far as its budget goes, then at random.

import { engineOf, isEntity } from '../workings.js';
import { absences, suspectEndless, unmadeClasses, type Verdict } from './absences.js';
import { Allowance } from './allowance.js';
import { Breadth } from './breadth.js';
import { Fingerprints } from './fingerprint.js';
import { deadEndsAmong } from './graph.js';
import { Moves } from './moves.js';
import { obstaclesAt } from './obstacles.js';
import type { Progress, Report } from './report.js';
import { chooseRoot } from './root.js';
import { coveringRuns, runTo } from './runs.js';
import { checkScenario } from './scenario-check.js';
import { ScenarioError, type AnyScenario, type Generated, type Scenario } from './scenario.js';
import { assumptionsOf, limitsOf } from './scope.js';
import { Restart, Search } from './search.js';
import { shrink } from './shrink.js';
import { Stage } from './stage.js';
import { Wanderer } from './wander.js';

/** The share of the budget that is left which the exhaustive search may take. */
const EXHAUSTIVE_SHARE = 0.5;
/** The share of what is left after that which may go to trying every order of the positions. */
const ORDERS_SHARE = 0.25;
/** Once every position has been found, random runs need only this many steps to look past it. */
const AFTERWARDS = 10_000;

class Verification {
  readonly #stage: Stage;
  readonly #moves: Moves;
  readonly #prints: Fingerprints;
  readonly #allowance: Allowance;
  #progress: Pick<Progress, 'phase' | 'positions'> = { phase: 'exhaustive', positions: 0 };

  constructor(generated: Generated, scenario: AnyScenario) {
    this.#allowance = new Allowance(scenario, () => {
      const { steps, share } = this.#allowance;
      scenario.onProgress?.({ ...this.#progress, steps, share: Math.min(share, 1) });
    });
    this.#stage = new Stage(generated, scenario);
    this.#moves = new Moves(this.#stage);
    this.#prints = new Fingerprints(this.#stage);
  }

  run(): Report {
    for (;;) {
      try {
        return this.#attempt();
      } catch (error) {
        if (!(error instanceof Restart)) throw error;
      }
    }
  }

  #attempt(): Report {
    const [stage, allowance, prints] = [this.#stage, this.#allowance, this.#prints];
    const search = new Search(stage, this.#moves, allowance);
    const breadth = new Breadth(search, prints);
    const isExhausted = this.#explore(search, breadth);
    const { depth } = breadth;
    const isWhole = isExhausted && limitsOf(search).length === 0;
    const hasMerged = breadth.hasMerged && !(isWhole && this.#triesEveryOrder(search));
    const positions = breadth.vertices.size;
    if (positions === 1 && isExhausted) this.#requireLife(search);
    for (const lead of deadEndsAmong(search, [...breadth.vertices.values()])) {
      search.report(`dead-end ${lead.message}`, lead);
    }
    const shortest = new Set(search.leads.values());

    // A random run that leaves the positions found shows that some order does matter.
    if (!isWhole) breadth.vertices.clear();
    const wanderer = new Wanderer(search, prints);
    const until = isExhausted
      ? allowance.steps + (isWhole && !hasMerged ? 0 : AFTERWARDS)
      : Infinity;
    const goesOn = (): boolean =>
      allowance.steps < until && allowance.share < 1 && !search.hasFault;
    const check = (): boolean => {
      if (!isWhole || breadth.hasFound()) return goesOn();
      prints.mayBeLoose = false;
      throw new Restart();
    };
    this.#progress = { phase: 'random', positions };
    // A doubt that is cleared stays listed meanwhile, so that no random run raises it again.
    const doubted = [...search.leads].filter(([, one]) => one.kind === 'dead-end' && one.isNote);
    const cleared = doubted.filter(([, { spot }]) => wanderer.escapes(spot));
    while (goesOn()) wanderer.run(check);
    for (const [key] of cleared) search.leads.delete(key);
    wanderer.prober.reportSuspects();

    const limits = limitsOf(search);
    const complete = isExhausted && limits.length === 0;
    const isCutShort = !complete && search.hasFault;
    const reach = !complete ? 'some' : hasMerged ? 'all but for order' : 'all';
    const missing = absences(search, reach, isCutShort);
    suspectEndless(search);
    const verdicts = [...search.leads.values()].map((found): Verdict => {
      const lead = shortest.has(found) && found.kind !== 'leak' ? found : shrink(search, found);
      const { kind, message, source, certain, isNote, spot, last } = lead;
      const run = runTo(stage, search.coverage, spot, last);
      const obstacles = kind === 'dead-end' ? obstaclesAt(search, spot) : [];
      return { finding: { kind, message, source, certain, obstacles, run }, isFault: !isNote };
    });
    const findings = (areFaults: boolean) =>
      [...verdicts, ...missing].flatMap(({ finding, isFault }) =>
        isFault === areFaults ? { obstacles: [], ...finding } : [],
      );
    const { coverage } = search;
    const [states, transitions] = [coverage.states, coverage.transitions].map((parts) => {
      const all = [...new Set(parts.values())];
      return { reached: all.filter(({ spot }) => spot).length, all: all.length };
    });
    return {
      model: stage.generated.model.name,
      start: this.#start(),
      faults: findings(true),
      notes: findings(false),
      complete,
      limits,
      assumptions: assumptionsOf(search, hasMerged),
      positions,
      depth,
      steps: allowance.steps,
      randomRuns: wanderer.runs,
      states: { entered: states!.reached, all: states!.all },
      transitions: { taken: transitions!.reached, all: transitions!.all },
      coveringRuns: () => coveringRuns(stage, coverage),
    };
  }

  #explore(search: Search, breadth: Breadth): boolean {
    const allowance = this.#allowance;
    const share = allowance.share + (1 - allowance.share) * EXHAUSTIVE_SHARE;
    let shortage = '';
    const isExhausted = breadth.explore(this.#stage.start, () => {
      this.#progress = { phase: 'exhaustive', positions: breadth.vertices.size };
      if (allowance.share >= share) shortage = `half of the ${allowance.tightest}`;
      else if (allowance.isHeapFull()) shortage = `its ${allowance.memory}`;
      return shortage !== '';
    });
    if (!isExhausted) search.limits.add(`The exhaustive search stopped, having used ${shortage}.`);
    return isExhausted;
  }

  /** Tells whether it got through them all. It restarts the search if one makes a difference. */
  #triesEveryOrder(search: Search): boolean {
    const [allowance, prints] = [this.#allowance, this.#prints];
    const share = allowance.share + (1 - allowance.share) * ORDERS_SHARE;
    const isExhausted = new Breadth(search, prints, Infinity).explore(
      this.#stage.start,
      () => !prints.mayBeLoose || allowance.share >= share || allowance.isHeapFull(),
    );
    if (!prints.mayBeLoose) throw new Restart();
    return isExhausted;
  }

  /** A root that is only waiting for a program to fill it is no dead end. */
  #requireLife(search: Search): void {
    const { setUp, root } = this.#stage.scenario;
    const unmade = unmadeClasses(search);
    if (setUp || search.ending.isExpected || search.hasFault || unmade.length === 0) return;
    throw new ScenarioError(
      `Nothing can happen to a new ${root} while there is no ${unmade.join(' or ')}. ` +
        'Write a scenario whose setUp makes some (see docs/verifying.md).',
    );
  }

  #start(): string {
    const { scenario, root, room } = this.#stage;
    const origin = scenario.setUp || !isEntity(root) ? 'the set-up' : `a new ${root.$class}`;
    return room ? `${origin}, with up to ${room.capacity} players` : origin;
  }
}

/**
 * Explores a model, given as `import * as` of its generated `index.ts`. It throws a `ScenarioError`
 * if the search cannot begin; what is wrong with the model is in the report.
 */
export function verify<Module extends Generated, Root = never>(
  generated: Module,
  scenario: Scenario<Module, Root> = {},
): Report {
  const { model, schemas } = Object(generated) as Partial<Generated>;
  if (!model || !schemas) {
    throw new ScenarioError('verify takes all of a generated index.ts, as `import * as` gives it.');
  }
  const given = scenario as AnyScenario;
  checkScenario(given, engineOf(model.createWorld()).classes);
  const root = given.setUp ? undefined : (given.root ?? chooseRoot(model));
  return new Verification(generated, { ...given, root }).run();
}
