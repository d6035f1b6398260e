// Transitions that no event causes, and loops of them.

import { describe, expect, test } from 'vitest';
import { one, TRACE, traceOf } from './trace.js';

describe('when', () => {
  const tanks = `
    class Tank { Integer level = 0; }
    class A { ${TRACE} 0..1 -> 0..1 Tank; sm {
      Idle { when((tank?.level ?? 0) > 5) / { note('ring'); } -> Ringing; }
      Ringing { hush -> Idle; when(tank?.level == 0) -> Idle; }
    } }`;

  test('it fires in the step that makes it true, and on entry', async () => {
    const { a, world, Tank } = await one(tanks);
    const steps = [];
    a.tank = world.create(Tank);
    world.subscribe((step) => steps.push(step));
    a.tank.level = 6;
    expect([steps.length, a.sm, traceOf(a)]).toEqual([1, 'Ringing', 'ring']);
    a.hush();
    expect([a.sm, traceOf(a)]).toEqual(['Ringing', 'ring']);
    expect(world.create(a.constructor, { tank: world.create(Tank, { level: 9 }) }).sm).toBe(
      'Ringing',
    );
  });

  test('it follows undo, attempts and snapshots', async () => {
    const { a, world, Tank, A, restoreWorld } = await one(tanks);
    const tank = (a.tank = world.create(Tank));
    const other = world.create(Tank);
    world.attempt(() => (tank.level = 6));
    world.attempt(() => (a.tank = other));
    expect(a.sm).toBe('Idle');
    tank.level = 6;
    world.undo();
    expect([a.sm, tank.level, a.trace]).toEqual(['Idle', 0, '']);
    world.redo();
    expect(a.sm).toBe('Ringing');
    world.undo();
    tank.level = 7;
    expect([a.sm, a.trace]).toEqual(['Ringing', 'ring ']);

    const [copy] = restoreWorld(world.snapshot()).all(A);
    copy.tank.level = 0;
    expect([copy.sm, a.sm]).toEqual(['Idle', 'Ringing']);
  });

  test('without a target it fires once each time it becomes true, also after a restore', async () => {
    const { a, world, A, restoreWorld } = await one(`class A { Integer n = 0; Integer rises = 0;
      sm { S { when(n > 0) [n < 9] / { rises++; } } } }`);
    for (const n of [1, 2, 0, 9, 3, 0, 4]) a.n = n;
    expect(a.rises).toBe(2);
    const [copy] = restoreWorld(world.snapshot()).all(A);
    copy.n = 5;
    expect(copy.rises).toBe(2);
  });

  test('a chain of them runs to its end in one step', async () => {
    const { world, A } = await one(`class A { 0..1 next -- 0..1 A previous;
      sm { Up { push -> Down; when(previous?.sm == 'Down') -> Down; } Down {} } }`);
    const row = [world.create(A)];
    while (row.length < 2000) row.push(world.create(A, { previous: row.at(-1) }));
    row[0].push();
    expect(row.at(-1).sm).toBe('Down');
    world.undo();
    expect(row.filter(({ sm }) => sm === 'Down')).toEqual([]);
  });
});

test.each([
  ['when', 'T { when(true) -> U; } U { when(true) -> T; }'],
  ['automatic transitions', 'T { -> U; } U { -> T; }'],
  ['events', 'T { entry / { go(); } go -> T; }'],
])('an endless loop of %s is an error that names its line', async (_kind, states) => {
  const { a } = await one(`class A { sm { S { go -> T; stay; }\n ${states} } }`);
  expect(() => a.go()).toThrow(/A#1 never comes to rest: the transition at model.ump:[12] /);
  expect(a.sm).toBe('S');
  expect(a.stay()).toBe(true);
});
