// A trait's state machines: copied in, composed with others, and adjusted.

import { describe, expect, test } from 'vitest';
import { build, faultsOf, generateModel, refusalOf } from '../support/models.js';

async function make(source, name = 'Door') {
  const exports = await build(source);
  return exports.createWorld().create(exports[name]);
}

const latch = `
  trait Latch {
    String log = "";
    Boolean oiled = true;
    status {
      Shut { open(Integer force) [oiled] / { log += 'open' + force; } -> Ajar; jam -> Stuck; }
      Ajar { entry / { const word = '+ajar'; log += word; } shut -> Shut; jam -> Stuck; }
      Stuck { free -> Shut; open refuse "It is stuck"; }
    }
  }`;

describe('composition', () => {
  test('a class adds states and transitions, and replaces those with the same guard', async () => {
    const door = await make(`${latch}
      class Door {
        isA Latch;
        status { Shut { lock -> Locked; jam -> Locked; } Locked { unlock -> Shut; } }
      }`);
    door.jam();
    expect(door.status).toBe('Locked');
    door.unlock();
    door.open(2);
    door.jam();
    expect([door.status, door.log]).toEqual(['Stuck', 'open2+ajar']);
  });

  test("a class's action replaces the trait's, and a transition without one keeps it", async () => {
    const door = await make(`${latch}
      class Door {
        isA Latch;
        status { Shut { open(Integer n) [ oiled ] -> Ajar; } Ajar { entry / { log += '+mine'; } } }
      }`);
    door.open(3);
    expect(door.log).toBe('open3+mine');
  });

  test('superCall runs the replaced action, through several traits', async () => {
    const door = await make(`${latch}
      trait Creaky {
        isA Latch;
        status { Shut {} Ajar { entry / { const word = '+creak'; superCall; log += word; } } }
      }
      class Door {
        isA Creaky;
        status {
          Shut { open(Integer n) [oiled] / { log += '<'; superCall; log += '>'; } -> Ajar; }
          Ajar { entry / { if (oiled) superCall; else log += 'never'; } }
        }
      }`);
    door.open(5);
    expect(door.log).toBe('<open5>+ajar+creak');
  });

  test("a fault in code that superCall runs is shown in the trait's file", () => {
    const { diagnostics } = generateModel({
      'parts.ump': 'trait T { sm { A {\n entry / { missing(); } go -> A; } } }',
      'model.ump': 'use parts.ump; class C { isA T; sm { A { entry / { superCall; } } } }',
    });
    expect(diagnostics).toMatchObject([{ code: 'unknown-name', line: 2, column: 12 }]);
    expect(diagnostics[0].file).toMatch(/parts\.ump$/);
  });

  test('a replacing transition keeps the sender and the domain that it does not mention', async () => {
    const { createWorld, Door, Keeper } = await build(`
      class Keeper {}
      trait Guarded { * -> 1 Keeper; status { Shut { open(Integer n in [1, 2]) by keeper -> Shut; } } }
      class Door { isA Guarded; status { Shut { open(Integer m) -> Wide; } Wide {} } }`);
    const world = createWorld();
    const [keeper, stranger] = [world.create(Keeper), world.create(Keeper)];
    const door = world.create(Door, { keeper });
    expect(world.options(door, { by: stranger })).toEqual([]);
    expect(world.options(door, { by: keeper }).map(({ args }) => args)).toEqual([
      { m: 1 },
      { m: 2 },
    ]);
  });

  test('two traits merge, nested states too', async () => {
    const door = await make(`
      trait A { status { On { Low { up -> High; } High {} } } }
      trait B { status { On { stop -> Off; Low {} High { up -> Top; } Top {} } Off {} } }
      class Door { isA A, B; }`);
    door.up();
    door.up();
    expect(door.status).toEqual({ On: 'Top' });
    door.stop();
    expect(door.status).toBe('Off');
  });

  test('machines that start differently run side by side, with a warning', async () => {
    const source = `
      trait A { status { Dark { flip -> Lit; } Lit {} } }
      class Door { isA A; status { Cold { flip -> Warm; } Warm {} } }`;
    expect(faultsOf(source)).toEqual(['3: different-initial-states']);
    const door = await make(source);
    door.flip();
    expect(door.status).toEqual({ status: { region1: 'Warm', region2: 'Lit' } });
  });

  test("a standalone transition replaces one in a trait's state", async () => {
    const door = await make(`${latch} class Door { isA Latch; status { jam Shut -> Ajar; } }`);
    door.jam();
    expect(door.status).toBe('Ajar');
  });

  test("a class's guarded transition is tried before the trait's plain one", async () => {
    const door = await make(`${latch}
      class Door { isA Latch; status { Shut { jam [oiled] -> Shut; } } }`);
    door.jam();
    expect(door.status).toBe('Shut');
    door.oiled = false;
    door.jam();
    expect(door.status).toBe('Stuck');
  });

  test("a trait may reuse a standalone machine, and a subclass extend the trait's", async () => {
    const door = await make(`
      statemachine Toggle { Off { flip -> On; } On {} }
      trait Switched { power as Toggle; }
      class Frame { isA Switched<power.On as Lit>; }
      class Door { isA Frame; power { Lit { blow -> Dead; } Dead {} } }`);
    door.flip();
    door.blow();
    expect(door.power).toBe('Dead');
  });
});

