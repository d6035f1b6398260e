// What a trait gives the classes that use it.

import { check } from 'ruleloom/generator';
import { describe, expect, test } from 'vitest';
import { compile } from '../../generator/compile.js';
import { summarise } from '../../generator/summary.js';
import { build, folderWith, generateModel, refusalOf } from '../support/models.js';

describe('members', () => {
  test("attributes follow the class's own, and those of a used trait come last", () => {
    const folder = folderWith({
      'model.ump': `
        trait Dated { Date since; }
        trait Named { isA Dated; name; }
        class Shop { isA Named; city; }
        class Shop { street; }`,
    });
    const { model, report } = compile(folder, folder, []);
    const classes = summarise(model);
    expect(report.diagnostics).toEqual([]);
    expect(Object.keys(classes)).toEqual(['Shop']);
    expect(classes.Shop.attributes).toEqual(['city', 'street', 'name', 'since']);
  });

  test('each class gets its own associations, invariants, injections, enums and key', async () => {
    const { createWorld, Crate, Sack, Store } = await build(`
      trait Stocked {
        enum Grade { Plain, Fine }
        Grade grade = Plain;
        Integer count = 0;
        Integer changes = 0;
        code;
        key { code }
        * -- 0..1 Store;
        [count >= 0 else "Only \${count} left"]
        after setCount { changes += 1; }
        void promote() { grade = Grade.Fine; }
      }
      class Store {}
      class Crate { isA Stocked; }
      class Sack { isA Stocked; }`);
    const world = createWorld();
    const store = world.create(Store);
    const [crate, sack] = [Crate, Sack].map((type) => world.create(type, { store, code: 'a' }));

    crate.count = 3;
    sack.promote();
    expect([store.crates, store.sacks]).toEqual([[crate], [sack]]);
    expect([crate.changes, sack.changes, crate.grade, sack.grade]).toEqual([1, 0, 'Plain', 'Fine']);
    expect(refusalOf(() => (sack.count = -1))).toMatchObject({ message: 'Only -1 left', line: 10 });
    expect(crate.$equals(world.create(Crate, { code: 'a' }))).toBe(true);
  });

  test("the class's method wins over a trait's, which wins over an inherited one", async () => {
    const { createWorld, Dog } = await build(`
      trait Quiet { String call(int times) { return 'hm'; } String gait() { return 'trot'; } }
      trait Loud { String call(Integer times) { return 'HEY'; } }
      class Animal { String gait() { return 'walk'; } }
      class Dog { isA Animal, Quiet, Loud; String call(Integer n) { return 'woof'.repeat(n); } }`);
    const dog = createWorld().create(Dog);
    expect([dog.call(2), dog.gait()]).toEqual(['woofwoof', 'trot']);
  });

  test('what comes by two routes, or from a parent too, comes once', async () => {
    const source = `
      trait Counted {
        Integer count = 0;
        * -> 0..1 Tally;
        void bump() { count += 1; }
        after bump { count += 10; }
        power { Off { entry / { count += 100; } flip -> On; } On {} }
      }
      trait Left { isA Counted; }
      trait Right { isA Counted; }
      class Tally { isA Left, Right; }
      class Base { isA Left; }
      class Derived { isA Base, Right; }`;
    expect(generateModel(source).diagnostics).toEqual([]);
    const { createWorld, Tally, Derived } = await build(source);
    for (const type of [Tally, Derived]) {
      const entity = createWorld().create(type);
      entity.bump();
      expect(entity.count).toBe(111);
    }
  });

  test('a trait may be written in parts, and in a namespace', async () => {
    const { createWorld, Cup } = await build(`
      namespace kitchen;
      trait Sized { Integer size = 2; }
      class Cup { isA kitchen.Sized; }
      trait Sized { Integer twice() { return 2 * size; } }`);
    expect(createWorld().create(Cup).twice()).toBe(4);
  });
});

describe('requirements', () => {
  test('a method, an inherited one, an accessor, an event or another trait meets one', async () => {
    const { createWorld, Bell } = await build(`
      interface Audible { Integer volume(); }
      trait Ringing {
        isA Audible;
        Integer getPitch();
        String tone();
        String suffix();
        Boolean strike(Integer force);
        String ring() { strike(volume()); return tone() + getPitch() + suffix(); }
      }
      trait Excited { String suffix() { return '!'; } }
      class Metal { isA Audible; String tone() { return 'ding'; } Integer volume() { return 1; } }
      class Bell {
        isA Metal, Ringing, Excited;
        Integer pitch = 440;
        status { Still { strike(Integer force) -> Swinging; } Swinging {} }
      }`);
    const bell = createWorld().create(Bell);
    expect([bell.ring(), bell.status]).toEqual(['ding440!', 'Swinging']);
  });

  test('any overload meets one, and a trait may add an overload', async () => {
    const { createWorld, Clerk, Scribe } = await build(`
      trait Writing { String write(Integer n); String write(Boolean b) { return write(b ? 1 : 0); } }
      class Writer { String write(String s) { return s; } String write(Integer n) { return 'n' + n; } }
      class Clerk { isA Writer, Writing; }
      class Scribe { isA Writing; String write(Integer n) { return 's' + n; } }`);
    const written = [Clerk, Scribe].map((type) => createWorld().create(type).write(true));
    expect(written).toEqual(['n1', 's1']);
  });

  test('an abstract class leaves one to its subclasses', async () => {
    const { createWorld, Square } = await build(`
      trait Measured { Integer area(); Integer cost() { return 3 * area(); } }
      class Shape { abstract; isA Measured; }
      class Square { isA Shape; Integer area() { return 4; } }`);
    expect(createWorld().create(Square).cost()).toBe(12);
  });
});

