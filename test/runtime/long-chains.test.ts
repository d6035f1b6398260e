// At this size, recursion overflows the stack, and quadratic work does not end.

import { expect, test } from 'vitest';
import { build } from '../support/models.js';

const LENGTH = 100_000;

const { createWorld, restoreWorld, Train, Wagon } = await build({
  'count.ts': `export function counted(holds: boolean): boolean {
    Reflect.set(globalThis, 'judgements', Reflect.get(globalThis, 'judgements') + 1);
    return holds;
  }`,
  'model.ump': `
    import { counted } from './count.js';
    class Train { * -- * Wagon wagons; }
    class Wagon {
      unique Integer number;
      0..1 previous <@>- 0..1 Wagon next;
      * -> 0..1 Train maker;
      [counted(!previous || previous.number < number)]
    }`,
});

test('a long chain is made, restored, deleted and brought back', { timeout: 180_000 }, () => {
  globalThis.judgements = 0;
  const made = createWorld();
  const maker = made.create(Train);
  let previous = null;
  for (let number = 0; number < LENGTH; number++) {
    previous = made.create(Wagon, { number, previous, maker });
    maker.addWagonAt(previous, number - 1);
  }
  expect(globalThis.judgements).toBe(LENGTH);

  const world = restoreWorld(made.snapshot());
  const [train] = world.all(Train);
  expect(globalThis.judgements).toBe(2 * LENGTH);
  let changes = 0;
  world.subscribe((step) => (changes = step.changes.length));
  Wagon.getWithNumber(0, world).delete();
  expect([world.all(Wagon).length, train.wagons.length]).toEqual([0, 0]);
  expect(changes).toBe(6 * LENGTH - 2);

  world.undo();
  expect(train.wagons.map(({ $id }) => $id).join()).toBe(maker.wagons.map(({ $id }) => $id).join());
  train.delete();
  expect(world.all(Wagon).filter((wagon) => wagon.maker === null).length).toBe(LENGTH);
});
