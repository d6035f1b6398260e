// Tests of edits to a model. A file's edits share one pair of models, as building each is slow, so
// their classes must have different names.

import { LossError } from 'ruleloom/runtime';
import { beforeAll, expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { build } from '../support/models.js';

export function frozen(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** As a database may give it back: through JSON, with its keys sorted. */
export function stored(world) {
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byKey)) : value;
  return JSON.parse(JSON.stringify(world.snapshot(), sorted));
}

const byKey = ([a], [b]) => (a < b ? -1 : 1);

function rethrow(error) {
  throw error;
}

/** Restores with `onLoss` and without, and requires that the two agree and the world is sound. */
export function migrate({ restoreWorld }, snapshot, clock) {
  frozen(snapshot);
  const losses = [];
  const onLoss = (loss) => losses.push(loss);
  const world = restoreWorld(snapshot, { clock, onError: rethrow, onLoss });
  const reopen = (data) => {
    const other = restoreWorld(data, { clock });
    other.dispose();
    return other.snapshot();
  };
  if (losses.length === 0) expect(reopen(snapshot)).toEqual(world.snapshot());
  else expect(errorOf(() => reopen(snapshot))).toMatchObject({ constructor: LossError, losses });
  expect(reopen(stored(world))).toEqual(world.snapshot());
  return { world, losses };
}

export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown');
}

function sceneOf(before, after) {
  const clock = new SimulatedClock();
  const old = before.createWorld({ clock, seed: 1 });
  const scene = {
    old,
    clock,
    after,
    make: (name, values) => old.create(before[name], values),
    /** `told` has each loss as its kind and its message, without line numbers. */
    open(snapshot = stored(old)) {
      old.dispose();
      const { world, losses } = migrate(after, snapshot, clock);
      const told = losses.map(
        ({ kind, message }) => `${kind}: ${message.replace(/\.ump:\d+/g, '')}`,
      );
      const all = (name) => world.all(after[name]);
      return { world, losses, told, all, now: (entity) => world.get(entity.$id) };
    },
    keep(snapshot) {
      const opened = scene.open(snapshot);
      expect(opened.told).toEqual([]);
      return opened;
    },
  };
  return scene;
}

/** Gives `edit(name, before, after, check)`, which declares a test. */
export function edits() {
  const texts = [[], []];
  let models;
  beforeAll(async () => {
    // The compiler takes longer than all the rest, so it waits for the full run.
    const typeCheck = import.meta.env.MODE === 'full';
    models = await Promise.all(texts.map((parts) => build(parts.join('\n'), { typeCheck })));
  }, 120_000);
  return (name, before, after, check) => {
    texts[0].push(before);
    texts[1].push(after);
    test(name, () => check(sceneOf(...models)));
  };
}
