// Who hears of a change: subscribers, observers, invariants and derived values.

import { observe } from 'ruleloom/runtime';
import { describe, expect, test } from 'vitest';
import { build, refusalOf } from '../support/models.js';
import { Mirror } from './random/mirror.js';

const { createWorld, Shelf, Book } = await build({
  'count.ts': `export function counted<Value>(shelf: { $id: number }, name: string, value: Value): Value {
    (Reflect.get(globalThis, 'judged') as string[]).push(name + shelf.$id);
    return value;
  }`,
  'model.ump': `
    import { counted } from './count.js';
    class Shelf {
      name = "";
      Integer limit = 100;
      Boolean isStrict = true;
      0..1 -- * Book books;
      Integer weight = { counted(this, 'weight', books.reduce((sum, book) => sum + book.pages, 0)) }
      [counted(this, 'limit', !isStrict || weight <= limit)]
      List<Book> thick = { books.filter((book) => book.pages > 20) }
      Instant asOf = { $world.now }
      Integer first = { books[0]!.pages }
    }
    class Book {
      unique String title;
      Integer pages = 10;
      status { In { lend(Integer days) -> Out; } Out {} }
    }`,
});

function setUp(options) {
  globalThis.judged = [];
  const errors = [];
  const world = createWorld({ onError: (error) => errors.push(error.message), ...options });
  const [shelf, spare] = [world.create(Shelf), world.create(Shelf)];
  const [emma, kim] = ['Emma', 'Kim'].map((title) => world.create(Book, { title, shelf }));
  return { world, errors, shelf, spare, emma, kim };
}

/** Each step as its kind and its changes, in words. */
function record(world) {
  const heard = [];
  world.subscribe(({ kind, changes }) => {
    heard.push(kind, ...changes.map((change) => Object.values(change).map(String).join(' ')));
  });
  return heard;
}

describe('a subscriber', () => {
  test('hears each link from both ends, and an undo as the inverse', () => {
    const { world, emma } = setUp();
    const heard = record(world);
    emma.shelf = null;
    world.undo();
    expect(heard).toEqual([
      'do',
      'set Book#3 shelf Shelf#1 null',
      'remove Shelf#1 books Book#3 Book#4',
      'undo',
      'add Shelf#1 books Book#3 Book#4',
      'set Book#3 shelf null Shelf#1',
    ]);
  });

  test('hears the events that were taken, and who sent them', () => {
    const { world, shelf, emma, kim } = setUp();
    const events = [];
    world.subscribe((step) => events.push(...step.events));
    world.transact(() => {
      world.attempt(() => kim.lend(1));
      world.as(shelf, () => emma.lend(7));
    });
    expect(events).toEqual([{ entity: emma, event: 'lend', args: { days: 7 }, sender: shelf }]);
  });

  test('hears nothing before commit, and nothing of what is not kept', () => {
    const { world, emma } = setUp();
    const heard = record(world);
    world.attempt(() => (emma.pages = 11));
    world.options(emma);
    refusalOf(() => (emma.pages = 500));
    world.transact(() => {
      emma.pages = 12;
      expect(heard).toEqual([]);
    });
    expect(heard).toEqual(['do', 'set Book#3 pages 10 12']);
  });

  test('can keep a mirror through the undo of a deletion', () => {
    const { world, emma } = setUp();
    const mirror = new Mirror(world, () => ({
      title: null,
      pages: null,
      shelf: null,
      status: null,
    }));
    world.transact(() => ((emma.pages = 30), emma.lend(1), emma.delete()));
    for (const direction of ['undo', 'redo', 'undo']) {
      world[direction]();
      expect(mirror.entities).toEqual(world.snapshot().entities);
    }
  });

  test('that throws spoils neither the step nor the other subscribers', () => {
    const { world, errors, emma } = setUp();
    world.subscribe(() => (emma.pages = 'many'));
    const heard = record(world);
    expect(world.transact(() => (emma.pages = 11)).ok).toBe(true);
    expect(heard).toEqual(['do', 'set Book#3 pages 10 11']);
    expect(errors).toEqual(['Book.pages must be a whole number, not "many"']);
  });

  test('misses no step even if onError throws', () => {
    const { world, emma } = setUp({ onError: () => expect.fail('rethrown') });
    const stop = world.subscribe(() => (stop(), expect.fail()));
    const heard = record(world);
    expect(() => (emma.pages = 11)).toThrow('rethrown');
    emma.pages = 12;
    expect(heard).toEqual(['do', 'set Book#3 pages 10 11', 'do', 'set Book#3 pages 11 12']);
  });

  test('that writes makes a step of its own, with no sender, which all hear second', () => {
    const { world, shelf, emma, kim } = setUp();
    const senders = [];
    world.subscribe(() => (senders.push(world.sender), (kim.pages = emma.pages)));
    const heard = record(world);
    world.as(shelf, () => (emma.pages = 11));
    expect(heard).toEqual(['do', 'set Book#3 pages 10 11', 'do', 'set Book#4 pages 10 11']);
    expect(senders).toEqual([null, null]);
  });

  test('that answers every step with another is stopped', () => {
    const { world, errors, spare } = setUp();
    const stop = world.subscribe(() => spare.limit++);
    spare.limit = 0;
    expect([spare.limit, errors]).toEqual([
      100_000,
      [expect.stringContaining('never comes to rest')],
    ]);
    stop();
    expect(world.undo()).toBe(true);
  });

  test('hears no more once unsubscribed, even in mid-step, or once the world is disposed', () => {
    const { world, emma } = setUp();
    let calls = 0;
    world.subscribe(() => stop());
    const stop = world.subscribe(() => calls++);
    emma.pages++;
    world.subscribe(() => calls++);
    world.dispose();
    emma.pages++;
    expect(calls).toBe(0);
  });
});

