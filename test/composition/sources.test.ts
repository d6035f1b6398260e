// How a model is put together from files, mixins and mixsets, and what changes nothing.

import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { generate } from 'ruleloom/generator';
import { describe, expect, test } from 'vitest';
import { build, faultsOf, folderWith, generateModel } from '../support/models.js';

/** A fragment of `Log`, whose injections tell the order in which the fragments were merged. */
const part = (word) => `class Log { after constructor { addWord('${word}'); } }`;
const log = 'class Log { String[] words; }';

async function wordsOf(files, model = 'model.ump', lib = []) {
  const root = typeof files === 'string' ? files : folderWith(files);
  const [{ diagnostics, folder }] = generate({
    models: [join(root, model)],
    out: join(root, '.generated'),
    lib: lib.map((path) => join(root, path)),
  });
  expect(diagnostics).toEqual([]);
  const { createWorld, Log } = await import(join(folder, 'index.ts'));
  return createWorld().create(Log).words.join(' ');
}

const wordsIn = (text, files = {}) => wordsOf({ 'model.ump': `${log} ${text}`, ...files });

describe('mixins and use', () => {
  test('definitions merge in the order of the text, a used file in the place of its use', async () => {
    const text = `${part('a')} use one.ump; ${part('d')}`;
    const files = { 'one.ump': `use two.ump; ${part('c')}`, 'two.ump': part('b') };
    expect(await wordsIn(text, files)).toBe('a b c d');
  });

  test('a mixin adds attributes, parents, associations and states', async () => {
    const { createWorld, Lamp, Room } = await build({
      'model.ump': 'class Lamp { watts; sm { Off { flip -> On; } On {} } } use more.ump;',
      'more.ump': `class Thing { name; } class Room {}
        class Lamp { isA Thing; * -- 0..1 Room; sm { On { blow -> Dead; } Dead {} } }`,
    });
    const world = createWorld();
    const lamp = world.create(Lamp, { watts: '40', name: 'desk', room: world.create(Room) });
    lamp.flip();
    lamp.blow();
    expect([lamp.sm, lamp.name, lamp.room.lamps]).toEqual(['Dead', 'desk', [lamp]]);
  });

  test('a file is read once, by whatever name and in whatever circle', async () => {
    const root = folderWith({
      'model.ump': `${log} use a.ump, ./a.ump, sub/../a.ump; use link.ump; use b.ump;`,
      'a.ump': `use b.ump; use model.ump; ${part('a')}`,
      'b.ump': `use a.ump; use b.ump; ${part('b')}`,
    });
    symlinkSync(join(root, 'a.ump'), join(root, 'link.ump'));
    expect(await wordsOf(root)).toBe('b a');
  });

  test('a file is sought beside its user, in lib/, and then in the folders above', async () => {
    const files = {
      'x/y/model.ump': `${log} use a.ump, b.ump, c.ump, sub/d.ump;`,
      'x/y/a.ump': part('beside'),
      'x/y/lib/a.ump': part('wrong'),
      'x/y/lib/b.ump': part('lib'),
      'x/b.ump': part('wrong'),
      'c.ump': part('above'),
      'x/y/sub/d.ump': 'use e.ump;',
      'x/y/sub/e.ump': part('sub'),
      'x/y/e.ump': part('wrong'),
    };
    expect(await wordsOf(files, 'x/y/model.ump')).toBe('beside lib above sub');
  });

  test('lib: looks in the --lib folders, then in a lib/ nearby, and never beside', async () => {
    const files = {
      'model.ump': `${log} use lib:a.ump; use lib:b.ump; use c.ump;`,
      'a.ump': part('wrong'),
      'lib/a.ump': part('wrong'),
      'first/a.ump': part('first'),
      'second/a.ump': part('wrong'),
      'second/c.ump': part('second'),
      'lib/b.ump': part('nearby'),
    };
    expect(await wordsOf(files, 'model.ump', ['first', 'second'])).toBe('first nearby second');
  });

  test('a name may hold spaces, quotes or backslashes, and a use may stand in a class', async () => {
    const text = String.raw`use my parts.ump; use "b, c.ump"; use sub\d.ump; class Log { use E.UMP; }`;
    const files = {
      'my parts.ump': part('a'),
      'b, c.ump': part('b'),
      'sub/d.ump': part('d'),
      'E.UMP': part('e'),
    };
    expect(await wordsIn(text, files)).toBe('a b d e');
  });

  test('a folder stands for all its files, in the order of their paths', async () => {
    const files = {
      'shop/b.ump': `use z.ump; ${part('b')}`,
      'shop/a.ump': log + part('a'),
      'shop/c/d.ump': part('d'),
      'shop/z.ump': part('z'),
      'shop/.hidden.ump': part('wrong'),
      'shop/notes.txt': 'not a model',
    };
    expect(await wordsOf(files, 'shop')).toBe('a z b d');
  });

  test('a missing file is one error, with the name that was meant', () => {
    const { diagnostics } = generateModel({
      'model.ump': 'use prats.ump;\nclass Car { isA Part; * -- 1 Wheel; }',
      'parts.ump': 'class Part {} class Wheel {}',
    });
    expect(diagnostics).toMatchObject([
      { code: 'missing-file', line: 1, column: 5, suggestion: 'Did you mean `parts.ump`?' },
    ]);
  });

  test('a web address is refused, and so is one name for a class and a trait', () => {
    expect(faultsOf('use https://example.invalid/a.ump;')).toEqual(['1: use-of-address']);
    expect(faultsOf('class A {}\ntrait A {}')).toEqual(['2: duplicate-type']);
  });
});

