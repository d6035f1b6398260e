import { describe, expect, test } from 'vitest';
import { build, faultsOf, refusalOf } from '../support/models.js';

describe('inheritance', async () => {
  const { createWorld, Shape, Square, Tile, Canvas } = await build(`
    class Canvas { 0..1 -- * Shape; Double covered = { shapes.reduce((sum, shape) => sum + shape.area(), 0) } }
    abstract class Shape {
      String[] log;
      String kind = { 'shape' }
      const SIDES = 0;
      abstract Double area();
      String describe() { return \`\${kind} of \${area()}\`; }
      [area() >= 0 else "No negative area"]
      after constructor { addLog('shape'); }
    }
    class Square {
      isA Shape;
      Double side;
      const SIDES = 4;
      String kind = { 'square' }
      Double area() { return side * Math.abs(side); }
      String describe() { return 'a ' + super.describe(); }
      after constructor { addLog('square'); }
      class Tile { glaze = "matt"; }
    }`);

  test('a subclass has its parent’s members, rules and constructor code', () => {
    const world = createWorld();
    const canvas = world.create(Canvas);
    const tile = world.create(Tile, { side: 2, canvas });
    const square = world.create(Square, { side: 3, canvas });
    expect(tile).toBeInstanceOf(Square);
    expect([tile.describe(), tile.log, canvas.covered]).toEqual([
      'a square of 4',
      ['shape', 'square'],
      13,
    ]);
    expect([Shape.SIDES, Tile.SIDES]).toEqual([0, 4]);
    expect(world.all(Shape)).toEqual([tile, square]);
    expect(refusalOf(() => (tile.side = -1)).message).toBe('No negative area');
  });

  test('an abstract class cannot be created, nor any with new', () => {
    expect(() => createWorld().create(Shape)).toThrow('Shape is abstract');
    expect(() => new Square()).toThrow('world.create(Square');
  });
});

test('an interface is a type for ends, arguments and constants', async () => {
  const { createWorld, Bell, Dog, Stone, Alarm, Noisy, alarmTestArgsSchema } = await build(`
    interface Named { String label(); }
    interface Noisy { isA Named; const Integer LOUDEST = 11; String sound(Integer volume); }
    class Bell {
      isA Noisy;
      String label() { return 'bell'; }
      String sound(Integer volume) { return 'ding ' + Math.min(volume, LOUDEST); }
    }
    class Pet { abstract; isA Noisy; String label() { return 'pet'; } }
    class Dog { isA Pet; String sound(Integer volume) { return 'woof ' + volume; } }
    class Stone {}
    class Alarm {
      * -> * Noisy sources;
      List<String> heard = { sources.map((source) => source.label() + ' ' + source.sound(20)) }
      sm { On { test(Noisy source) / { addSource(source); }; } }
    }`);
  const world = createWorld();
  const [bell, dog, stone, alarm] = [Bell, Dog, Stone, Alarm].map((type) => world.create(type));
  expect(world.options(alarm).map(({ args }) => args.source)).toEqual([bell, dog]);
  alarm.test(bell);
  alarm.addSource(dog);
  expect(alarm.heard).toEqual(['bell ding 11', 'pet woof 20']);
  expect(refusalOf(() => alarm.addSource(stone)).message).toContain('must be a Noisy, not Stone#3');
  expect(alarmTestArgsSchema.safeParse({ source: stone }).success).toBe(false);
  expect(Noisy.LOUDEST).toBe(11);
  bell.delete();
  expect(alarm.sources).toEqual([dog]);
});

test('a method that an interface asks for and a class lacks is a warning, and throws', async () => {
  const source = 'interface Runs { void run(); }\nclass Clock { isA Runs; }';
  expect(faultsOf(source)).toEqual(['2: missing-method']);
  const { createWorld, Clock } = await build(source);
  expect(() => createWorld().create(Clock).run()).toThrow(
    'Clock.run (model.ump:1) has no TypeScript body',
  );
});

test('an accessor or an event can be the method that is asked for', async () => {
  const source = `
    interface Named { String getName(); Boolean rename(String to); }
    class Sized { abstract; Integer getSize(); Integer twice() { return 2 * getSize(); } }
    class File { isA Sized, Named; name; Integer size; sm { Open { rename(String to) / { name = to; }; } } }`;
  expect(faultsOf(source)).toEqual([]);
  const { createWorld, File } = await build(source);
  const file = createWorld().create(File, { name: 'a', size: 4 });
  file.rename('b');
  expect([file.getName(), file.twice()]).toEqual(['b', 8]);
});

test('a singleton has one entity in each world, made when first asked for', async () => {
  const { createWorld, Settings, Page } = await build(`
    class Settings { singleton; title; Integer visits; }
    class Page { void visit() { Settings.getInstance().visits++; } }`);
  const world = createWorld();
  expect(world.all(Settings)).toEqual([]);
  world.create(Page).visit();
  const settings = Settings.getInstance(world);
  expect([settings.title, settings.visits]).toEqual([null, 1]);
  expect(refusalOf(() => world.create(Settings)).kind).toBe('unique');
  expect(Settings.getInstance(createWorld()).visits).toBe(0);
});

