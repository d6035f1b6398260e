// Writes random machines as model text. Every action appends to `trace`, and moves the counter
// that guards and delays read, so one action out of order changes all that follows.

export const EVENTS = ['a', 'b', 'c', 'd'];
/** Every delay is a multiple of this many milliseconds, so that deadlines often coincide. */
export const TICK = 250;

export function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return {
    below,
    pick: (items) => items[below(items.length)],
    chance: (percent) => below(100) < percent,
    times: (count, make) => Array.from({ length: count }, make),
  };
}

function randomTree(random) {
  const all = [];
  const regionsOf = (depth) => {
    if (depth > 0 && (depth > 3 || all.length > 14 || random.chance(35 + depth * 10))) return [];
    const count = random.chance(depth === 0 ? 15 : 45) ? 2 + random.below(2) : 1;
    return random.times(count, () =>
      random.times((count === 1 ? 2 : 1) + random.below(2), () => stateAt(depth + 1)),
    );
  };
  const stateAt = (depth) => {
    // Names that sort otherwise than they are written.
    const state = { name: `${random.pick(['Z', 'M', 'A'])}${all.length}`, regions: [] };
    all.push(state);
    state.regions = regionsOf(depth);
    return state;
  };
  return { regions: regionsOf(0), all };
}

export function randomClass(name, seed) {
  const random = randomFrom(seed);
  const { regions, all } = randomTree(random);
  const holders = all.filter((state) => state.regions.length > 0);
  let actions = 0;

  const guard = () => `[n % ${2 + random.below(3)} != ${random.below(2)}]`;
  const guards = () => random.times(random.pick([0, 0, 1, 1, 2]), guard).join(' ');
  const target = (siblings) => {
    if (random.chance(12)) return '';
    if (holders.length > 0 && random.chance(25)) {
      return `-> ${random.pick(holders).name}.${random.pick(['H', 'HStar'])}`;
    }
    return `-> ${random.pick(random.chance(60) ? siblings : all).name}`;
  };
  const transition = (cause, siblings, code = '') =>
    `${cause} ${guards()} / { ${code} note('t${++actions}'); } ${target(siblings)};`;
  const timer = () =>
    `${random.pick(['after', 'afterEvery'])}(${random.pick(['0.25', '0.5', '1', '(1 + n % 3) / 4'])})`;

  const regionsText = (list) =>
    list.map((states) => states.map((state) => stateText(state, states)).join('\n')).join('\n||\n');
  const stateText = (state, siblings) =>
    [
      `${state.name} {`,
      `entry / { note('+${state.name}'); }`,
      `exit / { note('-${state.name}'); }`,
      ...random.times(1 + random.below(3), () => transition(random.pick(EVENTS), siblings)),
      ...random.times(random.pick([0, 0, 1, 2]), () => transition(timer(), siblings)),
      ...(random.chance(20) ? [transition('[fuel > 0]', siblings, 'fuel--;')] : []),
      ...(random.chance(8) ? [transition('unspecified', siblings)] : []),
      ...(random.chance(8) ? [`${random.pick(EVENTS)} refuse "no";`] : []),
      regionsText(state.regions),
      '}',
    ].join('\n');

  // An actor judges its first guards before it runs its first actions, so those move nothing.
  return `class ${name} {
    trace = ""; Integer n = 0; Integer fuel = 0; Boolean started = false;
    void note(String what) { trace += what + ' '; if (started) n++; }
    sm {\n${regionsText(regions)}\n${EVENTS.map((event) => `${event}() [n < 0];`).join(' ')}\n}
  }`;
}
