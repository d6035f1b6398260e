// Random versions of one model, each of which opens the worlds of all the others.

import { migration, SnapshotError } from 'ruleloom/runtime';
import { expect } from 'vitest';
import { SimulatedClock } from 'xstate';
import { Dice } from '../runtime/random/dice.js';
import { build } from '../support/models.js';
import { migrate, stored } from './edits.js';

/** Each line of a model is one of these alternatives. */
const CHOICES = {
  A: [
    ['Integer n = 0;', 'Double n = 1;', 'unique Integer n = 0;', 'Integer n = 2; [n < 3]'],
    [
      '',
      'text = "t";',
      'String[] text;',
      'lazy immutable text;',
      'label was text = "l";',
      'autounique text;',
    ],
    [
      '',
      '1 a -- * B bs;',
      '0..1 a -- 0..2 B bs;',
      '* -> * B bs;',
      '* a -- * B bs sorted { m };',
      '0..1 a <@>- 0..1 B bs;',
      '* -> 1 B bs;',
      '0..1 a -- * C bs;',
    ],
    ['', '* self peers;', '0..1 self peers;', '* -> 0..1 A peers;', '* back -- * A peers;'],
    [
      '',
      'sm { Off {} On {} }',
      'sm { Off { go -> On; } On { after(2) -> Off; } }',
      'sm { Off { go -> On.H; } On { stop -> Off; X { go -> Y; } Y { after(1) / { n++; }; after(3) -> X; } } }',
      'sm { Off { go -> On.HStar; } On { stop -> Off; P { when(n > 1) -> Q; } Q { entry / { n++; } } || X { go -> Y; } Y { afterEvery(3) -> X; } } }',
      'pooled sm { Idle was Off { go -> Up; } Up was On { stop -> Idle; Z was Y { at(n * 1000) / { n++; }; } } }',
      'sm { Off { go -> On; when(n == 2) -> On; } final On {} }',
    ],
  ],
  B: [
    [
      'Integer m = 0;',
      'Integer m = 1; key { m }',
      'Decimal m = 0;',
      'Integer m = 0; [$world.all(B).length < 4]',
    ],
    ['', '', 'Date day;', 'Integer count = $world.all(A).length;', 'abstract;'],
  ],
  C: [
    ['isA B;'],
    ['', 'singleton;', '* -> 0..1 A owner;', '* -> 0..1 A owner; [!owner || owner.n < 2]'],
  ],
};

function textOf(dice) {
  const bodyOf = (lines) => lines.map((line) => dice.pick(line)).join('\n');
  return Object.entries(CHOICES)
    .map(([name, lines]) => `class ${name} {\n${bodyOf(lines)}\n}`)
    .join('\n');
}

