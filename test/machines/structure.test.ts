// What machines are built from: regions, history, endings, reuse, inheritance and odd names.

import { describe, expect, test } from 'vitest';
import { createActor } from 'xstate';
import { faultsOf, refusalOf } from '../support/models.js';
import { one, TRACE, traceOf } from './trace.js';

const traced = (name, body = '') =>
  `${name} { entry / { note('+${name}'); } exit / { note('-${name}'); } ${body} }`;

describe('regions', () => {
  test('they are entered and exited in order, and all get an event', async () => {
    const { a } = await one(`class A { ${TRACE} sm {
      On { off -> Off;
        ${traced('R1', `a1 { e / { note('1'); } -> a2; } a2 {}`)} ||
        ${traced('R2', `b1 { e [sm == a1] / { note('2'); } -> b2; } b2 {}`)} }
      Off {} }
      names = { [getSm(), getSmOnR2(), getSmFullName()].join() } }`);
    expect(a.names).toBe('On,b1,On.R1.a1.R2.b1');
    a.e();
    expect(a.sm).toEqual({ On: { R1: 'a2', R2: 'b2' } });
    a.off();
    expect([traceOf(a), a.names]).toEqual(['+R1 +R2 1 2 -R1 -R2', 'Off,Null,Off']);
  });

  test('a region that re-enters itself leaves the others alone', async () => {
    const { a } = await one(`class A { ${TRACE} sm {
      On { ${traced('L', 'again -> L;')} || ${traced('M')} || ${traced('R')} }
      other R -> R; } }`);
    traceOf(a);
    a.again();
    a.other();
    expect(traceOf(a)).toBe('-L +L -R +R');
  });

  test('each region has its own names, and those that the model did not name get free ones', async () => {
    const { a } = await one(`class A { sm { On {
      Idle { left -> Busy; } Busy {} || Idle { right -> Busy; } Busy {} || region1 {} } } }`);
    a.right();
    expect(a.sm).toEqual({ On: { region4: 'Idle', region2: 'Busy', region1: {} } });
    expect(a.$isIn('sm', 'On.Busy')).toBe(true);
  });

  test('a snapshot whose keys were reordered keeps the order of regions', async () => {
    const { restored } = await one(`class A { ${TRACE} sm {
      Off { on -> On; } On { Z { e / { note('Z'); } } || B { e / { note('B'); } } } } }`);
    const copy = restored((stored) => (stored.values.sm = { On: { B: {}, Z: {} } }));
    copy.e();
    expect(copy.trace).toBe('Z B ');
  });
});

describe('history', () => {
  const player = `class A { ${TRACE} sm {
    Off { shallow -> On.H; deep -> On.HStar; }
    On { off -> Off;
      Stopped { play -> Playing; }
      ${traced('Playing', `Slow { faster -> Fast; } ${traced('Fast', 'here -> On.HStar; about -> On.H;')}`)} }
  } }`;

  test('shallow and deep history start at the first substate, then restore the last', async () => {
    const { a, world, restored } = await one(player);
    a.deep();
    expect(a.sm).toEqual({ On: 'Stopped' });
    for (const event of ['play', 'faster', 'off']) a[event]();
    const copy = restored();
    a.shallow();
    expect(a.sm).toEqual({ On: { Playing: 'Slow' } });
    a.off();
    world.undo();
    world.undo();
    for (const each of [a, copy]) {
      each.deep();
      expect(each.sm).toEqual({ On: { Playing: 'Fast' } });
    }
  });

  test('from inside a state, its history is where the machine is now', async () => {
    const { a } = await one(player);
    for (const event of ['deep', 'play', 'off', 'deep', 'faster']) a[event]();
    traceOf(a);
    a.here();
    expect(traceOf(a)).toBe('-Fast +Fast');
    a.about();
    expect([traceOf(a), a.sm]).toEqual(['-Fast -Playing +Playing', { On: { Playing: 'Slow' } }]);
  });

  test('a snapshot with impossible states or history is refused', async () => {
    const { restored } = await one(player);
    const withHistory =
      (of, states, machine = 'sm') =>
      () =>
        restored((stored) => (stored.history = [{ machine, of, states }]));
    expect(withHistory('On.HStar', ['On.Playing.Fast'])).not.toThrow();
    for (const [of, states] of [
      ['On.H', []],
      ['On.H', ['On.Stopped', 'On.Playing']],
      ['On.H', ['On.Playing.Fast']],
      ['On.HStar', ['On.Playing']],
      ['On.HStar', ['On.Stopped', 'Off']],
      ['Off.H', ['Off']],
    ]) {
      expect(withHistory(of, states)).toThrow(/states that it cannot have been in/);
    }
    expect(withHistory('On.Playing.H', ['On.Playing.Fast'])).toThrow(/keeps none/);
    expect(withHistory('On.H', ['On.Stopped'], 'other')).toThrow(/"other", which is no machine/);
    for (const value of ['On', 'toString', { Off: 'x' }, { On: {} }, null]) {
      expect(() => restored((stored) => (stored.values.sm = value))).toThrow(
        /not one of its states/,
      );
    }
  });
});