describe('an observer', () => {
  function watching(read) {
    const watched = { calls: 0, observer: observe(() => watched.calls++) };
    watched.observer.track(read);
    return watched;
  }

  test.each([
    ['an attribute', ({ emma }) => emma.pages, ({ emma }) => emma.pages++],
    ['an end', ({ shelf }) => shelf.books, ({ shelf, kim }) => shelf.addOrMoveBookAt(kim, 0)],
    ['a machine', ({ emma }) => emma.status, ({ emma }) => emma.lend(1)],
    ['a derived value', ({ shelf }) => shelf.weight, ({ emma }) => emma.pages++],
    ['a derived list', ({ shelf }) => shelf.thick, ({ emma }) => (emma.pages = 21)],
    ['$deleted', ({ emma }) => emma.$deleted, ({ emma }) => emma.delete()],
    ['world.all', ({ world }) => world.all(Book), ({ emma }) => emma.delete()],
    ['world.get', ({ world }) => world.get(3), ({ emma }) => emma.delete()],
    [
      'a look-up',
      ({ world }) => Book.getWithTitle('Ada', world),
      ({ emma }) => (emma.title = 'Ada'),
    ],
  ])('of %s is woken by a real change, and by nothing else', (_, read, change) => {
    const scene = setUp();
    const { world, spare, kim } = scene;
    const watched = watching(() => read(scene));
    world.attempt(() => change(scene));
    world.transact(() => (change(scene), (spare.limit = -1)));
    kim.title = 'Kim II';
    world.create(Shelf);
    expect(watched.calls).toBe(0);
    change(scene);
    expect(watched.calls).toBe(1);
    world.undo();
    expect(watched.calls).toBe(2);
  });

  test('is not woken by changes that cancel out', () => {
    const { world, shelf, emma, kim } = setUp();
    const watched = watching(() => [shelf.weight, shelf.thick, shelf.name]);
    world.transact(() => (emma.pages++, kim.pages--, (shelf.name = 'x'), (shelf.name = '')));
    expect(watched.calls).toBe(0);
  });

  test('watches only what it last read, until it is stopped', () => {
    const { emma, kim } = setUp();
    const watched = watching(() => emma.pages);
    watched.observer.track(() => kim.pages);
    emma.pages++;
    kim.pages++;
    watched.observer.stop();
    kim.pages++;
    expect(watched.calls).toBe(1);
  });

  test('that is run again from inside its own run keeps what it reads afterwards', () => {
    const { shelf, emma, kim } = setUp();
    const watched = watching(() => {});
    watched.observer.track(() => [
      watched.observer.track(() => [shelf.name, emma.pages]),
      kim.pages,
    ]);
    kim.pages++;
    expect(watched.calls).toBe(1);
  });

  test('follows canRedo and options', () => {
    const { world, emma } = setUp();
    const watchers = [() => world.canRedo, () => world.options(emma)].map(watching);
    emma.lend(1);
    expect(watchers.map(({ calls }) => calls)).toEqual([0, 1]);
    world.undo();
    expect(watchers.map(({ calls }) => calls)).toEqual([1, 2]);
  });

  test('is woken when a derived value stops throwing', () => {
    const { spare, emma } = setUp();
    const watched = watching(() => expect(() => spare.first).toThrow(TypeError));
    emma.shelf = spare;
    expect([watched.calls, spare.first]).toEqual([1, 10]);
  });

  test('is not shown an open step when another world makes one meanwhile', () => {
    const [here, there] = [setUp(), setUp()];
    const watchers = [here, there].map(({ emma }) => watching(() => emma.pages));
    here.world.attempt(() => (here.emma.pages++, there.emma.pages++));
    expect(watchers.map(({ calls }) => calls)).toEqual([0, 1]);
  });
});

