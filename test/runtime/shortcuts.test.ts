// Each of the runtime's shortcuts agrees with the plain way, in seeded random runs.

import { observe } from 'ruleloom/runtime';
import { expect, test } from 'vitest';
import { sortInPlace } from '../../runtime/values/sorting.js';
import { build } from '../support/models.js';
import { Dice } from './random/dice.js';

const { createWorld, restoreWorld, Yard, Bin, Log } = await build(`
class Bin {
  Integer load = 0;
  * bins -- 0..1 Yard yard;
  Boolean isFull = { load >= 3 }
  [load <= 4 else "Overflowing"]
  state { Open { when(isFull && yard?.isBusy == true) -> Shut; } Shut { when(!isFull) -> Open; } }
}
class Yard {
  Integer alarms = 0;
  List<Bin> open = { bins.filter((bin) => bin.state == 'Open') }
  Integer total = { bins.reduce((sum, bin) => sum + bin.load, 0) }
  Boolean isBusy = { numberOfBins() > 2 }
  [!isBusy || total != 7 else "Unlucky"]
  status {
    Calm {
      fill(Bin bin in [...open, ...open], Integer amount in [1, 2]) [bin.load != amount]
        / { bin.load += amount; };
      fill(Bin bin in bins, Integer amount in [3]) / { bin.load = amount; };
      when(total > 4) / { alarms++; } -> Alert;
    }
    Alert { when(total <= 4) -> Calm; }
  }
  door {
    Ajar {
      adopt(Bin bin) [bin.yard != this] / { bin.yard = this; };
      pour(Bin from in bins, Bin to in open.filter((bin) => bin != from)) [from.load > 0]
        / { from.load--; to.load++; };
      drain(Bin bin in bins) / { bin.load = 0; };
    }
  }
}
class Log { Integer[] entries; Integer sum = { entries.reduce((sum, one) => sum + one, 0) } }`);

/** Every event with all its arguments, by name and id. */
function everyCall(world) {
  const ids = world.all(Bin).map(({ $id }) => $id);
  return ids.flatMap((id) => [
    ...[1, 2, 3].map((amount) => ['fill', id, amount]),
    ...ids.map((other) => ['pour', id, other]),
    ['adopt', id],
    ['drain', id],
  ]);
}

function perform(yard, [event, first, second]) {
  const world = yard.$world;
  return yard[event](world.get(first), event === 'pour' ? world.get(second) : second);
}

function yards(seed) {
  const world = createWorld({ seed });
  const all = [world.create(Yard), world.create(Yard)];
  for (let n = 0; n < 5; n++) world.create(Bin, { yard: all[n % 2] });
  world.clearHistory();
  return { world, all, dice: new Dice(seed) };
}

test('a world that keeps its results does what a freshly restored one does', () => {
  const reasons = new Set();
  for (let seed = 0; seed < 4; seed++) {
    const { world, all, dice } = yards(seed);
    for (let step = 0; step < 100; step++) {
      const yard = dice.pick(all);
      const call = dice.pick(everyCall(world));
      if (dice.percent(30)) world.options(dice.pick(all));
      if (dice.percent(15)) world[dice.pick(['undo', 'undo', 'redo'])]();
      const fresh = restoreWorld(world.snapshot());
      const [got, wanted] = [world, fresh].map((one) => {
        const { refusal } = one.transact(() => perform(one.get(yard.$id), call));
        const derived = one.all(Yard).map(({ open, total }) => `${open} ${total}`);
        return [refusal?.message, one.snapshot().entities, step % 3 === 0 && derived];
      });
      expect(got).toEqual(wanted);
      reasons.add(got[0]);
    }
  }
  expect([...reasons]).toEqual(expect.arrayContaining([undefined, 'Unlucky']));
});