describe('endings and automatic transitions', () => {
  test('final deletes the object, even when nested, and end keeps it', async () => {
    const { world, A } = await one(`class A { ${TRACE} sm {
      P { quit -> Final; rest -> Over; S { finish -> Done; } final Done { entry / { note('done'); } } }
      end Over {} } }`);
    const after = (event) => {
      const a = world.create(A);
      a[event]();
      return a;
    };
    expect(after('quit').$deleted).toBe(true);
    expect(after('rest')).toMatchObject({ $deleted: false, sm: 'Over' });
    const finished = after('finish');
    expect([finished.$deleted, finished.trace]).toEqual([true, 'done ']);
    world.undo();
    expect([finished.$deleted, finished.sm]).toEqual([false, { P: 'S' }]);
  });

  test.each([
    'On { L { left -> D1; } final D1 {} || R { right -> D2; } final D2 {} }',
    'On { L { left -> Final; } || R { right -> Final; } Other {} }',
    'On { L { l { left -> Final; } } || R { r { right -> Final; } } }',
    'L { left -> Final; } || R { right -> Final; }',
  ])('regions must all be final in %s', async (states) => {
    const { a } = await one(`class A { sm { ${states} } }`);
    a.left();
    expect(a.$deleted).toBe(false);
    a.right();
    expect(a.$deleted).toBe(true);
  });

  test('an automatic transition is tried once, after the entry actions', async () => {
    const { a } = await one(`class A { Integer n = 0; sm {
      Counting { entry / { n++; } [n < 3] -> Counting; -> Waiting; }
      Waiting { [n > 5] -> Done; poke; again -> Waiting; }
      Done {} } }`);
    expect([a.sm, a.n]).toEqual(['Waiting', 3]);
    a.n = 6;
    a.poke();
    expect(a.sm).toBe('Waiting');
    a.again();
    expect(a.sm).toBe('Done');
  });
});

describe('model code', () => {
  test("it asks about states in Umple's ways", async () => {
    const { a } = await one(`class A {
      status { Open { Wide { shut -> Closed; } } Closed {} }
      Boolean[] answers() { return [status == Open, status != Closed, status == Status.Open,
        getStatus() == Status.Open, getStatusOpen() == StatusOpen.Wide, status == Open.Wide]; }
      other { S { check [status is in state Open] [status is not in state Closed]; } } }`);
    expect(a.answers()).toEqual(Array(6).fill(true));
    expect(a.check()).toBe(true);
    a.shut();
    expect(a.answers()).toEqual(Array(6).fill(false));
    expect(refusalOf(() => a.check()).kind).toBe('guard');
    expect(() => a.$isIn('status', 'Ajar')).toThrow('A.status has no state "Ajar"');
  });

  test('an eventless machine is an enum with a setter', async () => {
    const { a } = await one(`class A { mood { Calm {} Cross {} } Light { Red, Green }
      void go() { setLight(Light.Green); mood = Mood.Cross; } }`);
    expect([a.mood, a.Light]).toEqual(['Calm', 'Red']);
    a.go();
    expect([a.mood, a.Light]).toEqual(['Cross', 'Green']);
    a.mood = 'Calm';
    expect(refusalOf(() => (a.mood = 'Other')).kind).toBe('type');
  });

  test('a method may depend on the state, the innermost first', async () => {
    const { a } = await one(`class A {
      String word() { return 'general'; }
      sm { P { String word() { return 'P'; } Integer size() { return 4; }
          X { String word() { return 'X'; } go -> Y; } Y { go -> Q; } }
        Q {} } }`);
    const seen = [[a.word(), a.size()]];
    while (a.sm !== 'Q' && a.go()) seen.push([a.word(), a.size()]);
    expect(seen).toEqual([
      ['X', 4],
      ['P', 4],
      ['general', 0],
    ]);
  });
});