describe('invariants and derived values', () => {
  function judgedBy(change) {
    globalThis.judged = [];
    change();
    return globalThis.judged;
  }

  test('are judged again only when something that they read has changed', () => {
    const { world, shelf, emma } = setUp();
    expect(judgedBy(() => ((shelf.name = 'a'), (emma.title = 'b'), shelf.weight))).toEqual([]);
    expect(judgedBy(() => shelf.limit++)).toEqual(['limit1']);
    const twice = () => world.transact(() => (emma.pages++, emma.pages++));
    expect(judgedBy(twice)).toEqual(['weight1', 'limit1']);
  });

  test('follow the branch that they took', () => {
    const { shelf, emma } = setUp();
    shelf.isStrict = false;
    expect(judgedBy(() => (emma.pages = 500))).toEqual([]);
    expect(refusalOf(() => (shelf.isStrict = true)).kind).toBe('invariant');
  });

  test('do not keep the branch of a step that was taken back', () => {
    const { world, shelf, emma } = setUp();
    world.attempt(() => (shelf.isStrict = false));
    expect(refusalOf(() => (emma.pages = 500)).kind).toBe('invariant');
    shelf.isStrict = false;
    world.undo();
    expect(refusalOf(() => (emma.pages = 500)).kind).toBe('invariant');
  });

  test('are all still judged after a refusal that left many waiting', () => {
    const { world } = setUp();
    const shelves = Array.from({ length: 200 }, () => world.create(Shelf));
    const outcome = world.transact(() => {
      shelves.forEach((shelf, index) => (shelf.limit = index % 150 === 0 ? -1 : 1));
      expect(world.attempt(() => {}).refusal.entity).toBe(shelves[0]);
      shelves[0].limit = 1;
    });
    expect(outcome.refusal.entity).toBe(shelves[150]);
  });

  test('are never kept if they read the time', () => {
    let time = 1;
    const { shelf } = setUp({ clock: { now: () => time, setTimeout, clearTimeout } });
    expect([shelf.asOf, time++, shelf.asOf]).toEqual([1, 1, 2]);
  });

  test('survive a caller who empties a list that they gave', () => {
    const { world, shelf, emma } = setUp();
    emma.pages = 30;
    const lists = () => [shelf.books, shelf.thick, world.all(Book)];
    for (const list of lists()) list.length = 0;
    expect(lists().map(({ length }) => length)).toEqual([2, 1, 2]);
  });
});
