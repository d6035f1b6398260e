// Does the same random things to a world and to the reference, and compares them after each.

import assert from 'node:assert/strict';
import { observe, Refusal } from 'ruleloom/runtime';
import { Dice } from './dice.js';
import { Mirror } from './mirror.js';
import { Reference, Refused } from './reference.js';

const HISTORY = 6;
const CROWD = 14;
const ACCIDENT = new Error('An accident in the middle of a step');

function verdictOf(error) {
  if (error === ACCIDENT) return 'thrown';
  if (error instanceof Refused) return error.message;
  if (!(error instanceof Refusal)) throw error;
  const { kind, message, entity } = error;
  return kind === 'invariant' ? `invariant ${message} of ${entity.$id}` : kind;
}

function outcomeOf(work) {
  try {
    return { verdict: 'ok', value: work() };
  } catch (error) {
    return { verdict: verdictOf(error) };
  }
}

function accessor(verb, end, suffix = '') {
  return verb + end.name[0].toUpperCase() + end.name.slice(1, -1) + suffix;
}

export class Trial {
  /** What was done, for the report of a failure. */
  log = [];
  /** What has been seen to happen, so that a test can tell that it was not idle. */
  seen = new Set();
  #depth = 0;
  #nextKey = 0;
  #errors = [];

  constructor(model, { classes, crowd }, seed) {
    this.model = model;
    this.classes = classes;
    this.dice = new Dice(seed);
    this.reference = new Reference(classes);
    this.#adopt(model.createWorld(this.#options));
    if (crowd > 0) this.#gather(crowd);
  }

  get #options() {
    return { history: HISTORY, onError: (error) => this.#errors.push(error) };
  }

  run(steps) {
    for (let step = 0; step < steps; step++) {
      const watched = this.#watch();
      const roll = this.dice.below(100);
      if (roll < 12) this.#travel('undo', this.done, this.undone);
      else if (roll < 20) this.#travel('redo', this.undone, this.done);
      else if (roll < 22) this.#restore();
      else this.#step();
      this.#compare();
      assert.deepEqual(this.mirror.entities, this.reference.entities);
      assert.deepEqual(this.#errors, []);
      watched();
    }
  }

  #adopt(world) {
    const { nodes } = this.reference;
    this.world = world;
    this.entities = new Map([...nodes].map(([key, { id }]) => [key, world.get(id)]));
    [this.done, this.undone] = [[], []];
    world.subscribe(() => this.told++);
    this.mirror = new Mirror(world, (type) => ({
      n: null,
      ...Object.fromEntries(this.classes[type].map(({ name, many }) => [name, many ? [] : null])),
    }));
  }

