// Small class diagrams, each as Umple text and as the plain description that the reference reads.

import { Dice } from './dice.js';

const BOUNDS = {
  '0..1': [0, 1],
  '1': [1, 1],
  '*': [0, Infinity],
  '1..*': [1, Infinity],
  '0..2': [0, 2],
  '2..3': [2, 3],
  '2': [2, 2],
};
const MULTIPLICITIES = Object.keys(BOUNDS);

function end(name, type, multiplicity, rest) {
  const [min, max] = BOUNDS[multiplicity];
  return { name, type, min, max, many: max > 1, ...rest };
}

class Scenario {
  /** The ends of each class. */
  classes = {};
  lines = {};
  title = '';
  /** How many of each class to start with, all linked to one another. */
  crowd = 0;

  #declare(owner, declared) {
    this.classes[owner] ??= [];
    if (declared) this.classes[owner].push(declared);
  }

  #write(owner, line) {
    (this.lines[owner] ??= []).push(line);
    this.title += `${owner} { ${line} } `;
    return this;
  }

  associate(from, left, arrow, right, to, suffix = '') {
    const [back, forth] = [`back${suffix}s`, `forth${suffix}s`];
    const opposite = arrow === '->' ? undefined : back;
    this.#declare(from, end(forth, to, right, { opposite, composite: arrow === '<@>-' }));
    this.#declare(to, opposite && end(back, from, left, { opposite: forth }));
    return this.#write(from, `${left} ${opposite ?? ''} ${arrow} ${right} ${to} ${forth};`);
  }

  symmetric(owner, multiplicity) {
    this.#declare(owner, end('peers', owner, multiplicity, { opposite: 'peers' }));
    return this.#write(owner, `${multiplicity} self peers;`);
  }

  crowded() {
    this.crowd = 12;
    this.title += 'in a crowd';
    return this;
  }

  /** `reference.ts` has the same derived attributes and invariants, written a second time. */
  get text() {
    const classes = Object.entries(this.classes).map(([name, ends]) => {
      const lists = ends.map(
        (one) => `...${one.many ? one.name : `(${one.name} ? [${one.name}] : [])`}`,
      );
      const near = `([${lists.join(', ')}] as { n: number; total: number }[])`;
      return `class ${name} {
        Integer n = 0;
        ${(this.lines[name] ?? []).join('\n')}
        Integer total = { ${near}.reduce((sum, other) => sum + other.n, n) }
        Integer reach = { n % 2 == 0 ? total : Math.max(0, ...${near}.map((other) => other.total)) }
        [n <= 6 else "own"]
        [n != 1 || ${near}.every((other) => other.n != 2) else "direct"]
        [n == 0 || reach % 5 != 4 else "derived"]
        [n != 5 || $world.all(${name}).length % 2 == 0 else "extent"]
      }`;
    });
    return classes.join('\n');
  }
}

/** Three classes with several associations, so that cascades and reads go round and about. */
function tangle(name, seed) {
  const dice = new Dice(seed);
  const scenario = new Scenario();
  const names = ['A', 'B', 'C'].map((letter) => letter + name);
  const optional = ['0..1', '*', '0..2'];
  names.forEach((from, index) => {
    const arrow = dice.pick(['--', '--', '->', '<@>-']);
    const [left, right] = dice.some([dice.pick(MULTIPLICITIES), dice.pick(['0..1', '*'])], 2);
    scenario.associate(
      from,
      left,
      arrow,
      right,
      names[(index + 1) % 3],
      ['Oak', 'Elm', 'Fir'][index],
    );
  });
  scenario.associate(names[0], dice.pick(optional), '<@>-', dice.pick(optional), names[0]);
  return scenario.symmetric(names[1], dice.pick(optional));
}

/** Unless `mirrored`, an association that is another read backwards is left out. */
export function scenarios({ mirrored, tangles }) {
  const all = [];
  const add = (make) => all.push(make(new Scenario(), `A${all.length}`, `B${all.length}`));
  MULTIPLICITIES.forEach((left, row) => {
    MULTIPLICITIES.forEach((right, column) => {
      add((scenario, a, b) => scenario.associate(a, left, '<@>-', right, b));
      if (mirrored || left === '*')
        add((scenario, a, b) => scenario.associate(a, left, '->', right, b));
      if (!mirrored && column < row) return;
      add((scenario, a, b) => scenario.associate(a, left, '--', right, b));
      // Within one class, both ends hold the same number of links in all.
      const [[leftMin, leftMax], [rightMin, rightMax]] = [BOUNDS[left], BOUNDS[right]];
      if (leftMin > rightMax || rightMin > leftMax) return;
      add((scenario, a) => scenario.associate(a, left, '--', right, a));
    });
    add((scenario, a) => scenario.symmetric(a, left));
    add((scenario, a) => scenario.associate(a, '*', '->', left, a));
  });
  // Long ends keep an index, and are walked from the nearer side.
  add((scenario, a, b) => scenario.associate(a, '*', '--', '*', b).crowded());
  add((scenario, a) => scenario.associate(a, '*', '->', '*', a).crowded());
  add((scenario, a) => scenario.symmetric(a, '*').crowded());
  for (let seed = 0; seed < tangles; seed++) all.push(tangle(all.length, seed));
  return all;
}
