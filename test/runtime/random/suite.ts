// The property test, at any size.

import { beforeAll, expect, test } from 'vitest';
import { build } from '../../support/models.js';
import { scenarios } from './scenarios.js';
import { Trial } from './trial.js';

/** Scenarios to a model. A snapshot carries its model's shape, and each step takes one. */
const BATCH = 8;

export function agreesWithTheReference({ seeds, steps, typeCheck, ...variety }) {
  const all = scenarios(variety);
  const seenAnywhere = new Set();
  const models = [];

  beforeAll(async () => {
    for (let first = 0; first < all.length; first += BATCH) {
      const texts = all.slice(first, first + BATCH).map(({ text }) => text);
      models.push(await build(texts.join('\n'), { typeCheck }));
    }
  }, 600_000);

  all.forEach((scenario, index) => {
    test(scenario.title, () => {
      const seen = new Set();
      for (let seed = index * 1000; seed < index * 1000 + seeds; seed++) {
        const trial = new Trial(models[Math.floor(index / BATCH)], scenario, seed);
        try {
          trial.run(steps);
        } catch (error) {
          const lastSteps = trial.log.slice(-40).join('\n');
          throw new Error(`Seed ${seed} failed after:\n${lastSteps}`, { cause: error });
        }
        for (const sight of trial.seen) seen.add(sight);
      }
      expect([...seen]).toEqual(expect.arrayContaining(['link', 'undo']));
      for (const sight of seen) seenAnywhere.add(sight);
    });
  });

  test('the trials met every kind of outcome', () => {
    expect([...seenAnywhere].sort()).toEqual([
      'cascade',
      'deleted',
      'invariant derived',
      'invariant direct',
      'invariant extent',
      'invariant own',
      'link',
      'multiplicity',
      'ok',
      'redo',
      'thrown',
      'type',
      'undo',
    ]);
  });
}
