// The forms of association. Every pair of multiplicities is in the runtime's property test.

import { describe, expect, test } from 'vitest';
import { build, refusalOf } from '../support/models.js';

const names = (entities) => entities.map(({ name }) => name).join('');

test('default roles have English plurals, and methods their singulars', async () => {
  const model = await build(`
    glossary { cactus: cacti; }
    class Hub {
      * -> * Day; * -> * Category; * -> * Box; * -> * Address; * -> * Child; * -> * Cactus;
      * -> * BusStatus; * -> * Box spareBoxes; * -> * Day people; * -> * Day staff;
    }
    class Day {} class Category {} class Box {} class Address {} class Child {} class Cactus {}
    class BusStatus {}`);
  const members = Object.getOwnPropertyNames(model.Hub.prototype);
  expect(members).toEqual(
    expect.arrayContaining([
      ...['days', 'categories', 'boxes', 'addresses', 'children', 'cacti', 'busStatuses'],
      ...['addDay', 'addCategory', 'addBox', 'addAddress', 'addChild', 'addCactus', 'addBusStatus'],
      ...['addSpareBox', 'addPerson', 'addStaff'],
    ]),
  );
});

test('each arrow gives the ends that it points at, in a class or in a block', async () => {
  const { createWorld, A, B } = await build(`
    class A { * -> 0..1 B target; 0..1 owner <- * B; }
    class B {}
    association { 0..1 A left -- 0..1 B right; * A parts -<@> 0..1 B whole; }`);
  const world = createWorld();
  const b = world.create(B);
  const a = world.create(A, { target: b, right: b, whole: b });
  b.owner = a;
  expect([b.left, b.parts, 'as' in b, 'bs' in a]).toEqual([a, [a], false, false]);
  b.delete();
  expect(a.$deleted).toBe(true);
});

test('a reflexive association keeps both roles in step', async () => {
  const { createWorld, Node } = await build(
    'class Node { name; 0..1 parent <@>- * Node children; }',
  );
  const world = createWorld();
  const [a, b, c, d] = [...'abcd'].map((name) => world.create(Node, { name }));
  a.children = [b, c];
  d.parent = c;
  b.addChild(c);
  expect([names(a.children), c.parent]).toEqual(['b', b]);
  b.delete();
  expect(names(world.all(Node))).toBe('a');
});

test('a symmetric association is its own opposite', async () => {
  const { createWorld, Person } = await build(
    'class Person { name; 0..1 self spouse; * self friends; }',
  );
  const world = createWorld();
  const [a, b, c, d] = [...'abcd'].map((name) => world.create(Person, { name }));
  a.spouse = b;
  c.spouse = d;
  a.spouse = c;
  expect([a, b, c, d].map(({ spouse }) => spouse)).toEqual([c, null, a, null]);
  a.addFriend(b);
  c.addFriend(a);
  expect([b.addFriend(a), names(a.friends), names(b.friends)]).toEqual([false, 'bc', 'a']);
  a.delete();
  expect([b.friends, c.spouse]).toEqual([[], null]);
});

test('a sorted end orders on adding, from either side, and ignores later changes', async () => {
  const { createWorld, Race, Runner } = await build(`
    class Race { 0..1 -- * Runner sorted { time }; 0..1 byRank -- * Runner ranking sorted { rank }; }
    class Runner { name; Decimal time; Integer rank = -time.toNumber(); }`);
  const world = createWorld();
  const race = world.create(Race);
  const runner = (name, time, links) => world.create(Runner, { name, time, ...links });
  runner('a', '10', { race, byRank: race });
  race.addRunner(runner('b', '9', { byRank: race }));
  runner('c', '10', { byRank: race }).race = race;
  runner('d', '11', { race, byRank: race });
  expect([names(race.runners), names(race.ranking)]).toEqual(['bacd', 'dacb']);
  race.runners[0].time = '99';
  expect([names(race.runners), race.addRunnerAt]).toEqual(['bacd', undefined]);
});

describe('positions', async () => {
  const { createWorld, Queue, Item } = await build(
    'class Queue { 1 -- 0..4 Item; } class Item { name; }',
  );
  const setUp = () => {
    const world = createWorld();
    const [queue, other] = [world.create(Queue), world.create(Queue)];
    const items = [...'abc'].map((name) => world.create(Item, { name, queue }));
    return { world, queue, items, stranger: world.create(Item, { name: 'x', queue: other }) };
  };

  test('addAt inserts, and does not move', () => {
    const { queue, items, stranger } = setUp();
    expect([queue.addItemAt(stranger, 1), queue.addItemAt(items[2], 0)]).toEqual([true, false]);
    expect([names(queue.items), stranger.queue]).toEqual(['axbc', queue]);
  });

  test.each([
    [0, 2, 'bca'],
    [2, 0, 'cab'],
    [0, 3, 'bca'],
    [1, 99, 'acb'],
    [1, -5, 'bac'],
  ])('addOrMoveAt takes item %i to %i, and undo brings it back', (from, to, order) => {
    const { world, queue, items } = setUp();
    queue.addOrMoveItemAt(items[from], to);
    expect(names(queue.items)).toBe(order);
    world.undo();
    expect(names(queue.items)).toBe('abc');
  });

  test('removing a stranger is false', () => {
    const { queue, stranger } = setUp();
    expect(queue.removeItem(stranger)).toBe(false);
  });

  test('setting the same, full owner again is no fault', () => {
    const { world, queue, stranger } = setUp();
    queue.addItem(stranger);
    expect(world.transact(() => (stranger.queue = queue)).ok).toBe(true);
    expect(refusalOf(() => world.create(Item, { name: 'y', queue })).message).toBe(
      'Queue#1 may have at most 4 items, not 5',
    );
  });
});

