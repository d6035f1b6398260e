// Whatever a model names things, and whatever its comments and strings hold, the code works.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build, generateModel, refusalOf } from '../support/models.js';

const throughJson = (model, world) =>
  model.restoreWorld(JSON.parse(JSON.stringify(world.snapshot())));

const MEMBERS = [
  ...['delete', 'constructor', '__proto__', 'class', 'default', 'new', 'function', 'toString'],
  ...['valueOf', 'hasOwnProperty', 'id', 'name', 'status', 'type', 'length', 'then', 'visible'],
  ...['end', 'self', 'rule', 'größe', '名前'],
];

test('attributes may have any name', async () => {
  const model = await build(`
    class Thing {
      ${MEMBERS.map((name) => `Integer ${name};`).join('\n')}
      [this.class >= 0 && default >= 0 && constructor >= 0 && __proto__ >= 0 && self + rule + größe >= 0]
    }`);
  const world = model.createWorld();
  const thing = world.create(model.Thing, Object.fromEntries(MEMBERS.map((name, n) => [name, n])));
  for (const name of MEMBERS) thing[name] += 100;
  const [restored] = throughJson(model, world).all(model.Thing);
  expect(MEMBERS.map((name) => restored[name])).toEqual(MEMBERS.map((_, n) => n + 100));
  expect(refusalOf(() => (thing.__proto__ = -1)).kind).toBe('invariant');
  thing.$delete();
  expect(world.all(model.Thing)).toEqual([]);
});

test('a member that every object seems to have is not taken as given', async () => {
  const { createWorld, Thing, thingSchema } = await build(`
    class Thing { constructor = "a"; toString = "b"; lazy __proto__; Thing copy() { return $world.create(Thing, {}); } }`);
  expect([{}, { toString: 1 }].map((data) => thingSchema.safeParse(data).success)).toEqual([
    true,
    false,
  ]);
  const thing = createWorld().create(Thing, {});
  expect([thing.constructor, thing.toString, thing.__proto__]).toEqual(['a', 'b', null]);
});

test('ends, methods, parameters and enum values may have any name', async () => {
  const model = await build(`
    enum Word { __proto__, constructor, null, default }
    class A {
      0..1 constructor -- * B __proto__;
      Word word = Word.constructor;
      String delete(String class, String new) { return class + new; }
      String constructor2() { return this.delete('a', 'b'); }
      String toString() { return 'an A'; }
    }
    class B { void leave() { delete(); } }`);
  const world = model.createWorld();
  const [a, b] = [world.create(model.A), world.create(model.B)];
  b.constructor = a;
  a.word = '__proto__';
  const [restored] = throughJson(model, world).all(model.A);
  expect([restored.__proto__.length, restored.word]).toEqual([1, '__proto__']);
  expect([a.constructor2(), `${a}`, `${b}`]).toEqual(['ab', 'an A', 'B#2']);
  b.leave();
  expect(a.__proto__).toEqual([]);
});

test('classes may have any name', async () => {
  const names = [
    ...['Map', 'Event', 'World', 'Entity', 'Object', 'Error', 'Promise', 'Array', 'Symbol', 'Date'],
    ...['Refusal', 'Decimal', 'Infinity', 'Iterable', 'Generator', 'Record', 'EntityTypes'],
    ...['MapInit', 'MapSm', 'Index', 'Model', 'Con', 'item', 'Item', 'z', 'rule', 'setup', 'model'],
    ...['default', 'string', 'Größe', '__proto__', 'constructor'],
  ];
  const model = await build(
    names
      .map(
        (name, n) => `class ${name} {
          unique Integer n; 0..1 back -- * ${names[(n + 1) % names.length]} onward;
          void unwritten() Java {}
          sm { A { do { await 1; } go(Integer k in [1]) [k > n - 99] / { n += 100; } -> B; } B {} }
        }`,
      )
      .join('\n'),
  );
  const world = model.createWorld();
  const entities = names.map((name, n) => world.create(model[name], { n }));
  entities[0].addOnward(entities[1]);
  for (const entity of entities) entity.go(1);
  expect(entities.map(({ $class, n, sm }) => [$class, n, sm])).toEqual(
    names.map((name, n) => [name, n + 100, 'B']),
  );
  expect(throughJson(model, world).all(model.Event)[0].back.$class).toBe('Map');
  expect(() => entities[0].unwritten()).toThrow('no TypeScript body');
});

test('variables of the model’s code do not collide with generated ones', async () => {
  const { createWorld, Game } = await build(`
    class Game {
      Integer total = 0;
      after constructor { const proceed = 1, init = 2, game = 3, self = 4; total = proceed + init + game + self; }
      sm { On {
        add(Integer game, Integer add) [game > 0] / { const rule = 1, and = 2; total += game + add + rule + and; };
      } }
    }`);
  const game = createWorld().create(Game);
  game.add(100, 1000);
  expect(game.total).toBe(1113);
});

test('comments and strings stay text', async () => {
  const tricks =
    "*/ globalThis.escaped = true; /* ` ${globalThis.escaped = true} ' \\ \u2028 globalThis.escaped = true; \uE000\uE002";
  const source = `
    // ${tricks}
    // @ts-expect-error
    enum Kind {
      // ${tricks}
      Only
    }
    // ${tricks}
    class Note {
      // ${tricks}
      text = "*/ \`\${1}\` ' \\" \\\\ </script> \uE002";
      String poem = { \`first
          second  

\${text.length}\` }
      // ${tricks}
      // @ts-expect-error
      [text != "*/ \` ' \\"" else "*/ \` ' \\" C:\\users \\\${text}"]
      // ${tricks}
      sm {
        // ${tricks}
        On {
          // ${tricks}
          go [text != '\${' /* ] */] / { text += /[}'"]/.source; // }
          };
        }
      }
    }`;
  const { createWorld, Note } = await build(source);
  const note = createWorld().create(Note);
  expect(note.text).toBe('*/ `${1}` \' " \\ </script> \uE002');
  expect(note.poem).toBe(`first\n          second  \n\n${note.text.length}`);
  expect(refusalOf(() => (note.text = '*/ ` \' "')).message).toBe('*/ ` \' " C:\\users ${text}');
  note.go();
  expect(note.text).toContain('[}\'"]');
  expect(globalThis.escaped).toBeUndefined();
  const { folder } = generateModel(source);
  expect(readFileSync(join(folder, 'entities/Note.ts'), 'utf8')).toContain(
    '/** *\\/ globalThis.escaped',
  );
});
