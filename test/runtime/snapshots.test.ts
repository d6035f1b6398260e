import { readFileSync } from 'node:fs';
import { SnapshotError } from 'ruleloom/runtime';
import { describe, expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { build, refusalOf } from '../support/models.js';
import { Dice } from './random/dice.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const { createWorld, restoreWorld, Library, Book, Member } = await build(fixture('library.ump'));

const stored = () => JSON.parse(fixture('format-1.json'));
/** The fixture is from before a model's shape had notes. */
const withoutNotes = ({ model: { name, classes }, ...rest }) => ({
  ...rest,
  model: { name, classes },
});
const open = (snapshot, clock = new SimulatedClock()) => restoreWorld(snapshot, { clock });
const throughJson = (world) => JSON.parse(JSON.stringify(world.snapshot()));

function library() {
  const clock = new SimulatedClock();
  const world = createWorld({ seed: 'format 1', clock });
  const library = world.create(Library);
  const [emma, odes, gone] = ['Emma', 'Odes', 'Gone'].map((title) =>
    world.create(Book, { library, title }),
  );
  gone.delete();
  Object.assign(emma, { barcode: 'E-1', price: '12.30', published: '1815-12-23' });
  Object.assign(odes, { tags: ['old', 'Ω'], genre: 'Verse', notes: { pages: [1, null] } });
  library.addOrMoveItemAt(odes, 0);
  const ann = world.create(Member, { books: [odes], favourite: emma });
  const bob = world.create(Member, { books: [emma, odes], partner: ann });
  ann.addBook(emma);
  odes.lend();
  clock.increment(60_000);
  odes.lose();
  emma.lend();
  world.as(bob, () => ann.pardon(bob));
  world.random.shuffle([1, 2, 3]);
  return { world, emma };
}

describe('a snapshot', () => {
  test('comes back exactly, through JSON, with no history', () => {
    const { world } = library();
    const restored = open(throughJson(world));
    expect(restored.snapshot()).toStrictEqual(world.snapshot());
    expect(restored.canUndo).toBe(false);
    expect(restored.random.int(1e9)).toBe(world.random.int(1e9));
  });

  test('shares nothing with either world', () => {
    const { world } = library();
    const snapshot = world.snapshot();
    const restored = open(snapshot);
    snapshot.entities[2].values.notes.pages.push(2);
    snapshot.entities[2].values.tags.push('new');
    expect([world.snapshot(), restored.snapshot()].map(withoutNotes)).toEqual([stored(), stored()]);
  });

  test('may list its entities in any order', () => {
    const snapshot = stored();
    snapshot.entities.reverse();
    expect(withoutNotes(open(snapshot).snapshot())).toEqual(stored());
  });

  test.each([[new Map()], [{ at: NaN }], [[undefined]], [new Array(1)], [1n]])(
    'is not made of %o, which JSON would change',
    (notes) => {
      const { world, emma } = library();
      emma.notes = notes;
      expect(() => world.snapshot()).toThrow(/^The notes of Book#2 holds .*JSON cannot store/);
    },
  );
});

describe('format 1', () => {
  test('is what a world writes', () => {
    const snapshot = library().world.snapshot();
    expect(withoutNotes(snapshot)).toEqual(stored());
    expect(snapshot).toEqual(JSON.parse(fixture('format-1-notes.json')));
  });

  test('opens with its notes as it does without', () => {
    const noted = JSON.parse(fixture('format-1-notes.json'));
    expect(open(noted).snapshot()).toEqual(open(stored()).snapshot());
  });

  test('opens with its values, and each end in its own order', () => {
    const world = open(stored());
    const [emma, odes] = world.all(Book);
    const [ann, bob] = world.all(Member);
    expect([`${emma.price}`, emma.published, odes.tags]).toEqual([
      '12.30',
      '1815-12-23',
      ['old', 'Ω'],
    ]);
    const ends = [emma.library.items, ann.books, bob.books, emma.readers, odes.readers];
    expect(ends.map((end) => end.map(({ $id }) => $id))).toEqual([
      [3, 2],
      [3, 2],
      [2, 3],
      [6, 5],
      [5, 6],
    ]);
    expect(ann.partner).toBe(bob);
    emma.delete();
    expect(ann.favourite).toBe(null);
  });

  test('opens with its counters, chance and rules', () => {
    const world = open(stored());
    const [emma, odes] = world.all(Book);
    const book = world.create(Book, { library: emma.library, title: 'New' });
    expect([book.$id, book.number]).toEqual([7, 4]);
    expect([world.random.int(1e9), world.random.int(1e9)]).toEqual([589955103, 191508602]);
    expect(refusalOf(() => (emma.barcode = 'E-2')).kind).toBe('immutable');
    expect(refusalOf(() => (odes.title = 'Emma')).kind).toBe('unique');
    expect(world.transact(() => (odes.barcode = 'O-1')).ok).toBe(true);
  });

  test('opens with its timers, history and waiting events', () => {
    const clock = new SimulatedClock();
    const world = open(stored(), clock);
    const [emma, odes] = world.all(Book);
    const [ann] = world.all(Member);
    clock.increment(119_999);
    expect(emma.status).toEqual({ OnLoan: 'InTime' });
    clock.increment(1);
    odes.find();
    expect([emma.status, odes.status]).toEqual([{ OnLoan: 'Overdue' }, { OnLoan: 'Overdue' }]);
    const events = [];
    world.subscribe((step) => events.push(...step.events.map(({ event }) => event)));
    world.transact(() => (ann.fines = 10));
    expect(events).toContain('pardon');
  });
});

/** The fixture, with the value at a path such as `entities.1.id` replaced, or else removed. */
function damaged(path, value) {
  const snapshot = stored();
  const keys = path.split('.');
  const last = keys.pop();
  const holder = keys.reduce((outer, key) => outer[key], snapshot);
  if (value === undefined) delete holder[last];
  else holder[last] = value;
  return snapshot;
}

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], []);