test('an immutable class is frozen once made, subclasses and links included', async () => {
  const { createWorld, Point, Pixel, Line } = await build(`
    class Point { immutable; Integer x; }
    class Pixel { isA Point; colour; }
    class Line { immutable; * -> 2 Point ends; }`);
  const world = createWorld();
  const [a, b, c] = [1, 2, 3].map((x) => world.create(Pixel, { x, colour: 'red' }));
  const line = world.create(Line, { ends: [a, b] });
  const changes = [
    () => (a.x = 0),
    () => (a.colour = ''),
    () => (line.ends = [a, c]),
    () => a.delete(),
  ];
  expect(changes.map((change) => refusalOf(change).kind)).toEqual(changes.map(() => 'immutable'));
  expect(line.addEnd).toBeUndefined();
  line.delete();
  a.delete();
  expect(world.all(Point)).toEqual([b, c]);
});

test('constructor code may work out an immutable value', async () => {
  const { createWorld, Card } = await build(`
    class Card { name; immutable initial = "?"; after constructor { initial = name[0]!; } }`);
  expect(createWorld().create(Card, { name: 'Ace' }).initial).toBe('A');
});

describe('a key', async () => {
  const { createWorld, Shelf, Book } = await build(`
    class Shelf { * -- * Book; Integer placeOf(Book book) { return indexOfBook(book); } }
    class Book { title; Integer edition; key { title, edition } }`);
  const setUp = () => {
    const world = createWorld();
    const books = [1, 1, 2].map((edition) => world.create(Book, { title: 'Emma', edition }));
    return [world.create(Shelf, { books: [books[0]] }), ...books];
  };

  test('defines equality, but not uniqueness', () => {
    const [, first, same, later] = setUp();
    expect([first.equals(same), first.equals(later), first.equals('Emma')]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('is how an end compares its items', () => {
    const [shelf, , same] = setUp();
    expect([shelf.addBook(same), shelf.placeOf(same), shelf.removeBook(same)]).toEqual([
      false,
      0,
      true,
    ]);
    expect(shelf.books).toEqual([]);
  });

  test('never stands twice in an end, by whatever route', () => {
    const [shelf, , same, later] = setUp();
    expect(refusalOf(() => same.addShelf(shelf)).kind).toBe('unique');
    shelf.addBook(later);
    expect(refusalOf(() => (later.edition = 1)).kind).toBe('unique');
  });
});

test('an external is a type from elsewhere: imported, or else unknown', async () => {
  const { createWorld, restoreWorld, Shop } = await build({
    'model.ump': `
      import type { Address } from './address.js';
      external Address {}
      external Logo {}
      class Shop { isA Logo; Address address; lazy Logo logo; * -> * Address branches; String city = { address.city } }`,
    'address.ts': 'export interface Address { readonly city: string }',
  });
  const world = createWorld();
  const address = { city: 'Bath' };
  const shop = world.create(Shop, { address, branches: [address] });
  address.city = 'changed behind its back';
  const [restored] = restoreWorld(JSON.parse(JSON.stringify(world.snapshot()))).all(Shop);
  expect([restored.city, restored.branches]).toEqual(['Bath', [{ city: 'Bath' }]]);
  shop.logo = new Map();
  expect(() => world.snapshot()).toThrow(
    'The logo of Shop#1 holds an object, which JSON cannot store',
  );
});

test('an inner class is a class of its own, reached through the outer one too', async () => {
  const { createWorld, Engine, Piston, Spec } = await build(`
    class Engine {
      const Integer BORE = 80;
      1 <@>- * Engine.Piston;
      inner class Piston { Integer width = BORE - 1; }
      static class Spec { name; }
    }`);
  const world = createWorld();
  const piston = world.create(Engine.Piston, { engine: world.create(Engine) });
  expect([piston instanceof Piston, piston instanceof Engine, piston.width]).toEqual([
    true,
    false,
    79,
  ]);
  expect(Engine.Spec).toBe(Spec);
});

describe('a method', async () => {
  const { createWorld, Team, Player } = await build(`
    class Team {
      1 -- 2..3 Player;
      Integer goals = 0;
      static Team form(Integer size) {
        const team = $world.create(Team);
        for (let made = 0; made < size; made++) $world.create(Player, { team });
        return team;
      }
      void replace(Player old) { old.delete(); $world.create(Player, { team: this }); }
      void scoreThenFail() { goals++; throw new RangeError('offside'); }
      Player captain(Boolean wanted) { return wanted ? players[0]! : null; }
      inferred() { return twice(goals) + 1; }
      private Integer twice(Integer n) { return n * 2; }
      async Integer later() { await Promise.resolve(); return goals; }
      Integer inFunction() { return [1, 2].map(function (n) { return n + goals; }).length; }
      Integer shadowed(Integer goals) { const players = [goals]; return players[0]! + this.goals; }
      Object packed() { return { goals }; }
    }
    class Player {}`);
  const form = () => {
    const world = createWorld();
    return world.transact(() => Team.form(2)).value;
  };

  test('is one step, judged at its end', () => {
    const team = form();
    const [old] = team.players;
    team.replace(old);
    expect(team.$world.all(Player)).not.toContain(old);
    team.$world.undo();
    expect(team.players[0]).toBe(old);
  });

  test('that throws leaves nothing changed', () => {
    const team = form();
    expect(() => team.scoreThenFail()).toThrow('offside');
    expect(team.goals).toBe(0);
  });

  test('sees members without this, unless a variable hides them', async () => {
    const team = form();
    team.goals = 3;
    expect([team.inferred(), team.inFunction(), team.shadowed(10), team.packed()]).toEqual([
      7,
      2,
      13,
      { goals: 3 },
    ]);
    expect([team.captain(false), await team.later()]).toEqual([null, 3]);
  });
});

test('of bodies in several languages, TypeScript is taken, else the untagged one', async () => {
  const { createWorld, Greeter } = await build(`
    class Greeter {
      String a() Java { return "j" + new StringBuilder(); } TypeScript { return 'ts'; } Php { return 'p'; }
      String b(String x) Python { return f"it's {x}" }
      String b(String who) { return 'any ' + who; }
      String c() { return (String) "java"; }
      String c() TypeScript { return 'ts'; }
      String d = Java { "j".concat("x") } TypeScript { 'ts' }
      String e() Java { return "only"; }
      before a Java { System.exit(1); }
    }`);
  const greeter = createWorld().create(Greeter);
  expect([greeter.a(), greeter.b('one'), greeter.c(), greeter.d]).toEqual([
    'ts',
    'any one',
    'ts',
    'ts',
  ]);
  expect(() => greeter.e()).toThrow('Greeter.e (model.ump:9) has no TypeScript body');
});

test('imports of every form reach the code', async () => {
  const { createWorld, Sum } = await build({
    'model.ump': `
      import double, { add as plus, type Pair } from './lib/maths.js';
      import * as maths from './lib/maths.js';
      import { z } from 'zod';
      import { basename } from 'node:path';
      class Sum {
        Integer of(Pair pair) { return double(plus(...pair)) + maths.add(1, 0); }
        String fileOf(String path) { return basename(path); }
        Boolean isMail(String text) { return z.email().safeParse(text).success; }
      }`,
    'lib/maths.ts': `
      export type Pair = [number, number];
      export const add = (a: number, b: number): number => a + b;
      export default (n: number): number => n * 2;`,
  });
  const sum = createWorld().create(Sum);
  expect(sum.fileOf('a/b.txt')).toBe('b.txt');
  expect([sum.of([2, 3]), sum.isMail('a@example.org'), sum.isMail('a')]).toEqual([11, true, false]);
});

test('methods of one name are told apart by their arguments, inherited ones too', async () => {
  const { createWorld, Pen, Quill, Ink } = await build(`
    enum Tone { Dark, Pale }
    interface Draws { String draw(); String draw(Integer n); }
    class Ink {}
    class Pen {
      isA Draws;
      String[] log;
      String draw() { return 'nothing'; }
      String draw(Double n) { return 'real'; }
      String draw(Integer n) { [pre: n >= 0] return 'whole, then ' + draw(); }
      String draw(String text) { return 'text'; }
      draw(Tone tone) { return 'tone'; }
      String draw(Pen other) { return 'pen'; }
      String draw(Ink ink, Integer[] sizes) { return 'ink'; }
      before draw(String) { addLog(text); }
      static Integer size() { return 1; }
      static Integer size(Integer times) { return times * size(); }
      String name() { return 'pen'; }
    }
    class Quill {
      isA Pen;
      String draw() { return 'a blot'; }
      String draw(Quill other) { return 'quill'; }
      String name(Boolean full) { return 'quill ' + name(); }
    }`);
  const world = createWorld();
  const [pen, quill, ink] = [Pen, Quill, Ink].map((type) => world.create(type));
  const calls = [[], [1.5], [2], ['hi'], ['Pale'], [pen], [quill], [ink, [1]]];
  expect(calls.map((args) => pen.draw(...args)).join()).toBe(
    'nothing,real,whole, then nothing,text,tone,pen,pen,ink',
  );
  expect(calls.map((args) => quill.draw(...args)).join()).toBe(
    'a blot,real,whole, then a blot,text,tone,pen,quill,ink',
  );
  expect([pen.log, Pen.size(3), quill.name(true)]).toEqual([['hi'], 3, 'quill pen']);
  expect(refusalOf(() => pen.draw(-1)).kind).toBe('precondition');
  expect(() => pen.draw(true)).toThrow('The arguments fit none of');
});