describe('type parameters', () => {
  test('they stand in attributes, associations, methods and events, and can be passed on', async () => {
    const { createWorld, Shelf, Book } = await build(`
      interface Weighty { Integer weight(); }
      trait Holding<Item isA Weighty, Label = String> {
        0..1 -- * Item;
        Label[] labels;
        Item heaviest(List<Item> among) { return among.toSorted((a, b) => b.weight() - a.weight())[0]!; }
        status { Open { seal(Item witness, Label label) / { addLabel(label); } -> Sealed; } Sealed {} }
      }
      trait Storing<Thing> { isA Holding<Item = Thing>; }
      class Book { isA Weighty; Integer pages; Integer weight() { return pages; } }
      class Shelf { isA Storing<Thing = Book>; }`);
    const world = createWorld();
    const shelf = world.create(Shelf);
    const [thin, thick] = [10, 900].map((pages) => world.create(Book, { pages, shelf }));

    expect(shelf.heaviest(shelf.books)).toBe(thick);
    shelf.seal(thin, 'fragile');
    expect([shelf.labels, shelf.status]).toEqual([['fragile'], 'Sealed']);
  });

  test('in code they are written bare or as #T#', async () => {
    const { createWorld, Bakery, Loaf } = await build(`
      trait Making<T, Count> {
        * -> * T;
        String make(Count wanted) {
          const amount: #Count# = wanted;
          const made: T[] = Array.from({ length: amount }, () => $world.create(#T#));
          for (const one of made) add#T#(one);
          return \`\${made.filter((one) => one instanceof T).length} of #T#, T and #Count#\`;
        }
      }
      class Loaf {}
      class Bakery { isA Making<T = Loaf, Count = Integer>; }`);
    const world = createWorld();
    const bakery = world.create(Bakery);
    expect(bakery.make(2)).toBe('2 of Loaf, T and Integer');
    expect(bakery.loaves).toEqual(world.all(Loaf));
  });

  test('a parameter does not capture a class of its name in a trait below', async () => {
    const { createWorld, Desk, Note } = await build(`
      class Note {}
      trait Noted { * -> 0..1 Note; }
      trait Tagged<Note> { isA Noted; Note tag; }
      class Desk { isA Tagged<Note = Integer>; }`);
    const world = createWorld();
    const note = world.create(Note);
    expect(world.create(Desk, { tag: 4, note }).note).toBe(note);
  });
});

describe('operators on methods', () => {
  const greeting = `
    trait Greeting {
      Integer calls = 0;
      String word() { return 'hello'; }
      String nod(Integer times) { return times == 0 ? '' : '.' + this.nod(times - 1); }
      String greet() { return \`\${word()} word()\${nod(2)}\`; }
      after word { calls += 1; }
    }`;

  test('remove and keep', async () => {
    const { createWorld, Terse, Mute } = await build(`${greeting}
      class Terse { isA Greeting<-greet()>; }
      class Mute { isA Greeting<+word(), +nod(int) as bow>; }`);
    const world = createWorld();
    const has = (entity) => ['word', 'nod', 'greet', 'bow'].filter((name) => name in entity);
    expect(has(world.create(Terse))).toEqual(['word', 'nod']);
    expect(has(world.create(Mute))).toEqual(['word', 'bow']);
  });

  test("the trait's calls and injections follow a new name, and its strings do not", async () => {
    const { createWorld, Host } = await build(`${greeting}
      class Host { isA Greeting<word() as salute, nod(Integer) as bow>; }`);
    const host = createWorld().create(Host);
    expect([host.greet(), host.calls, 'word' in host]).toEqual(['hello word()..', 1, false]);
  });

  test('they reach the method that takes over the old name', async () => {
    const { createWorld, Host } = await build(`${greeting}
      class Host { isA Greeting<word() as plain>; String word() { return plain() + '!'; } }`);
    expect(createWorld().create(Host).greet()).toBe('hello! word()..');
  });

  test('a method can be made private', () => {
    const folder = folderWith({
      'model.ump': `${greeting}
        class Host { isA Greeting<word() as private, nod(Integer) as protected bow>; }
        class Guest { String a(Host h) { return h.greet() + h.word() + h.bow(1); } }`,
    });
    const [{ diagnostics }] = check({ models: [folder] });
    expect(diagnostics.map(({ message }) => /'(\w+)' is (\w+)/.exec(message)?.slice(1))).toEqual([
      ['word', 'private'],
      ['bow', 'protected'],
    ]);
  }, 30_000);
});

test("a fault in changed code is shown where it stands in the trait's file", () => {
  const line = '  void a() { b(); $world.create(#T#); b(); missing(); }';
  const { diagnostics } = generateModel({
    'parts.ump': `trait Part<T> {\n  void b() {}\n${line}\n}`,
    'model.ump': 'use parts.ump; class Machine { isA Part<T = Machine, b() as somethingLonger>; }',
  });
  expect(diagnostics).toMatchObject([
    { code: 'unknown-name', line: 3, column: line.indexOf('missing') + 1, length: 7 },
  ]);
  expect(diagnostics[0].file).toMatch(/parts\.ump$/);
});
