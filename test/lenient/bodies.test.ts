import { beforeAll, describe, expect, test, vi } from 'vitest';
import { loadLenient, modelOf } from './models.js';

/** Each is a method's type and body, and what Java gives. */
const RUNNING = [
  ['int', 'return seats / 2;', 3],
  ['int', 'return -seats / 2 * 2 + seats % 4;', -3],
  ['int', 'return -1 / seats;', 0],
  ['double', 'return seats / 2.0;', 3.5],
  ['double', 'return fare / 4;', 0.5],
  ['double', 'double half = seats / 2; return half / 2;', 1.5],
  ['int', 'int n = seats, steps = 0; while (n > 0) { n /= 2; steps++; } return steps;', 3],
  ['int', 'return Math.max(seats, 3) / 2;', 3],
  ['int', 'return\n seats;', 7],
  ['String', 'return 1 + 2 + getName() + 1 + 2;', '3Ely12'],
  ['String', 'return "to " + via;', 'to null'],
  ['boolean', 'return name.equals("Ely") && !getName().isEmpty() && name.length() == 3;', true],
  ['int', 'return getStops().size() + getStop(0).getZone() + stops.get(0).zone;', 5],
  ['boolean', 'Stop first = getStop(0); return getStops().contains(first);', true],
  ['boolean', 'return getStop(0).getBus().equals(this);', true],
  ['boolean', 'return getKind() == Kind.Night && getMotion() == Motion.Parked;', true],
  ['int', 'Stop made = new Stop("Mill", 4, this); return made.getZone() + numberOfStops();', 6],
  ['String', 'return addStop("Quay", 1).getBus().getStop(1).getPlace();', 'Quay'],
  ['int', 'setSeats(1); return seats', 1],
  // These are TypeScript.
  ['double', 'const all = seats; return all / 2;', 3.5],
  ['String', 'return getName().slice(1);', 'ly'],
];

/** Each would fail in Java too. */
const FAILING = [
  ['int', 'return seats / (seats - 7);', 'divided by zero'],
  ['boolean', 'return getStop(5) != null;', 'no index 5'],
  ['boolean', 'return via.equals("x");', 'null'],
  ['void', 'throw new IllegalStateException("Full at " + seats);', 'Full at 7'],
];

const THROWING = [
  ['int', 'int n = 0; for (Stop s : getStops()) { n++; } return n;'],
  ['int', 'return (int) fare;'],
  ['String', 'return "Fare: " + fare;'],
  ['String', "return 'a' + 'b' + name;"],
  ['String', 'return name.replaceAll(".", "x");'],
  ['void', 'seats *= 1.5;'],
  ['int', 'switch (seats) { default: return seats / 2; }'],
  ['void', 'name = "";'],
  ['int', 'return Depot.count();'],
  // These start with what is not translated, and are valid TypeScript of another meaning.
  ['String', 'return getName().trim() + fare;'],
  ['void', 'setVia(getName().trim()); name = "";'],
  ['void', 'setVia(getName().trim()); seats *= fare;'],
  ['void', 'setVia(getName().trim()); getStop(0).bus = this;'],
  ['String', 'return getName().substring(2, 9);'],
  // Only the type checker finds these.
  ['int', 'return name;'],
  ['int', 'if (seats > 1) { return 1; }'],
  ['void', 'name.intern();'],
];

const methodsOf = (prefix, rows) =>
  rows.map(([type, body], index) => `${type} ${prefix}${index}() { ${body} }`).join('\n');

const SOURCE = `class Bus {
${methodsOf('throwing', THROWING)}
  name; Integer seats; Double fare; lazy via;
  enum Kind { Day, Night }
  Kind kind = Kind.Night;
  1 -- * Stop;
  motion {
    Parked { go(int km) [km / seats == 1] / Java { System.out.println("Off with " + seats); } -> Moving; }
    Moving {}
  }
  before setName { if (aName == null || aName.length() == 0) { return false; } }
${methodsOf('running', RUNNING)}
${methodsOf('failing', FAILING)}
}
class Stop { place; Integer zone; }`;

describe('bodies written in Java', () => {
  let model;
  beforeAll(async () => {
    model = await loadLenient(modelOf(SOURCE));
  });

  function newBus() {
    const bus = model.world.create(model.Bus, { name: 'Ely', seats: 7, fare: 2 });
    model.world.create(model.Stop, { place: 'Fen', zone: 2, bus });
    return bus;
  }

  const numbered = (rows) => rows.map(([, body, outcome], index) => ({ body, outcome, index }));

  test.each(numbered(RUNNING))('$body gives $outcome', ({ outcome, index }) => {
    expect(newBus()[`running${index}`]()).toBe(outcome);
  });

  test.each(numbered(FAILING))('$body fails, as in Java', ({ outcome, index }) => {
    expect(() => newBus()[`failing${index}`]()).toThrow(outcome);
  });

  test.each(numbered(THROWING))('$body throws, naming its place', ({ index }) => {
    const place = `Bus.throwing${index} (model.ump:${index + 2})`;
    expect(() => newBus()[`throwing${index}`]()).toThrow(place);
  });

  test('exactly those that throw are listed', () => {
    const listed = model.diagnostics.map(({ code, line }) => `${line} ${code}`);
    expect(listed).toEqual(THROWING.map((_, index) => `${index + 2} java-body`));
  });

  test('guards, tagged actions and injections keep their meaning', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
    const bus = newBus();
    bus.go(10);
    expect(log.mock.calls).toEqual([['Off with 7']]);
    log.mockRestore();
    expect(bus.motion).toBe('Moving');
    expect(model.world.transact(() => (bus.name = '')).ok).toBe(false);
    expect(bus.name).toBe('Ely');
  });
});