describe('mixsets', () => {
  test('only those in use count, wherever the use stands', async () => {
    const text = `use A; mixset A { ${part('a')} } mixset B { ${part('b')} }
      mixset C ${part('c')} mixset A { ${part('a2')} } use C;`;
    expect(await wordsIn(text)).toBe('a c a2');
  });

  test('the last of `use X` and `use !X` decides', async () => {
    const text = `mixset A ${part('a')} mixset B ${part('b')} use all.ump; use !A; use !B; use B;`;
    expect(await wordsIn(text, { 'all.ump': 'use A, B;' })).toBe('b');
  });

  test('one may use files and other mixsets, and hold others', async () => {
    const text = `mixset B { ${part('b')} mixset C { ${part('c')} } mixset D { ${part('wrong')} } }
      mixset A { use B; use more.ump; } mixset D { use absent.ump; } use A;`;
    expect(await wordsIn(text, { 'more.ump': `use C; ${part('more')}` })).toBe('b c more');
  });

  test('one that another cancels brings nothing, not even through its own uses', async () => {
    const text = `mixset A { use C; use more.ump; } mixset C ${part('wrong')}
      mixset B { use !A; ${part('b')} } use A, B;`;
    expect(await wordsIn(text, { 'more.ump': 'this is no model' })).toBe('b');
  });

  test('they stand in classes, traits, machines, states and association blocks', async () => {
    const text = `
      class Wall {}
      trait Dimmable { mixset Plus { Integer level = 3; } }
      association { mixset Plus { * Lamp -- 0..1 Wall; } }
      class Lamp {
        isA Dimmable;
        mixset Plus { Integer watts = 40; }
        mixset Plus Boolean smart = true;
        sm {
          Off { flip -> On; mixset Plus { blow -> Dead; } }
          On { mixset Plus dim -> Off; }
          mixset Plus { Dead {} }
        }
      }
      mixset Plus class Lamp colour = "red";`;
    const names = ['level', 'wall', 'watts', 'smart', 'blow', 'dim', 'colour'];
    for (const [use, expected] of [
      ['use Plus;', names],
      ['', []],
    ]) {
      const { createWorld, Lamp } = await build(text + use);
      const lamp = createWorld().create(Lamp);
      expect(names.filter((name) => name in lamp)).toEqual(expected);
    }
  });

  test('they stand in the code of methods and actions', async () => {
    const text = `
      class Till {
        String log = "";
        Integer total() {
          let sum = 100; // mixset Tax {
          mixset Tax { const tax = 20; mixset Sale { sum -= 50; } if (tax) { sum += tax; } }
          mixset Sale { mixset Tax { sum -= tax; } sum -= 1; }
          return sum;
        }
        sm { Idle { ring / { log = 'mixset Tax { }'; mixset Tax { log += '!'; } } -> Idle; } }
      }`;
    const outcomes = [];
    for (const use of ['', 'use Tax;', 'use Sale;', 'use Tax, Sale;']) {
      expect(faultsOf(text + use)).toEqual([]);
      const { createWorld, Till } = await build(text + use);
      const till = createWorld().create(Till);
      till.ring();
      outcomes.push(`${till.total()} ${till.log}`);
    }
    expect(outcomes).toEqual([
      '100 mixset Tax { }',
      '120 mixset Tax { }!',
      '99 mixset Tax { }',
      '49 mixset Tax { }!',
    ]);
  });

  test('a fault after a block in code keeps its place', () => {
    const line = 'mixset On { 1; } missing(); } } use On;';
    const { diagnostics } = generateModel(
      `class A { void m() { mixset Off {\n nonsense \n}\n${line}`,
    );
    expect(diagnostics).toMatchObject([
      { line: 4, column: line.indexOf('missing') + 1, length: 7 },
    ]);
  });

  test('the use of an unknown one is a warning', () => {
    expect(generateModel('mixset Audit { class A {} } use Adit;').diagnostics).toMatchObject([
      { severity: 'warning', code: 'unknown-mixset', suggestion: 'Did you mean `Audit`?' },
    ]);
  });
});