test('options are exactly the calls that an attempt lets through', () => {
  for (let seed = 0; seed < 3; seed++) {
    const { world, all, dice } = yards(seed);
    for (let step = 0; step < 25; step++) {
      const yard = dice.pick(all);
      const listed = world
        .options(yard)
        .map(({ event, args }) => [event, ...Object.values(args).map((one) => one.$id ?? one)]);
      const allowed = everyCall(world).filter(
        (call) => world.attempt(() => perform(yard, call)).ok,
      );
      expect(listed.map(String).sort()).toEqual(allowed.map(String).sort());
      if (allowed.length > 0) perform(yard, dice.pick(allowed));
    }
  }
});

test('a long list holds what an array would, for every reader', () => {
  const dice = new Dice(1);
  const world = createWorld();
  const log = world.create(Log, { entries: Array.from({ length: 30 }, () => 1) });
  world.clearHistory();
  const versions = [log.entries];
  let [heard, woken, stop] = [null, 0, () => {}];
  const observer = observe(() => woken++);
  for (let step = 0; step < 400; step++) {
    const item = dice.below(50);
    const now = versions.at(-1);
    if (dice.percent(10)) world.attempt(() => (log.addEntry(item), log.sum));
    else if (dice.percent(15) && world.undo()) versions.pop();
    else if (dice.percent(12) && log.removeEntry(item)) {
      versions.push(now.toSpliced(now.indexOf(item), 1));
    } else versions.push((log.addEntry(item), [...now, item]));
    if (!dice.percent(10)) continue;

    const wanted = versions.at(-1);
    expect(world.snapshot().entities[0].values.entries).toEqual(wanted);
    expect(log.sum).toBe(wanted.reduce((sum, one) => sum + one));
    observer.track(() => log.entries);
    stop = world.subscribe(({ changes }) => (heard = changes[0]));
    woken = 0;
    log.addEntry(item);
    versions.push([...wanted, item]);
    expect([heard.from, heard.to, woken]).toEqual([wanted, versions.at(-1), 1]);
    expect(JSON.stringify(world.viewFor(log))).toContain(`[${versions.at(-1)}]`);
    expect(Object.isFrozen(log.entries)).toBe(true);
    stop();
    observer.stop();
  }
});

test.each([0, 1, 7, 20, Infinity])(
  'a history of %s steps is what a plain stack would be',
  (limit) => {
    const dice = new Dice(2);
    const world = createWorld({ history: limit });
    const yard = world.create(Yard);
    world.clearHistory();
    let [done, undone] = [[], []];
    for (let step = 1; step < 200; step++) {
      const move = dice.pick(['do', 'do', 'undo', 'redo']);
      for (let times = dice.below(25); times > 0; times--) {
        const before = yard.alarms;
        if (move === 'do') {
          yard.alarms += step;
          [done, undone] = [[...done, before].slice(Math.max(0, done.length + 1 - limit)), []];
          continue;
        }
        const [from, to] = move === 'undo' ? [done, undone] : [undone, done];
        const hasMoved = from.length > 0;
        if (hasMoved) to.push(before);
        expect([world[move](), yard.alarms]).toEqual([hasMoved, from.pop() ?? before]);
      }
    }
  },
);

test('a class lists its living entities oldest first, through bulk deletions and their undoing', () => {
  const dice = new Dice(3);
  const world = createWorld();
  const made = [];
  for (let step = 0; step < 150; step++) {
    const living = () => made.filter((log) => !log.$deleted).sort((a, b) => a.$id - b.$id);
    const count = dice.below(90);
    dice.pick([
      () => world.transact(() => Array.from({ length: count }, () => made.push(world.create(Log)))),
      () => world.transact(() => dice.some(living(), count).forEach((log) => log.delete())),
      () => world.undo(),
      () => world.redo(),
    ])();
    if (dice.percent(30)) expect(world.all(Log).join()).toBe(living().join());
  }
});

test('short lists are sorted as long ones are', () => {
  const dice = new Dice(4);
  for (let run = 0; run < 200; run++) {
    const items = Array.from({ length: dice.below(12) }, (_, index) => [dice.below(5), index]);
    const wanted = items.toSorted((a, b) => a[0] - b[0]);
    sortInPlace(items, (a, b) => a[0] - b[0]);
    expect(items).toEqual(wanted);
  }
});
