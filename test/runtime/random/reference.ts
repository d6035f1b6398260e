// What a world should do, done naively: the whole state is copied, and everything is judged anew.
// Entities go by keys that are never used twice, unlike ids. Every end is a list of keys.

export class Refused extends Error {}

export class Reference {
  /** Oldest first. */
  nodes = new Map();
  nextId = 1;

  constructor(classes) {
    this.classes = classes;
  }

  copy() {
    const nodes = [...this.nodes].map(([key, node]) => {
      const ends = Object.entries(node.ends).map(([name, keys]) => [name, [...keys]]);
      return [key, { ...node, ends: Object.fromEntries(ends) }];
    });
    return Object.assign(new Reference(this.classes), {
      nodes: new Map(nodes),
      nextId: this.nextId,
    });
  }

  keysOf(type) {
    return [...this.nodes.keys()].filter((key) => this.nodes.get(key).type === type);
  }

  held(key, end) {
    return this.nodes.get(key).ends[end.name];
  }

  endsOf(key) {
    return this.classes[this.nodes.get(key).type];
  }

  inverseOf(end) {
    return this.classes[end.type].find(({ name }) => name === end.opposite);
  }

  create(key, type, n) {
    const ends = Object.fromEntries(this.classes[type].map(({ name }) => [name, []]));
    this.nodes.set(key, { id: this.nextId++, type, n, ends });
  }

  setNumber(key, n) {
    this.#require([key], 'deleted');
    this.nodes.get(key).n = n;
  }

  add(key, end, other, { index = Infinity, move = false } = {}) {
    this.#require([key], 'deleted');
    this.#require([other], 'type');
    if (!this.held(key, end).includes(other)) this.#link(key, end, other);
    else if (!move) return false;
    this.#drop(key, end, other);
    this.held(key, end).splice(Math.max(0, index), 0, other);
    return true;
  }

  remove(key, end, other) {
    this.#require([key], 'deleted');
    if (!this.held(key, end).includes(other)) return false;
    this.#drop(key, end, other);
    if (end.opposite) this.#drop(other, this.inverseOf(end), key);
    return true;
  }

  assign(key, end, others) {
    this.#require([key], 'deleted');
    this.#require(others, 'type');
    if (new Set(others).size < others.length) throw new Refused('type');
    for (const held of this.held(key, end)) if (!others.includes(held)) this.remove(key, end, held);
    for (const other of others) this.add(key, end, other);
    this.nodes.get(key).ends[end.name] = [...others];
  }

  delete(first) {
    if (!this.nodes.has(first)) return;
    const doomed = new Set([first]);
    for (const key of doomed) {
      for (const end of this.endsOf(key)) {
        for (const other of this.held(key, end)) {
          if (end.composite || this.#falls(other, end, doomed)) doomed.add(other);
        }
      }
    }
    for (const key of doomed) this.nodes.delete(key);
    for (const { ends } of this.nodes.values()) {
      for (const name in ends) ends[name] = ends[name].filter((key) => !doomed.has(key));
    }
  }

  total(key) {
    return [key, ...this.#near(key)].reduce((sum, one) => sum + this.nodes.get(one).n, 0);
  }

  reach(key) {
    if (this.nodes.get(key).n % 2 === 0) return this.total(key);
    return Math.max(0, ...this.#near(key).map((other) => this.total(other)));
  }

  /** Each end that is outside its multiplicity. */
  misfits() {
    return [...this.nodes.keys()].flatMap((key) =>
      this.endsOf(key)
        .map((end) => ({ key, end, count: this.held(key, end).length }))
        .filter(({ end, count }) => count < end.min || count > end.max),
    );
  }

  /** Multiplicities come first, and then the oldest entity's first broken invariant. */
  judge() {
    if (this.misfits().length > 0) throw new Refused('multiplicity');
    for (const [key, { id, type, n }] of this.nodes) {
      const broken = {
        own: n > 6,
        direct: n === 1 && this.#near(key).some((other) => this.nodes.get(other).n === 2),
        derived: n !== 0 && this.reach(key) % 5 === 4,
        extent: n === 5 && this.keysOf(type).length % 2 === 1,
      };
      const name = Object.keys(broken).find((one) => broken[one]);
      if (name) throw new Refused(`invariant ${name} of ${id}`);
    }
  }

  /** As the `entities` of a snapshot. */
  get entities() {
    return [...this.nodes].map(([key, { id, type, n }]) => {
      const values = { n };
      for (const end of this.classes[type]) {
        const ids = this.held(key, end).map((other) => this.nodes.get(other).id);
        values[end.name] = end.many ? ids : (ids[0] ?? null);
      }
      return { id, class: type, values };
    });
  }

  /** Whether the doomed take `other`, which they reach by `end`, below its minimum. */
  #falls(other, end, doomed) {
    const inverse = this.inverseOf(end);
    if (!inverse || (inverse.many && end.min === 1 && end.max === 1)) return false;
    const held = this.held(other, inverse);
    const left = held.filter((key) => !doomed.has(key));
    return held.length >= inverse.min && left.length < inverse.min;
  }

  #near(key) {
    return Object.values(this.nodes.get(key).ends).flat();
  }

  #require(keys, kind) {
    if (!keys.every((key) => this.nodes.has(key))) throw new Refused(kind);
  }

  #drop(key, end, other) {
    this.nodes.get(key).ends[end.name] = this.held(key, end).filter((held) => held !== other);
  }

  #link(key, end, other) {
    const inverse = this.inverseOf(end);
    if (!end.many) for (const held of this.held(key, end)) this.remove(key, end, held);
    if (inverse && !inverse.many) {
      for (const held of this.held(other, inverse)) this.remove(other, inverse, held);
    }
    this.held(key, end).push(other);
    if (inverse && !this.held(other, inverse).includes(key)) this.held(other, inverse).push(key);
  }
}