describe('reuse', () => {
  test('a standalone machine is copied, extended and trimmed', async () => {
    const { a, world, ...model } = await one(`
      statemachine Door { Shut { entry / { note('shut'); } open -> Open; kick [true] -> Broken; }
        Open { close -> Shut; } Broken {} }
      statemachine Lockable as Door { Shut { lock -> Locked; } Locked {} }
      statemachine Unused { S { e / { missing(); } } }
      class A { ${TRACE} front as Door;
        back as Lockable { Shut { - entry / { } - kick [true] -> Broken; - open -> Open; } - Broken {} } }`);
    expect(a.trace).toBe('shut ');
    a.kick();
    a.lock();
    expect([a.front, a.back]).toEqual(['Broken', 'Locked']);
    expect(Object.keys(model.aBackMachine.states)).toEqual(['Shut', 'Open', 'Locked']);
    expect(
      Object.keys(model)
        .filter((name) => /Machine$/.test(name))
        .sort(),
    ).toEqual(['aBackMachine', 'aFrontMachine']);
  });

  const family = `
    class A { ${TRACE} Integer n = 0;
      isOpen = { sm == Open ? 'yes' : 'no' } isLost = { sm == Lost ? 'yes' : 'no' }
      String word() { return 'general'; }
      sm { On { Open { entry / { note('A'); } close -> Shut; drop -> Shut; kick -> Shut; }
          Shut { String word() { return 'shut'; } [n < 5]; } }
        Lost { [n == 0]; } } }
    class Same { isA A; }
    class B { isA Same; Boolean sticky = true;
      sm { On { Open { entry / { note('B'); } close [sticky] -> Stuck; drop -> Stuck; kick refuse "No"; }
          Stuck { String word() { return 'stuck'; } }
          || Quiet { ring -> Loud; } Loud {} }
        - Lost {} } }`;

  test('a subclass inherits a machine, or extends it with transitions that go first', async () => {
    const { world, Same, B } = await one(family);
    const after = (type, event, values = {}) => {
      const made = world.create(type, values);
      made[event]();
      return made.sm.On.region1 ?? made.sm.On;
    };
    expect(after(Same, 'close')).toBe('Shut');
    expect(after(B, 'close')).toBe('Stuck');
    expect(after(B, 'close', { sticky: false })).toBe('Shut');
    expect(after(B, 'drop')).toBe('Stuck');
    expect(refusalOf(() => after(B, 'kick')).message).toBe('No');
    expect(world.create(B).trace).toBe('A B ');
    expect(faultsOf(family)).toEqual(['7: unreachable-state']);
  });

  test("the superclass's code and invariants still work in the extended machine", async () => {
    const { world, B } = await one(family);
    const [b, stuck] = [world.create(B, { sticky: false }), world.create(B)];
    expect([b.isOpen, b.isLost, b.word()]).toEqual(['yes', 'no', 'general']);
    b.close();
    stuck.close();
    expect([b.isOpen, b.word(), stuck.word()]).toEqual(['no', 'shut', 'stuck']);
    expect(refusalOf(() => (b.n = 5)).kind).toBe('invariant');
  });

  test('a subclass may give events to bare states, and an event may override a method', async () => {
    const { a, world, B } = await one(`
      class A { sm { Off {} On {} } Boolean tick() { return false; } }
      class B { isA A; sm { Off { tick -> On; } } }`);
    const b = world.create(B);
    expect([a.tick(), a.sm, b.tick(), b.sm]).toEqual([false, 'Off', true, 'On']);
  });
});

