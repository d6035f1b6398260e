import { describe, expect } from 'vitest';
import { edits, stored } from './edits.js';

const edit = edits();
const deadlines = ({ $timers }) => $timers.map(({ state, deadline }) => `${state} ${deadline}`);

describe('states', () => {
  edit(
    'that are new are entered, with their actions and timers, and the others are not',
    'class Lamp { String[] log; sm { Off { flip -> On; } On { entry / { addLog("on"); } } } }',
    `class Lamp { String[] log;
       sm { Off { flip -> On; } On { entry / { addLog("on"); } Dim { entry / { addLog("dim"); poke(); } after(5) -> Bright; } Bright {} } }
       age { New { entry / { addLog("new"); } -> Young; } Young { poke -> Poked; } Poked {} } }`,
    ({ make, keep, clock }) => {
      const lamp = make('Lamp');
      lamp.flip();
      clock.increment(1000);
      const kept = keep().now(lamp);
      expect(kept).toMatchObject({ sm: { On: 'Dim' }, age: 'Poked', log: ['on', 'dim', 'new'] });
      expect(deadlines(kept)).toEqual(['On.Dim 6000']);
    },
  );

  edit(
    'are found again in a new region, inside a new state, or outside an old one',
    `class Oven { a { On { Cold { go -> Hot; } Hot { after(9) -> Cold; } } } b { X { go -> Y; } Y {} }
       c { Out { P { go -> Q; } Q {} } } }`,
    `class Oven { a { On { Dark { go -> Lit; } Lit {} || Cold { go -> Hot; } Hot { after(9) -> Cold; } } }
       b { Idle {} Wrap { X { go -> Y; } Y {} } } c { P { go -> Q; } Q {} } }`,
    ({ make, keep, clock }) => {
      const oven = make('Oven');
      oven.go();
      clock.increment(1000);
      const kept = keep().now(oven);
      expect([kept.a, kept.b, kept.c]).toEqual([
        { On: { region1: 'Dark', region2: 'Hot' } },
        { Wrap: 'Y' },
        'Q',
      ]);
      expect(deadlines(kept)).toEqual(['On.region2.Hot 9000']);
    },
  );

  edit(
    'are renamed by `was`, with their machine, history and timers, in traits too',
    `trait Plays { sm { On { pause -> Paused; A { go -> B; } B { C { go -> D; } D {} } } Paused { after(5) -> On.HStar; } } }
     class Deck { isA Plays; }`,
    `trait Plays { mode was sm { Run was On { pause -> Rest; A { go -> B; } B { C { go -> E; } E was D {} } }
       Rest was Paused { after(5) -> Run.HStar; } } }
     class Deck { isA Plays; }`,
    ({ make, keep, clock }) => {
      const deck = make('Deck');
      for (const event of ['go', 'go', 'pause']) deck[event]();
      clock.increment(4000);
      const kept = keep().now(deck);
      expect(kept.mode).toBe('Rest');
      clock.increment(1000);
      expect(kept.mode).toEqual({ Run: { B: 'E' } });
    },
  );

  edit(
    'stay when a machine gains its first transition, or loses its last',
    'class Flag { a { Down {} Up {} } b { Down { hoist -> Up; } Up {} } }',
    'class Flag { a { Down { hoist -> Up; } Up {} } b { Down {} Up {} } }',
    ({ make, keep }) => {
      const flag = make('Flag', { a: 'Up' });
      flag.hoist();
      expect(keep().now(flag)).toMatchObject({ a: 'Up', b: 'Up' });
    },
  );

  edit(
    'that are gone give way to the nearest, also in history',
    `class Fan { sm { Off { resume -> On.H; } On { stop -> Off; Slow { go -> Fast; } Fast { after(1) -> Slow; } } }
       other { Left { Idle {} } Right { Idle {} } jump() -> Right; } }`,
    `class Fan { sm { Off { resume -> On.H; } On { stop -> Off; Slow {} } }
       other { Left { Idle {} } Right { Busy {} } jump() -> Right; } }`,
    ({ make, open }) => {
      const [running, stopped] = [make('Fan'), make('Fan')];
      for (const event of ['resume', 'go', 'jump']) running[event]();
      for (const event of ['resume', 'go', 'stop']) stopped[event]();
      const { now, told } = open();
      expect(now(running)).toMatchObject({
        sm: { On: 'Slow' },
        other: { Right: 'Busy' },
        $timers: [],
      });
      expect(told).toEqual([
        'state: The sm of Fan#1 cannot stay in On.Fast: the nearest state is On.Slow (model).',
        'state: The other of Fan#1 cannot stay in Right.Idle: the nearest state is Right.Busy (model).',
        'state: The sm of Fan#2 cannot remember On.Fast: the nearest state is On.Slow (model).',
      ]);
    },
  );

  edit(
    'that are final now, or cannot be entered, cost their objects',
    'class Job { sm { Open { shut -> Done; } Done {} } } class Dud { }',
    `class Job { sm { Open { shut -> Done; } final Done {} } }
     class Dud { sm { S { entry / { throw new Error("No"); } } } }`,
    ({ make, open }) => {
      make('Job').shut();
      make('Dud');
      expect(open().told).toEqual([
        'object: Job#1 cannot be kept: its sm is in a final state (model).',
        expect.stringMatching(
          /^object: Dud#2 cannot be kept: Dud#2 at model cannot be judged: No\.$/,
        ),
      ]);
    },
  );
});