describe('a subclass narrows an association', async () => {
  const { createWorld, restoreWorld, Vehicle, Wheel, Bicycle, Spoked, Unicycle } = await build(`
    class Vehicle { 0..1 vehicle -- * Wheel wheels; }
    class Wheel {}
    class Spoked { isA Wheel; Integer spokes = 32; }
    class Bicycle {
      isA Vehicle;
      0..1 vehicle -- 0..2 Spoked wheels;
      Integer spokes = { wheels.reduce((sum, wheel) => sum + wheel.spokes, 0) }
    }
    class Unicycle { isA Vehicle; 0..1 vehicle -- 0..1 Wheel wheels; }`);

  test('in multiplicity and in type, from both sides', () => {
    const world = createWorld();
    const [a, b, c] = [1, 2, 3].map(() => world.create(Spoked));
    const bicycle = world.create(Bicycle, { wheels: [a, b] });
    expect([bicycle.spokes, a.vehicle]).toEqual([64, bicycle]);
    expect(refusalOf(() => (c.vehicle = bicycle))).toMatchObject({ kind: 'multiplicity', line: 7 });
    expect(refusalOf(() => world.create(Wheel, { vehicle: bicycle })).kind).toBe('type');
    expect(refusalOf(() => (c.vehicle = world.create(Vehicle))).kind).toBe('type');
    expect(restoreWorld(world.snapshot()).all(Bicycle)[0].wheels).toHaveLength(2);
  });

  test('and leaves its parent and the other class as they were', () => {
    const world = createWorld();
    const wheels = [1, 2, 3].map(() => world.create(Wheel));
    expect(world.create(Vehicle, { wheels }).wheels).toEqual(wheels);
    const unicycle = world.create(Unicycle, { wheels: [wheels[0]] });
    expect(refusalOf(() => unicycle.addWheel(wheels[1])).kind).toBe('multiplicity');
  });
});

test('an association class links each pair once, and goes with either', async () => {
  const { createWorld, Student, Course, Enrolment } = await build(`
    class Student {} class Course {}
    associationClass Enrolment { * Student; * Course; lazy grade; }`);
  const world = createWorld();
  const [student, course, other] = [Student, Course, Course].map((type) => world.create(type));
  const first = world.create(Enrolment, { student, course });
  const second = world.create(Enrolment, { student, course: other });
  expect([student.enrolments, course.enrolments]).toEqual([[first, second], [first]]);
  expect(refusalOf(() => world.create(Enrolment, { student, course })).kind).toBe('unique');
  expect(refusalOf(() => (second.course = course)).kind).toBe('unique');
  expect(refusalOf(() => world.create(Enrolment, { student })).kind).toBe('multiplicity');
  course.delete();
  expect(world.all(Enrolment)).toEqual([second]);
});

describe('deleting', () => {
  const KEPT = 'unlinks';
  const GONE = 'deletes the partner';
  const REFUSED = 'is refused';
  const cases = [
    ['0..1 -- 0..1', KEPT, KEPT],
    ['1 -- 0..1', GONE, KEPT],
    ['1 -- 1', GONE, GONE],
    ['0..1 -- *', KEPT, KEPT],
    ['0..1 -- 1..3', KEPT, GONE],
    ['1 -- *', GONE, KEPT],
    ['1 -- 1..3', GONE, REFUSED],
    ['* -- *', KEPT, KEPT],
    ['* -- 1..*', KEPT, GONE],
    ['1..* -- 1..*', GONE, GONE],
    ['0..1 <@>- *', GONE, KEPT],
    ['* -<@> 0..1', KEPT, GONE],
    ['* -> 0..1', KEPT, KEPT],
    ['* -> 1', KEPT, REFUSED],
  ];
  const classes = cases.map(([form], n) => `class A${n} { ${form} B${n} other; } class B${n} {}`);
  const loading = build(classes.join('\n'));

  test.each(cases.map((row, n) => [...row, n]))(
    'in A %s B, an A %s and a B %s',
    async (form, ofA, ofB, n) => {
      const model = await loading;
      const outcomes = [0, 1].map((which) => {
        const world = model.createWorld();
        const pair = world.transact(() => {
          const b = world.create(model[`B${n}`]);
          return [world.create(model[`A${n}`], { other: / (0\.\.)?1$/.test(form) ? b : [b] }), b];
        }).value;
        if (!world.transact(() => pair[which].delete()).ok) return REFUSED;
        // No link to the deleted one is left, or this would fail.
        model.restoreWorld(world.snapshot());
        return pair[1 - which].$deleted ? GONE : KEPT;
      });
      expect(outcomes).toEqual([ofA, ofB]);
    },
  );
});

test('a narrowed end tells its own bounds', async () => {
  const { createWorld, Pair } = await build(`
    class Group { 0..1 -- 0..9 Item; } class Item {}
    class Pair { isA Group; 0..1 group -- 0..2 Item items; Integer most = { maximumNumberOfItems() } }`);
  expect(createWorld().create(Pair).most).toBe(2);
});

test('an end to an external keeps to its multiplicity', async () => {
  const { createWorld, Page } = await build('external Font {} class Page { * -> 1..2 Font; }');
  const world = createWorld();
  const fits = (fonts) => world.attempt(() => world.create(Page, { fonts })).ok;
  expect([[], [1], [1, 2], [1, 2, 3]].map(fits)).toEqual([false, true, true, false]);
});