test('namespaces group nothing, and a qualified name means its last part', async () => {
  const { createWorld, Pupil, School, Person } = await build(`
    namespace town.people;
    class Person { name; }
    enum Level { Junior, Senior }
    namespace town.schools;
    class School { town.people.Person head; }
    class Pupil { isA town.people.Person; town.people.Level level; * -- 1 town.schools.School; }
    namespace -;
    class Person { Integer age = 7; }`);
  const world = createWorld();
  const school = world.create(School, { head: world.create(Person, { name: 'Head' }) });
  const pupil = world.create(Pupil, { name: 'New', level: 'Junior', school });
  expect([pupil instanceof Person, pupil.age, school.pupils]).toEqual([true, 7, [pupil]]);
});

test("statements for Umple's other tools change nothing in the output", () => {
  const outputOf = (inFile, inClass, inState, atEnd) => {
    const { diagnostics, folder } = generateModel(
      `class A { Integer n = 0; [n >= 0] * -- 0..1 B; ${inClass}
       sm { Off { flip -> On; ${inState} } On {} } }
       class B {} ${inFile}\n${atEnd}`,
    );
    expect(diagnostics).toEqual([]);
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith('.ts'))
      .map(({ parentPath, name }) => [
        basename(name),
        readFileSync(join(parentPath, name), 'utf8'),
      ]);
  };
  const plain = outputOf('', '', '', '');
  const decorated = outputOf(
    `generate Java "src" --override; generate Php; suboption "hideactions";
     filter Small { include A; hops { association 1; } } strictness modelOnly; strictness ignore 36;
     require [Left or Right]; req R1 { The lamp's state is kept. } implementsReq R1; tracer Console;`,
    'depend java.util.*; position 1 2 3 4; displayColor red; implementsReq R1; trace n where n > 1;',
    'displayColor blue; trace flip;',
    '//$?[End_of_model]$?\nclass A { position 5 6 7 8; position.association A__B 0,1 2,3; }',
  );
  expect(plain.length).toBeGreaterThan(2);
  expect(decorated).toEqual(plain);
});

test.each([
  ['text templates', 'class A { page <<!<b>}</b>!>> }'],
  ['text templates', 'class A { emit show()(page); }'],
  ['ports', 'class A { public in Integer signal; }'],
  ['ports', 'class A { a.outward -> b.inward; }'],
  ['distribution', 'class A { distributable RMI; }'],
  ['distribution', 'distributable 1 forced;'],
  ['FIXML', '<FIXML><Order ID="1"/></FIXML>'],
  ['embedded test cases', 'class A { test works { assertTrue(1 == 1); } }'],
  ['ports', 'trait T { public out Integer signal; } class A { isA T; }'],
])('the use of %s is refused by name: %s', (construct, source) => {
  expect(generateModel(source).diagnostics).toMatchObject([
    { code: 'unsupported', severity: 'error', message: expect.stringContaining(construct) },
  ]);
});

test('inner classes of one name merge only within one outer class', () => {
  const first = 'class O { static class Node { z; } }\n';
  expect(faultsOf(`${first}class P { static class Node { w; } }`)).toEqual(['2: duplicate-type']);
  expect(faultsOf(`${first}class O { static class Node { w; } }`)).toEqual([]);
});

test('an association class needs participants, from any of its definitions or its parent', () => {
  const classes = 'class S {} class C {}\n';
  expect(faultsOf(`${classes}associationClass E { * S -- * C; }`)).toEqual(['2: lone-participant']);
  expect(
    faultsOf(`${classes}associationClass E { x; } associationClass E { * S; * C; }
      associationClass F { isA E; }`),
  ).toEqual([]);
});