describe('names', () => {
  const NAMES = [
    'constructor',
    'toString',
    'valueOf',
    'type',
    'delete',
    'class',
    'hasOwnProperty',
    'length',
    'rule',
    'and',
    'raise',
    'setup',
  ];

  test('states may have the names of keywords and of what every object inherits', async () => {
    const states = NAMES.map((name, index) => `${name} { next -> ${NAMES[index + 1] ?? 'Both'}; }`);
    const { a, restored, aSmMachine } = await one(`class A { sm {
      Outer { ${states.join('\n')} } Both { toString {} || constructor { prototype {} } } } }`);
    const actor = createActor(aSmMachine).start();
    for (const name of NAMES) {
      expect([a.sm, restored().sm, actor.getSnapshot().value]).toEqual(
        Array(3).fill({ Outer: name }),
      );
      expect(NAMES.filter((other) => a.$isIn('sm', `Outer.${other}`))).toEqual([name]);
      a.next();
      actor.send({ type: 'next' });
    }
    expect(JSON.stringify(restored().sm)).toBe(
      '{"Both":{"toString":{},"constructor":"prototype"}}',
    );
  });

  test('so may events', async () => {
    const events = [...NAMES, '__proto__'];
    const { a, world, aSmMachine } =
      await one(`class A { ${TRACE} sm { S { after(1) [true] [true] -> S;
      ${events.map((name) => `${name} [true] [true] / { note('${name}'); }`).join('\n')} } } }`);
    const actor = createActor(aSmMachine, { input: { entity: a } }).start();
    for (const name of events) {
      a[name]();
      await world.send(a, name);
      actor.send({ type: name });
      expect(traceOf(a)).toBe(`${name} ${name} ${name}`);
    }
    actor.stop();
    expect(world.options(a).map(({ event }) => event)).toEqual(events);
    expect([`${a}`, a.trace]).toEqual(['A#1', '']);
  });

  test('so may arguments', async () => {
    const names = [...NAMES, '__proto__', 'a', 'self', 'event'];
    const parameters = names.map((name, index) => `Integer ${name} in [${index}]`).join(', ');
    const { a, world, restored } = await one(`class A { ${TRACE} pooled sm {
      S { go(${parameters}) / { note([${names.join(', ')}].join()); }; wait -> T; } T { back -> S; } } }`);
    const values = names.map((_, index) => index);
    const [{ args }] = world.options(a, { event: 'go' });
    expect(Object.entries(args)).toEqual(names.map((name, index) => [name, index]));
    a.go(...values);
    await world.send(a, 'go', args);
    a.$actor('sm').send({ ...args, $type: args.type, type: 'go' });
    a.wait();
    a.go(...values);
    const copy = restored();
    copy.back();
    expect(copy.trace).toBe(`${values} `.repeat(4));
  });

  test('so may machines', async () => {
    const names = ['constructor', 'toString', '__proto__', 'class', 'type'];
    const { a, restored } = await one(`class A {
      ${names.map((name) => `${name} { P { X { go -> Q; } } Q { back -> P.H; } }`).join('\n')} }`);
    a.go();
    const copy = restored();
    expect(names.map((name) => copy[name])).toEqual(names.map(() => 'Q'));
  });
});

test.each([
  ['sm { }', 'empty-machine'],
  ['sm as Missing;', 'unknown-machine'],
  ['sm { S { e -> Missing; } }', 'unknown-state'],
  ['sm { S { e -> X; } L { X {} } R { X {} } }', 'ambiguous-state'],
  ['sm { S { e -> T.H; } T {} }', 'history-without-substates'],
  ['sm { S { e(Integer n) -> T; } T { e(String n) -> S; } }', 'different-signature'],
  ['sm { S { e refuse "No"; } }', 'event-only-refused'],
  ['sm { S { after(1) by this -> S; } }', 'by-without-event'],
  ['sm { P { e -> P; S { e -> S; } } }', 'inner-transition-wins'],
  ['sm { P { L { e -> M; } M {} || R { e -> Q; } } Q {} }', 'earlier-region-wins'],
  ['sm { S { e -> S; e -> S; } }', 'shadowed-transition'],
  ['sm { S { e -> S; - f -> S; } }', 'nothing-to-remove'],
  ['pooled sm { S { e -> S; unspecified -> S; } }', 'unspecified-in-pool'],
  ['sm { __proto__ { e; } }', 'reserved-name'],
])('%s is reported as %s', (machine, code) => {
  expect(faultsOf(`class A {\n${machine}\n}`)).toEqual([`2: ${code}`]);
});

test('a machine that reuses itself is reported', () => {
  expect(faultsOf('statemachine X as X { S { e; } } class A { sm as X; }')).toEqual([
    '1: machine-cycle',
  ]);
});