/** Most of these changes do not suit any one version, and fail. */
function fill(model, dice) {
  const clock = new SimulatedClock();
  const world = model.createWorld({ clock, seed: 1, onError() {} });
  const any = (name) => dice.pick(world.all(model[name]));
  const link = (entity, end, other) => {
    if (end in entity) entity[end] = Array.isArray(entity[end]) ? [...entity[end], other] : other;
  };
  const part = () => {
    const make = (values) =>
      world.transact(() => world.create(model[dice.pick('BC')], values)).value;
    return make({ m: dice.below(3) }) ?? make({ day: '2030-01-01' });
  };
  const changes = [
    () => world.create(model.A, { n: dice.below(4) }),
    () => link(world.create(model.A, { n: dice.below(9) }), 'bs', part()),
    () => link(any('A'), 'bs', part()),
    () => link(any('A'), 'bs', any('B')),
    () => link(any('A'), 'peers', any('A')),
    () => link(any('C'), 'owner', any('A')),
    part,
    () => any('A').go(),
    () => any('A').go(),
    () => any('A').stop(),
  ];
  for (let step = 0; step < 60; step++) {
    if (dice.percent(10)) clock.increment(700);
    try {
      world.transact(dice.pick(changes));
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
  }
  world.dispose();
  return { snapshot: stored(world), now: clock.now() };
}

function clockAt(now) {
  const clock = new SimulatedClock();
  clock.set(now);
  return clock;
}

function spoiled(snapshot, dice) {
  const copy = structuredClone(snapshot);
  const placesIn = (value) =>
    Object.entries(value).flatMap(([key, inner]) => [
      [value, key],
      ...(inner && typeof inner === 'object' ? placesIn(inner) : []),
    ]);
  const [holder, key] = dice.pick(
    placesIn(copy[dice.pick(['model', 'next', 'entities', 'entities'])]).concat([[copy, 'model']]),
  );
  holder[key] = dice.pick([null, true, 0, 1, 1.5, '', 'On', '__proto__', [], [1], {}]);
  return copy;
}

export async function tryRandomEdits({ seed, versions, worlds }) {
  const dice = new Dice(seed);
  const texts = Array.from({ length: versions }, () => textOf(dice));
  const models = await Promise.all(texts.map((text) => build(text, { typeCheck: false })));
  const kinds = new Set();
  for (const [from, writer] of models.entries()) {
    for (let round = 0; round < worlds; round++) {
      const { snapshot, now } = fill(writer, dice);
      for (const [to, reader] of models.entries()) {
        try {
          const { world, losses } = migrate(reader, snapshot, clockAt(now));
          if (from === to) expect([stored(world), losses]).toEqual([snapshot, []]);
          for (const { kind } of losses) kinds.add(kind);
          requireAccounted(snapshot, world, losses, texts[to].includes('final'));
          const damaged = spoiled(snapshot, dice);
          requireSoundOrRefused(reader, damaged, clockAt(now));
          requireSoundOrRefused(reader, damaged, clockAt(now), rewriting(snapshot));
          requireUnmoved(reader, snapshot, clockAt(now), world, losses);
        } catch (error) {
          error.message += `\n\nFrom:\n${texts[from]}\n\nTo:\n${texts[to]}`;
          throw error;
        }
      }
    }
  }
  return kinds;
}

/** Every object, and every `m`, is still there unless a loss names it. */
function requireAccounted({ entities }, world, losses, mayDelete) {
  const told = (id, ...kinds) =>
    losses.some(({ kind, ids }) => kinds.includes(kind) && ids.includes(id));
  for (const { id, values } of entities) {
    const entity = world.get(id);
    if (!entity) expect(mayDelete || told(id, 'class', 'object'), `${id} is told`).toBe(true);
    else if ('m' in values) expect(Number(entity.m)).toBe(Number(values.m));
  }
}

/** Renames each member and back, and writes each attribute again with the value that it has. */
function rewriting({ model }) {
  return migration('nothing, laboriously', (data) => {
    for (const [owner, { members }] of Object.entries(model.classes)) {
      for (const [name, type] of Object.entries(members)) {
        data.rename(`${owner}.${name}`, 'aside');
        data.rename(`${owner}.aside`, name);
        if (!/^(String|Integer|Double)/.test(type)) continue;
        for (const one of data.all(owner)) one.set({ [name]: one.get(name) });
      }
    }
  });
}

function requireUnmoved({ restoreWorld }, snapshot, clock, world, losses) {
  const told = [];
  const onLoss = (loss) => told.push(loss);
  const again = restoreWorld(snapshot, { clock, onLoss, migrate: rewriting(snapshot) });
  const sorted = (all) => all.map(({ message }) => message).sort();
  expect([stored(again), sorted(told)]).toEqual([stored(world), sorted(losses)]);
}

function requireSoundOrRefused({ restoreWorld }, snapshot, clock, migrate) {
  let world;
  try {
    world = restoreWorld(snapshot, { clock, migrate, onLoss() {} });
  } catch (error) {
    if (error instanceof SnapshotError) return;
    throw error;
  }
  expect(restoreWorld(stored(world), { clock }).snapshot()).toEqual(world.snapshot());
}
