import { describe, expect, test } from 'vitest';
import { build, faultsOf, refusalOf } from '../support/models.js';

describe('around a setter', async () => {
  const { createWorld, Person, Pupil } = await build(`
    class Person {
      name = "?"; Integer age = 0; String[] log;
      [age >= 0]
      after setName { addLog(\`\${old}>\${name} \${wasSet}\`); }
      before setName { const old = name; if (aName == '') return false; aName = aName.trim(); }
      after set*, !setName, !setLog { addLog('set'); }
      after setAge { if (age > 150) age = 150; }
      Boolean clear() { return setName(''); }
    }
    class Pupil { isA Person; before setName { addLog('pupil'); } }`);

  test('code sees and may change the argument, and shares its variables', () => {
    const person = createWorld().create(Person);
    person.name = '  Ann ';
    expect([person.name, person.log]).toEqual(['Ann', ['?>Ann true']]);
  });

  test('return false is a refusal outside the model, and false within it', () => {
    const person = createWorld().create(Person);
    expect(refusalOf(() => (person.name = ''))).toMatchObject({ kind: 'veto', line: 6 });
    expect([person.clear(), person.name]).toEqual([false, '?']);
  });

  test('names take wildcards and exclusions, and the code may use its own member', () => {
    const person = createWorld().create(Person);
    person.age = 200;
    expect([person.age, person.log]).toEqual([150, ['set']]);
  });

  test('what it did is undone with a refused change', () => {
    const person = createWorld().create(Person);
    refusalOf(() => (person.age = -1));
    expect(person.log).toEqual([]);
  });

  test('a subclass’s code goes around its parent’s, for its own entities only', () => {
    const pupil = createWorld().create(Pupil);
    pupil.name = 'Bo';
    expect(pupil.log).toEqual(['pupil', '?>Bo true']);
  });
});

test('code around an end runs whichever side is changed', async () => {
  const { createWorld, Shelf, Book } = await build(`
    class Shelf {
      0..1 -- * Book; String[] log;
      before addBook { if (aBook.title == 'banned') return false; }
      after addBook { if (wasAdded) addLog('+' + aBook.title); }
      after removeBook { if (wasRemoved) addLog('-' + aBook.title); }
    }
    class Book { title; Integer moves = 0; after setShelf { moves++; } }`);
  const world = createWorld();
  const [left, right] = [world.create(Shelf), world.create(Shelf)];
  const book = world.create(Book, { title: 'a' });
  left.addBook(book);
  left.addBook(book);
  book.shelf = right;
  expect(book.moves).toBe(2);
  book.delete();
  expect([left.log, right.log]).toEqual([
    ['+a', '-a'],
    ['+a', '-a'],
  ]);
  expect(refusalOf(() => world.create(Book, { title: 'banned', shelf: left })).kind).toBe('veto');
});

test('code around the constructor, a getter, an event and delete', async () => {
  const { createWorld, Log, Door, Hinge } = await build(`
    class Log { String[] lines; }
    class Door {
      name; Integer width; * -> 1 Log; 1 <@>- * Hinge;
      sm { Shut { open(Integer angle) [angle > 0] -> Open; } Open {} }
      before constructor { aName = aName.toLowerCase(); }
      after constructor { log.addLine(\`made \${aName} \${aWidth} \${sm}\`); }
      after getWidth { aWidth *= 10; }
      before open { if (angle > 180) return false; }
      after open { log.addLine(\`opened \${angle} \${wasEventProcessed}\`); }
      before delete { if (sm == Shut) return false; log.addLine('going'); }
    }
    class Hinge { before delete { door.log.addLine('hinge of ' + door.name); } }`);
  const world = createWorld();
  const log = world.create(Log);
  const door = world.create(Door, { name: 'FRONT', width: 9, log });
  const refusals = [() => door.open(0), () => door.open(200), () => door.delete()].map(refusalOf);
  expect(refusals.map(({ kind }) => kind)).toEqual(['guard', 'veto', 'veto']);
  expect([door.width, world.snapshot().entities[1].values.width]).toEqual([90, 9]);
  world.create(Hinge, { door });
  door.open(90);
  door.delete();
  expect(log.lines).toEqual(['made front 90 Shut', 'opened 90 true', 'going', 'hinge of front']);
});

test('code around the model’s own methods, static ones and labels included', async () => {
  const { createWorld, Sums, Other } = await build(`
    class Sums {
      String[] log;
      Integer half(Integer n) { addLog('body'); return n / 2; }
      before half(Integer) { if (n < 0) return 0; }
      after custom half { result += 100; }
      around half {
        if (n % 2 == 0) { around_proceed: }
        else result = -1;
      }
      static Integer twice(Integer n) { return n * 2; }
      around twice { n++; around_proceed: result++; }
      void steps() {
        const first = 'one';
        Middle: addLog(first);
        addLog('three');
      }
      before Middle: steps { addLog('before ' + first); }
      after Middle: steps { addLog('two'); }
    }
    class Other { String[] log; void steps() {} }
    before { Sums, Oth* } steps() { addLog('shared'); }`);
  const world = createWorld();
  const [sums, other] = [world.create(Sums), world.create(Other)];
  expect([sums.half(-2), sums.half(4), sums.half(3), Sums.twice(1)]).toEqual([0, 102, 99, 5]);
  sums.steps();
  other.steps();
  expect(sums.log).toEqual(['body', 'shared', 'before one', 'one', 'two', 'three']);
  expect(other.log).toEqual(['shared']);
});

test('around wraps the statements between two labels', async () => {
  const { createWorld, Job } = await build(`
    class Job {
      String[] log;
      void run(Integer times) {
        addLog('start');
        Work: addLog('a');
        addLog('b');
        Done: addLog('end');
      }
      around Work-Done: run { for (let n = 0; n < times; n++) { around_proceed: } addLog('looped'); }
      around Done: run { if (times > 1) { around_proceed: } }
    }`);
  const job = createWorld().create(Job);
  job.run(2);
  job.run(0);
  expect(job.log.join(' ')).toBe('start a b a b looped end start looped');
});

test('code that matches nothing is a warning', () => {
  expect(faultsOf('class A { name;\n before setNmae { } }')).toEqual(['2: unknown-operation']);
});