describe('renaming', () => {
  const player = `
    trait Player {
      mode {
        Idle { play -> Busy.H; stop refuse "Not playing"; }
        Busy { stop -> Idle; Slow { faster -> Busy.Fast; } Fast {} }
      }
      Boolean isFast() { return mode == Busy.Fast; }
      String where() { return getModeFullName() + (mode == Mode.Idle ? '' : '/' + getModeBusy()); }
      void race() { play(); faster(); }
      Integer starts = 0;
      after play { starts += 1; }
    }`;

  test("the trait's targets and code follow machines, states and events", async () => {
    const door = await make(`${player}
      class Door {
        isA Player<mode as motor, mode.Busy as Running, mode.Busy.Busy.Fast as Quick,
          mode.Idle as Resting, mode.play() as start, *.stop() as halt>;
      }`);
    expect(refusalOf(() => door.halt()).message).toBe('Not playing');
    door.race();
    door.halt();
    expect(door.where()).toBe('Resting');
    door.start();
    expect([door.motor, door.isFast()]).toEqual([{ Running: 'Quick' }, true]);
    expect([door.where(), door.starts]).toEqual(['Running.Quick/Quick', 2]);
    expect(['mode', 'play', 'stop'].filter((name) => name in door)).toEqual([]);
  });

  test("an attribute that shares a state's name keeps it", async () => {
    const door = await make(`
      trait T { Integer open = 2; sm { open { go -> shut; } shut {} } Integer width() { return sm == open ? open : 0; } }
      class Door { isA T<sm.open as wide>; }`);
    expect([door.sm, door.width()]).toEqual(['wide', 2]);
  });

  test('an event is renamed in one machine only', async () => {
    const door = await make(`
      trait Two { a { A1 { go -> A2; } A2 {} } b { B1 { go -> B2; } B2 {} } }
      class Door { isA Two<a.go() as step>; }`);
    door.step();
    expect([door.a, door.b]).toEqual(['A2', 'B1']);
  });

  test('one trait gives two machines', async () => {
    const door = await make(`
      trait Toggle { power { Off { flip -> On; } On {} } }
      class Door { isA Toggle<power as lamp, *.flip() as light>, Toggle<power as fan>; }`);
    door.light();
    expect([door.lamp, door.fan]).toEqual(['On', 'Off']);
  });

  test("a renamed region merges with the class's", async () => {
    const door = await make(`
      trait T { sm { S { A { go -> A2; } A2 {} || B { go -> B2; } B2 {} } } }
      class Door { isA T<sm.S.A as X>; sm { S { X { hop -> X2; } X2 {} } } }`);
    door.go();
    expect(door.sm).toEqual({ S: { region1: 'A2', region2: 'B2' } });
  });

  test('a machine is put within a state, and a second becomes a region there', async () => {
    const { createWorld, Door, Gate } = await build(`
      trait Blink { light { Dim { tick -> light.Bright; } Bright {} } Boolean shines() { return light == Bright; } }
      trait Hum { sound { Soft { tick -> Loud; } Loud {} } }
      class Door { isA Blink<light as status.Alarm>; status { Calm { trip -> Alarm; } Alarm {} } }
      class Gate { isA Blink<light as status.Alarm>, Hum<sound as status.Alarm>; status { Alarm {} } }`);
    const [door, gate] = [Door, Gate].map((type) => createWorld().create(type));
    door.trip();
    door.tick();
    gate.tick();
    expect([door.status, door.shines(), 'light' in door]).toEqual([
      { Alarm: 'Bright' },
      true,
      false,
    ]);
    expect(gate.status).toEqual({ Alarm: { region1: 'Bright', region2: 'Loud' } });
  });
});

describe('removing and keeping', () => {
  const kit = `
    trait Kit {
      Boolean ready = true;
      line { A { b -> B; c -> C; d(Integer n) [ready] -> D; } B { c -> C; } C {} D { [ready] -> E; } E { -> A; } }
      pair { P { L { left -> L2; } L2 {} || R { right -> R2; cross -> L2; } R2 {} } }
    }`;
  const events = ['b', 'c', 'd', 'left', 'right', 'cross'];
  const cases = [
    ['-pair', 'b c d'],
    ['+pair', 'left right cross'],
    ['+line, +pair', 'b c d left right cross'],
    ['-pair, -line.C', 'b d'],
    ['-pair, +line.B', 'b'],
    ['-pair, +line.B, +line.C', 'b c'],
    ['-line, -pair.P.L', 'right'],
    ['-line, +pair.P.L', 'left'],
    ['-line, -pair.P.R.R2', 'left cross'],
    ['-pair, -line.A.d(Integer)[ready]', 'b c'],
    ['-pair, +line.A.d(int)', 'c d'],
  ];

  test('machines, states, regions and transitions, with all that leads to them', async () => {
    const classes = cases.map(([operators], index) => `class C${index} { isA Kit<${operators}>; }`);
    const exports = await build(kit + classes.join('\n'));
    const found = cases.map(([operators], index) => {
      const entity = exports.createWorld().create(exports[`C${index}`]);
      return [operators, events.filter((name) => name in entity).join(' ')];
    });
    expect(found).toEqual(cases);
  });

  test('transitions without an event', async () => {
    const { createWorld, X, Y } = await build(`${kit}
      class X { isA Kit<-line.D.[ready]>; }
      class Y { isA Kit<-line.E.[]>; }`);
    const [x, y] = [X, Y].map((type) => createWorld().create(type));
    x.d(1);
    y.d(1);
    expect([x.line, y.line]).toEqual(['D', 'E']);
  });
});