describe('timers', () => {
  edit(
    'keep their deadlines when others come and go, or their waits are edited',
    `class Egg { String[] log; sm { On { after(30) / { addLog("gone"); }; after(60) / { addLog("kept"); };
       afterEvery(70) / { addLog("edited"); }; } } }`,
    `class Egg { String[] log; sm { On { at(5000) / { addLog("at"); }; afterEvery(99) / { addLog("edited"); };
       after(60) / { addLog("kept"); }; } } }`,
    ({ make, keep, clock }) => {
      const egg = make('Egg');
      clock.increment(1000);
      const kept = keep().now(egg);
      expect(deadlines(kept)).toEqual(['On 5000', 'On 60000', 'On 70000']);
      clock.increment(69_000);
      expect(kept.log).toEqual(['at', 'kept', 'edited']);
    },
  );

  edit(
    'start if they are new, and not if they have fired; nor does a `when` fire again',
    'class Bell { Integer n = 0; sm { On { after(1) / { n++; }; when(n > 0) / { n += 10; }; } } }',
    `class Bell { Integer n = 0; sm { On { after(2) / { n += 1000; }; after(1) / { n++; };
       when(n > 1) / { n += 100; }; when(n > 0) / { n += 10; }; } } }`,
    ({ make, keep, clock }) => {
      const bell = make('Bell');
      clock.increment(1000);
      const kept = keep().now(bell);
      expect([kept.n, deadlines(kept)]).toEqual([111, ['On 3000']]);
    },
  );

  edit(
    'go by their position in a snapshot without notes',
    'class Old { sm { On { after(9) -> Off; } Off {} } }',
    'class Old { lazy extra; sm { Up was On { after(9) -> Off; } Off {} } }',
    ({ make, keep, clock, old }) => {
      const entity = make('Old');
      clock.increment(1000);
      const snapshot = stored(old);
      delete snapshot.model.notes;
      expect(deadlines(keep(snapshot).now(entity))).toEqual(['Up 9000']);
    },
  );
});

edit(
  'a new automatic transition or activity starts, and a finished activity does not',
  'class Auto { Integer n = 0; a { Wait { go -> Wait; } } b { S { do { n++; } } } }',
  `class Auto { Integer n = 0; a { Wait { -> Gone; } Gone {} } b { S { do { n += 10; } do { n++; } } }
     active { n += 100; } }`,
  ({ make, keep, clock }) => {
    const auto = make('Auto');
    const kept = keep().now(auto);
    clock.increment(0);
    expect([kept.a, kept.n]).toEqual(['Gone', 111]);
  },
);

edit(
  'a new `when` acts before the invariants are judged, and one that throws costs its object',
  'class Tank { Integer n; sm { Low { go -> High; } High {} } }',
  `class Tank { Integer n; sm { Low { [n < 5]; when("123456789"[n]! .length > 0 && n >= 5) -> High; } High {} } }`,
  ({ make, open }) => {
    for (const n of [1, 99, 7]) make('Tank', { n });
    const { all, losses } = open();
    expect([all('Tank').map(({ sm }) => sm), losses.map(({ ids }) => ids)]).toEqual([
      ['Low', 'High'],
      [[2]],
    ]);
  },
);

edit(
  'a waiting event stays if it still fits',
  'class Desk { Double sum = 0; pooled sm { Shut { open -> Open; } Open { add(Integer n) / { sum += n; }; ring / {}; } } }',
  'class Desk { Double sum = 0; pooled sm { Shut { open -> Open; } Open { add(Double n) / { sum += n; }; } } }',
  ({ make, open }) => {
    const desk = make('Desk');
    desk.add(2);
    desk.ring();
    const { now, told } = open();
    now(desk).open();
    expect(now(desk).sum).toBe(2);
    expect(told).toEqual([
      'event: The event ring that waits for Desk#1 cannot be kept: it no longer fits.',
    ]);
  },
);

edit(
  'a waiting event does not lose an argument in silence',
  'class Post { pooled sm { Shut { open -> Open; } Open { mail(String text, Integer stamps) / {}; } } }',
  'class Post { pooled sm { Shut { open -> Open; } Open { mail(String text) / {}; } } }',
  ({ make, open }) => {
    make('Post').mail('Hello', 2);
    expect(open().told).toEqual([
      'event: The event mail that waits for Post#1 cannot keep its stamps: that parameter is gone (model).',
    ]);
  },
);

for (const [name, before, after] of [
  ['Tape', 'H', 'HStar'],
  ['Reel', 'HStar', 'H'],
]) {
  const source = (depth) =>
    `class ${name} { sm { On { pause -> Paused; A { go -> B; } B {} } Paused { resume -> On.${depth}; } } }`;
  edit(
    `a history that was ${before} is kept as ${after}`,
    source(before),
    source(after),
    (scene) => {
      const player = scene.make(name);
      player.go();
      player.pause();
      const kept = scene.keep().now(player);
      kept.resume();
      expect(kept.sm).toEqual({ On: 'B' });
    },
  );
}

edit(
  'an object that a new rule deletes at once is a loss',
  'class Memo { Boolean isRead = false; }',
  'class Memo { Boolean isRead = false; sm { Kept { when(isRead) -> Gone; } final Gone {} } }',
  ({ make, open }) => {
    for (const isRead of [false, true]) make('Memo', { isRead });
    const { told, all } = open();
    expect(all('Memo')).toHaveLength(1);
    expect(told).toEqual([expect.stringMatching(/^object: Memo#2 cannot be kept: .* deletes it/)]);
  },
);