  #gather(crowd) {
    for (const type of Object.keys(this.classes)) {
      for (let count = 0; count < crowd; count++) this.#create(type, false);
    }
    for (const key of this.entities.keys()) {
      for (const end of this.reference.endsOf(key)) {
        this.#assign(key, end, this.reference.keysOf(end.type));
      }
    }
    this.world.clearHistory();
  }

  #restore() {
    this.log.push('restore');
    const snapshot = this.world.snapshot();
    this.#adopt(this.model.restoreWorld(JSON.parse(JSON.stringify(snapshot)), this.#options));
    assert.deepEqual(this.world.snapshot(), snapshot);
  }

  #travel(direction, from, to) {
    this.log.push(direction);
    assert.equal(this.world[direction](), from.length > 0);
    if (from.length === 0) return;
    to.push(this.reference);
    this.reference = from.pop();
    this.seen.add(direction);
  }

  #step() {
    const before = this.reference.copy();
    const snapshot = this.world.snapshot();
    this.told = 0;
    const kept = this.#act();
    if (!kept) assert.deepEqual([this.world.snapshot(), this.told], [snapshot, 0]);
    // Changes that cancel out are still a step, which the comparison of states cannot tell.
    assert.ok(this.told <= 1);
    if (this.told === 0) return assert.deepEqual(this.reference.entities, before.entities);
    this.done = [...this.done, before].slice(-HISTORY);
    this.undone = [];
    const linked = ({ ends }) => Object.values(ends).flat().length > 0;
    if ([...this.reference.nodes.values()].some(linked)) this.seen.add('link');
  }

  /** An observer of one derived value must be woken if, and only if, that changes. */
  #watch() {
    const key = this.dice.pick([...this.reference.nodes.keys()]);
    if (key === undefined || this.dice.percent(50)) return () => {};
    const before = this.reference.reach(key);
    let calls = 0;
    const observer = observe(() => calls++);
    observer.track(() => this.entities.get(key).reach);
    return () => {
      observer.stop();
      if (!this.reference.nodes.has(key)) return;
      assert.equal(calls, this.reference.reach(key) === before ? 0 : 1, 'calls of an observer');
    };
  }

  /** Reads only some derived values, since a read would mend a stale one's records. */
  #compare() {
    const { world, reference, dice } = this;
    const { entities, next } = world.snapshot();
    assert.deepEqual([entities, next.id], [reference.entities, reference.nextId]);
    for (const [key, entity] of this.entities) {
      assert.equal(entity.$deleted, !reference.nodes.has(key));
      if (entity.$deleted || dice.percent(60)) continue;
      for (const end of reference.endsOf(key)) {
        const held = [entity[end.name] ?? []].flat();
        this.#assertSame(held, reference.held(key, end));
        if (!end.opposite) continue;
        for (const other of held) assert.ok([other[end.opposite]].flat().includes(entity));
      }
      const derived = dice.pick(['total', 'reach']);
      assert.equal(entity[derived], reference[derived](key), `${derived} of ${entity}`);
    }
    const type = dice.pick(Object.keys(this.classes));
    this.#assertSame(world.all(this.model[type]), reference.keysOf(type));
  }

  #assertSame(entities, keys) {
    assert.equal(entities.length, keys.length);
    keys.forEach((key, index) => assert.ok(entities[index] === this.entities.get(key)));
  }

  /** One change, or a block of them. Tells whether it was kept. */
  #act() {
    const roll = this.dice.below(100) + this.#depth * 15;
    if (roll < 35) return this.#block('transact');
    if (roll < 45) return this.#block('attempt');
    return this.#change();
  }

  #block(method) {
    const { dice } = this;
    const before = this.reference.copy();
    const isJudged = method === 'attempt' || this.#depth === 0;
    let expected;
    this.log.push(`${method} {`);
    this.#depth++;
    const actual = outcomeOf(() => {
      const { refusal } = this.world[method](() => {
        for (let count = 1 + dice.below(4); count > 0; count--) this.#act();
        if (dice.percent(isJudged ? 80 : 20)) this.#mend();
        if (dice.percent(40)) this.#compare();
        if (dice.percent(12)) {
          expected = 'thrown';
          throw ACCIDENT;
        }
        expected = outcomeOf(() => isJudged && this.reference.judge()).verdict;
      });
      if (refusal) throw refusal;
    });
    this.#depth--;
    this.log.push(`} ${expected}`);
    return this.#conclude(actual.verdict, expected, method === 'transact', before);
  }

  #conclude(actual, expected, keeps, before) {
    assert.equal(actual, expected);
    this.seen.add(expected.replace(/ of \d+/, ''));
    const kept = keeps && expected === 'ok';
    if (!kept) this.reference = before;
    return kept;
  }

  #both(words, onWorld, onReference) {
    this.log.push(words);
    const before = this.reference.copy();
    const expected = outcomeOf(() => {
      const value = onReference(this.reference);
      if (this.#depth === 0) this.reference.judge();
      return value;
    });
    const actual = outcomeOf(onWorld);
    const kept = this.#conclude(actual.verdict, expected.verdict, true, before);
    assert.equal(actual.value, expected.value);
    return kept;
  }

  /** Keys of a class. Now and then, those of deleted entities are among them. */
  #candidates(type) {
    if (this.dice.percent(93)) return this.reference.keysOf(type);
    return [...this.entities.keys()].filter((key) => this.entities.get(key).$class === type);
  }

  #change() {
    const { dice } = this;
    const type = dice.pick(Object.keys(this.classes));
    const key = dice.pick(this.#candidates(type));
    const end = dice.pick(this.classes[type]);
    const roll = dice.below(100);
    const isCrowded = this.reference.nodes.size > CROWD;
    if (key === undefined || (roll < 18 && !isCrowded)) return this.#create(type, dice.percent(50));
    if (roll < 26) return this.#delete(key);
    if (roll < 50 || !end) return this.#setNumber(key, dice.below(8));
    const others = this.#candidates(end.type);
    if (!end.many || roll < 62 || others.length === 0) {
      return this.#assign(key, end, this.#valueFor(end));
    }
    if (roll < 72) return this.#add(key, end, dice.pick(others));
    if (roll < 86) {
      return this.#add(key, end, dice.pick(others), {
        index: dice.below(others.length + 2) - 1,
        move: roll < 80,
      });
    }
    const held = this.reference.nodes.has(key) ? this.reference.held(key, end) : [];
    return this.#remove(key, end, dice.pick([...held, dice.pick(others)]));
  }

  #valueFor(end) {
    const { dice } = this;
    if (!end.many) return dice.some(this.#candidates(end.type), dice.percent(80) ? 1 : 0);
    const others = dice.some(this.#candidates(end.type), dice.below(dice.percent(85) ? 4 : CROWD));
    return dice.percent(3) ? [...others, ...others] : others;
  }

  #given(end, others) {
    const entities = others.map((other) => this.entities.get(other));
    return end.many ? entities : (entities[0] ?? null);
  }

  /** Works towards the multiplicities, which chance alone would seldom meet. */
  #mend() {
    for (let tries = 0; tries < 16; tries++) {
      const { reference, dice } = this;
      const { key, end, count } = dice.pick(reference.misfits()) ?? {};
      if (!end) return;
      const held = reference.held(key, end);
      const inverse = reference.inverseOf(end);
      const load = (other) => (inverse ? reference.held(other, inverse).length : 0);
      const [free] = dice
        .some(reference.keysOf(end.type), Infinity)
        .filter((other) => !held.includes(other) && load(other) < (inverse?.max ?? 1))
        .sort((a, b) => load(a) - load(b));
      if (count > end.max) this.#remove(key, end, dice.pick(held));
      else if (free === undefined) this.#create(end.type, false);
      else if (end.many) this.#add(key, end, free);
      else this.#assign(key, end, [free]);
    }
  }

  #create(type, isFilled) {
    const key = this.#nextKey++;
    const n = isFilled ? this.dice.below(7) : 0;
    const end = isFilled ? this.dice.pick(this.classes[type]) : undefined;
    const others = end ? this.#valueFor(end) : [];
    const values = { n, ...(end && { [end.name]: this.#given(end, others) }) };
    return this.#both(
      `${key} = ${type}(${n}, ${end?.name} [${others}])`,
      () => void this.entities.set(key, this.world.create(this.model[type], values)),
      (reference) => {
        reference.create(key, type, n);
        if (end) reference.assign(key, end, others);
      },
    );
  }

  #delete(key) {
    const { size } = this.reference.nodes;
    const kept = this.#both(
      `delete ${key}`,
      () => this.entities.get(key).delete(),
      (reference) => reference.delete(key),
    );
    if (size - this.reference.nodes.size > 1) this.seen.add('cascade');
    return kept;
  }

  #setNumber(key, n) {
    return this.#both(
      `${key}.n = ${n}`,
      () => void (this.entities.get(key).n = n),
      (reference) => reference.setNumber(key, n),
    );
  }

  #assign(key, end, others) {
    return this.#both(
      `${key}.${end.name} = [${others}]`,
      () => void (this.entities.get(key)[end.name] = this.#given(end, others)),
      (reference) => reference.assign(key, end, others),
    );
  }

  #add(key, end, other, place) {
    const name = accessor(place?.move ? 'addOrMove' : 'add', end, place ? 'At' : '');
    return this.#both(
      `${key}.${name}(${other}, ${place?.index})`,
      () => this.entities.get(key)[name](this.entities.get(other), place?.index),
      (reference) => reference.add(key, end, other, place),
    );
  }

  #remove(key, end, other) {
    const name = accessor('remove', end);
    return this.#both(
      `${key}.${name}(${other})`,
      () => this.entities.get(key)[name](this.entities.get(other)),
      (reference) => reference.remove(key, end, other),
    );
  }
}