describe('a damaged snapshot', () => {
  function expectFault(snapshot, problem) {
    expect(() => open(snapshot)).toThrow(SnapshotError);
    expect(() => open(snapshot)).toThrow(problem);
  }

  test.each([[null], [undefined], [[]], [{}], [7]])('such as %j is no snapshot', (snapshot) => {
    expectFault(snapshot, 'it has no format version');
  });

  test('that is still text says so', () => {
    expectFault(fixture('format-1.json'), 'Pass it through JSON.parse first');
    expectFault({ format: 1, app: 'model', snapshot: {} }, 'Pass the `snapshot` that it holds');
  });

  test.each([
    ['format', 2, 'its format is 2, from a newer Ruleloom'],
    ['entities', undefined, 'entities is missing'],
    ['chance.draws', -1, 'chance.draws cannot be -1'],
    ['chance.draws', 2 ** 53 - 1, 'chance.draws cannot be 9007199254740991'],
    ['next.id', 6, 'entity 6 is not below next.id'],
    ['next.serials', { 'Item.number': 2 }, 'the number of Book#3 is not below its next.serials'],
    ['next.serials', { 'Item.number': '4' }, 'next.serials cannot have "4" for Item.number'],
    ['entities.1.id', '2', 'entities[1].id cannot be "2"'],
    ['entities.1.id', 1, 'two entities with the id 1'],
    ['entities.1.class', 'Film', 'entity 2 is of the class "Film", which the model'],
    ['entities.1.class', 'Item', 'which is abstract'],
    ['entities.1.values.title', undefined, 'the title of Book#2 is missing'],
    ['entities.1.values.colour', 'red', 'Book#2 has "colour", which a Book does not store'],
    ['entities.1.values.initial', 'E', 'Book#2 has "initial", which a Book does not store'],
    ['entities.1.values.genre', 'Play', 'in Book#2, Book.genre must be one of Novel, Verse'],
    ['entities.1.values.title', 'Odes', 'already has title "Odes"'],
    [
      'entities.1.values.tags',
      [''],
      'Book#2 breaks the rule at model.ump:26: The first tag is empty',
    ],
    ['entities.1.values.genre', 'Verse', 'Book#2 at model.ump:27 cannot be judged'],
    ['entities.1.values.status', 'OnLoan', 'the status of Book#2 is "OnLoan", which is not one'],
    ['entities.1.sealed', ['title'], 'Book#2 has "title" sealed'],
    ['entities.1.values.readers', 5, 'the readers of Book#2 must be a list of ids'],
    ['entities.1.values.readers', [5, 5, 6], 'the readers of Book#2 list an id twice'],
    ['entities.1.values.readers', [4], 'names 4, which is not the id of a Member'],
    ['entities.1.values.readers', [1], 'names 1, which is not the id of a Member'],
    ['entities.1.values.readers', [5], 'the readers of Book#2 does not lead back'],
    ['entities.3.values.partner', null, 'the partner of Member#5 does not lead back'],
    ['entities.5', { id: 4, class: 'Library', values: { items: [] } }, 'Library is a singleton'],
  ])('with %s as %j says "%s"', (path, value, problem) => {
    expectFault(damaged(path, value), problem);
  });

  test('with a multiplicity broken on both ends names the rule', () => {
    const snapshot = damaged('entities.1.values.library', null);
    snapshot.entities[0].values.items = [3];
    expectFault(snapshot, 'Book#2 breaks the rule at model.ump:9: Book#2 must have a library');
  });

  test.each(['notes', 'tags', 'status', 'readers'])(
    'with %s nested without end is refused',
    (name) => {
      expectFault(damaged(`entities.1.values.${name}`, nested(50_000)), 'Book#2');
    },
  );

  test('gives a sound world or a SnapshotError, whatever the damage', () => {
    const dice = new Dice(3);
    const placesIn = (value) =>
      Object.entries(value).flatMap(([key, inner]) => [
        [value, key],
        ...(inner && typeof inner === 'object' ? placesIn(inner) : []),
      ]);
    const oddities = [null, true, 0, -1, 1.5, 2, 3, 5, 6, 1e300, '', '__proto__', 'length', [], {}];
    const counts = { opened: 0, refused: 0 };
    for (let round = 0; round < 3000; round++) {
      const { model, ...rest } = stored();
      for (let count = 1 + dice.below(2); count > 0; count--) {
        const places = placesIn(rest);
        const [[holder, key], [other, otherKey]] = dice.some(places, 2);
        const roll = dice.below(10);
        if (roll < 4) holder[key] = structuredClone(dice.pick(oddities));
        else if (roll < 7) holder[key] = structuredClone(other[otherKey]);
        else if (!Array.isArray(holder)) delete holder[key];
        else if (roll < 9) holder.splice(Number(key), 1);
        else holder.push(structuredClone(holder[key]));
      }
      const clock = new SimulatedClock();
      const errors = [];
      let world;
      try {
        world = restoreWorld({ model, ...rest }, { clock, onError: (error) => errors.push(error) });
      } catch (error) {
        expect(error, JSON.stringify(rest)).toBeInstanceOf(SnapshotError);
        counts.refused++;
        continue;
      }
      counts.opened++;
      expect(open(throughJson(world)).snapshot()).toEqual(world.snapshot());
      clock.increment(200_000);
      for (const book of world.all(Book)) world.options(book);
      for (const entity of [...world.all(Library), ...world.all(Member)]) entity.delete();
      expect([world.snapshot().entities, errors]).toEqual([[], []]);
    }
    expect(Math.min(counts.opened, counts.refused)).toBeGreaterThan(100);
  });
});
