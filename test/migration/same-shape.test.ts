// Edits that change no stored member, so that only a snapshot's notes or data can tell of them.

import { LossError } from 'ruleloom/runtime';
import { expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { build } from '../support/models.js';
import { errorOf, migrate, stored } from './edits.js';

const clockwork = (state, rule = '') =>
  build(`class Toy { Integer n; ${rule} sm { On { ${state} } Off { go -> On; } } }`, {
    typeCheck: false,
  });
const [plain, timed, strict] = await Promise.all([
  clockwork(''),
  clockwork('after(5) -> Off;'),
  clockwork('', '[n > 0]'),
]);

function snapshotOf({ createWorld, Toy }) {
  const world = createWorld({ clock: new SimulatedClock() });
  for (const n of [0, 1]) world.create(Toy, { n });
  return stored(world);
}

test('a first timer starts, and a removed one stops', () => {
  const open = (from, to) => migrate(to, snapshotOf(from), new SimulatedClock());
  const [added, removed] = [open(plain, timed), open(timed, plain)];
  expect([added.world.get(1).$timers.length, removed.world.get(1).$timers.length]).toEqual([1, 0]);
  expect([...added.losses, ...removed.losses]).toEqual([]);
});

test('a new invariant is a loss, with its place', () => {
  const { losses } = migrate(strict, snapshotOf(plain), new SimulatedClock());
  expect(losses).toMatchObject([{ kind: 'object', ids: [1], source: 'model.ump:1' }]);
});

test('a refused snapshot, or a listener that throws, leaves no timer behind', () => {
  const started = [];
  const clock = { now: () => 0, setTimeout: (_, wait) => started.push(wait), clearTimeout() {} };
  const snapshot = snapshotOf(timed);
  snapshot.model.classes.Toy.members.extra = 'Integer';
  for (const { values } of snapshot.entities) values.extra = 1;
  const onLoss = () => {
    throw new RangeError('Too much');
  };
  expect(errorOf(() => timed.restoreWorld(snapshot, { clock }))).toBeInstanceOf(LossError);
  expect(() => timed.restoreWorld(snapshot, { clock, onLoss })).toThrow(RangeError);
  expect(started).toEqual([]);
  timed.restoreWorld(snapshot, { clock, onLoss() {} });
  expect(started).toEqual([5000]);
});
