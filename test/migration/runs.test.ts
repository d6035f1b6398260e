// A run file opens under a later model, with every moment.

import { expect, test } from 'vitest';
import { WorldProbe } from '../../runtime/probe/world-probe.js';
import { firstShop, version } from './shop.js';

const [first, third, bare] = await Promise.all(['first', 'third', 'bare'].map(version));

let recorder;
const { world, shop, ann, acme, orders } = firstShop(first, (empty) => {
  recorder = new WorldProbe(empty);
});
ann.isFirm = true;
orders[0].client = acme;
shop.orders = orders.toReversed();
orders[1].delete();
world.undo();
const run = await recorder.exportRun();

async function opened(model, text) {
  const probe = new WorldProbe(model.createWorld());
  await probe.importRun(text);
  return probe;
}

const customersOf = (shop) =>
  shop.clients.map((one) => [one.$class, one.address.town, one.orders.map(({ cents }) => cents)]);

test('each moment is what its snapshot migrates to, and the run exports anew', async () => {
  const [before, after] = [await opened(first, run), await opened(third, run)];
  const again = await opened(third, await after.exportRun());
  const { last } = (await before.status()).timeline;
  expect((await after.status()).timeline.last).toBe(last);
  expect(last).toBeGreaterThan(12);

  for (let moment = last; moment > 0; moment--) {
    for (const probe of [before, after, again]) await probe.travel(moment);
    const alone = third.restoreWorld(before.world.snapshot());
    alone.dispose();
    const [expected, found] = [alone, after.world].map((one) => {
      const [root] = one.all(third.Shop);
      return [customersOf(root), root.orders.map(({ $id, status }) => [$id, status])];
    });
    expect(found).toEqual(expected);
    expect(again.world.snapshot()).toEqual(after.world.snapshot());
  }
});

test('a run that would lose data is refused at the first such moment, with the list', async () => {
  await expect(opened(bare, run)).rejects.toThrow(
    /^The run cannot be opened: in moment 2, this is in the way:\n- The name of Customer#2 .*\n- The town/,
  );
});
