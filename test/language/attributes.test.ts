import { Decimal } from 'ruleloom/runtime';
import { describe, expect, test } from 'vitest';
import { build, refusalOf } from '../support/models.js';

const copyOf = (world) => JSON.parse(JSON.stringify(world.snapshot()));

describe('built-in types', async () => {
  const { createWorld, restoreWorld, Sample, sampleSchema } = await build(`
    enum Size { Small, Large }
    class Sample {
      text; Character letter; Integer whole; Float single; Double real; Boolean flag;
      Date day; Time hour; Instant moment; Decimal price; Size size;
    }`);
  const good = {
    ...{ text: 'a', letter: 'é', whole: -3, single: 0.5, real: 1e21, flag: true },
    ...{ day: '2028-02-29', hour: '23:59:00', moment: 1_700_000_000_000, price: '0.10' },
    size: 'Large',
  };

  test('hold their values, also through JSON', () => {
    const world = createWorld();
    world.create(Sample, good);
    const [sample] = restoreWorld(copyOf(world)).all(Sample);
    const read = Object.fromEntries(Object.keys(good).map((name) => [name, sample[name]]));
    expect(read).toEqual({ ...good, price: Decimal.of('0.10') });
    expect(copyOf(world).entities[0].values).toEqual(good);
  });

  test.each([
    ['text', 1],
    ['text', null],
    ['letter', 'ab'],
    ['whole', 1.5],
    ['whole', '1'],
    ['whole', 2 ** 53],
    ['real', NaN],
    ['real', Infinity],
    ['flag', 0],
    ['day', '2027-02-29'],
    ['day', '29/02/2028'],
    ['hour', '24:00:00'],
    ['moment', 1.5],
    ['price', 0.1],
    ['price', 'ten'],
    ['size', 'Medium'],
    ['size', 'constructor'],
  ])('the world and the schema both refuse %s = %j', (name, value) => {
    const sample = createWorld().create(Sample, good);
    const refusal = refusalOf(() => (sample[name] = value));
    expect(refusal.kind).toBe('type');
    expect(refusal.message).toContain(`Sample.${name} must be`);
    expect(sampleSchema.safeParse({ ...good, [name]: value }).success).toBe(false);
  });

  test('what the schema accepts can be created', () => {
    expect(createWorld().create(Sample, sampleSchema.parse(good)).price.toString()).toBe('0.10');
  });

  test('a missing or unknown value is refused by name', () => {
    const world = createWorld();
    expect(refusalOf(() => world.create(Sample, { ...good, day: undefined })).message).toMatch(
      /^Sample\.day is missing/,
    );
    expect(refusalOf(() => world.create(Sample, { ...good, colour: 1 })).message).toContain(
      '"colour"',
    );
  });
});

describe('attribute kinds', async () => {
  const { createWorld, restoreWorld, Thing, Serial, Special } = await build(`
    class Thing {
      const Integer LIMIT = 3;
      const Integer TWICE = LIMIT * 2;
      count = 2; ratio = 1.5f; ready = true; opened = "2030-01-02";
      Integer next = count + TWICE;
      lazy nickname; lazy Integer score; lazy Boolean done; lazy Date due; lazy Decimal owed;
      Decimal fee = 0.10;
      defaulted colour = "red";
      immutable origin = "here";
      lazy immutable Integer pin;
      internal Integer secret = 7;
      String[] tags;
      Integer[] primes = { 2, 3 };
      String note = null;
      Integer doubled = { count * 2 }
      List<String> shouts = { tags.map((tag) => tag.toUpperCase()) }
      String band = { if (count > LIMIT) return 'high'; return 'low'; }
      guessed = { [count, secret] }
      void hide(Integer value) { secret = value; }
    }
    class Serial { autounique number; unique code; }
    class Special { isA Serial; }`);
  const make = (values) => createWorld().create(Thing, values);

  test('an initial value gives the type, and may use earlier members', () => {
    const thing = make({ count: 10 });
    expect([thing.ratio, thing.ready, thing.next, thing.note]).toEqual([1.5, true, 16, null]);
    expect(refusalOf(() => (thing.count = 0.5)).kind).toBe('type');
    expect(refusalOf(() => (thing.opened = 'soon')).kind).toBe('type');
  });

  test('lazy starts at null, 0 or false', () => {
    const { nickname, score, done, due, owed } = make();
    expect([nickname, score, done, due, `${owed}`]).toEqual([null, 0, false, null, '0']);
  });

  test('a Decimal literal never passes through a number', () => {
    expect(`${make().fee.plus('0.20')}`).toBe('0.30');
  });

  test('const is static', () => {
    expect([Thing.LIMIT, Thing.TWICE]).toEqual([3, 6]);
  });

  test('defaulted can be reset', () => {
    const thing = make({ colour: 'blue' });
    expect(thing.getDefaultColour()).toBe('red');
    thing.resetColour();
    expect(thing.colour).toBe('red');
  });

  test('immutable is given once, at creation', () => {
    const thing = make({ origin: 'there' });
    expect(refusalOf(() => (thing.origin = 'x')).kind).toBe('immutable');
    expect(thing.origin).toBe('there');
  });

  test('lazy immutable is set once, even to its zero, and undo and snapshots know', () => {
    const thing = make();
    thing.pin = 0;
    expect(refusalOf(() => (thing.pin = 1)).kind).toBe('immutable');
    const [restored] = restoreWorld(copyOf(thing.$world)).all(Thing);
    expect(refusalOf(() => (restored.pin = 1)).kind).toBe('immutable');
    thing.$world.undo();
    thing.pin = 5;
    expect(thing.pin).toBe(5);
  });

  test('only the model writes what is internal', () => {
    const thing = make();
    expect(refusalOf(() => (thing.secret = 1)).kind).toBe('editable');
    thing.hide(9);
    expect(thing.guessed).toEqual([2, 9]);
  });

  test('a list changes only through the entity', () => {
    const given = ['a'];
    const thing = make({ tags: given });
    given.push('smuggled');
    expect(() => thing.tags.push('smuggled')).toThrow(TypeError);
    expect([
      thing.addTag('b'),
      thing.addTag('a'),
      thing.removeTag('a'),
      thing.removeTag('z'),
    ]).toEqual([true, true, true, false]);
    expect(thing.shouts).toEqual(['B', 'A']);
    expect(refusalOf(() => thing.addPrime('five')).kind).toBe('type');
    expect(thing.primes).toEqual([2, 3]);
  });

  test('a derived value follows what it reads, and cannot be set', () => {
    const thing = make();
    expect([thing.doubled, thing.band]).toEqual([4, 'low']);
    thing.count = 4;
    expect([thing.doubled, thing.band]).toEqual([8, 'high']);
    expect(refusalOf(() => (thing.doubled = 1)).kind).toBe('immutable');
  });

  test('autounique counts from 1 in each world, and a refused creation uses no number', () => {
    const world = createWorld();
    world.create(Serial, { code: 'a' });
    refusalOf(() => world.create(Serial, { code: 'a' }));
    expect(world.create(Special, { code: 'b' }).number).toBe(2);
    expect(restoreWorld(copyOf(world)).create(Serial, { code: 'c' }).number).toBe(3);
    expect(createWorld().create(Serial, { code: 'a' }).number).toBe(1);
    expect(refusalOf(() => (world.all(Serial)[0].number = 9)).kind).toBe('immutable');
  });

  test('a unique value has one holder, in subclasses too, until that is deleted', () => {
    const world = createWorld();
    const [a, b] = [world.create(Serial, { code: 'a' }), world.create(Special, { code: 'b' })];
    expect(refusalOf(() => (b.code = 'a')).message).toBe('Serial#1 already has code "a"');
    expect(world.transact(() => ([a.code, b.code] = [b.code, a.code])).ok).toBe(true);
    expect(Serial.getWithCode('a', world)).toBe(b);
    b.delete();
    expect(Serial.getWithCode('a', world)).toBeNull();
    world.undo();
    expect(Serial.getWithCode('a', world)).toBe(b);
    expect(() => Serial.getWithCode('a')).toThrow('needs to know its world');
  });
});

test('a creation that throws does not keep its unique value', async () => {
  const { createWorld, Seat } = await build(`
    class Seat { unique label; Integer row; after constructor { if (row < 0) throw new RangeError('row'); } }`);
  const world = createWorld();
  expect(() => world.create(Seat, { label: 'A', row: -1 })).toThrow(RangeError);
  expect(world.create(Seat, { label: 'A', row: 1 }).$id).toBe(1);
});

test('enums may be declared in a class, and their values named bare', async () => {
  const { createWorld, Car, Wine, CarColor, WineColor } = await build(`
    class Car { enum Color { Blue, Grey; } Color color = Grey; Boolean isBlue = { color == Color.Blue } }
    class Wine { enum Color { Red, White } Color color = Color.White; }`);
  const world = createWorld();
  expect([world.create(Car).color, world.create(Wine).color]).toEqual([
    CarColor.Grey,
    WineColor.White,
  ]);
  expect(world.create(Car, { color: 'Blue' }).isBlue).toBe(true);
  expect(refusalOf(() => world.create(Wine, { color: 'Blue' })).kind).toBe('type');
});

test('an attribute whose type is a class is a one-way link', async () => {
  const { createWorld, restoreWorld, Trip, Place } = await build(`
    class Place { name; }
    class Trip { Place from; lazy Place to; Place[] stops; Place base = $world.create(Place, { name: 'base' }); }`);
  const world = createWorld();
  const [home, away] = ['home', 'away'].map((name) => world.create(Place, { name }));
  const trip = world.create(Trip, { from: home, to: away, stops: [away] });
  expect(restoreWorld(copyOf(world)).all(Trip)[0].base.name).toBe('base');
  away.delete();
  expect([trip.to, trip.stops]).toEqual([null, []]);
  expect(refusalOf(() => home.delete()).kind).toBe('multiplicity');
});

describe('editable', async () => {
  const { createWorld, Order, Line, Archive } = await build(`
    class Order {
      note editable [status == Draft else "A sent order's note is fixed"] = "";
      Integer total editable [false] = 0;
      0..1 -- * Line lines editable [status == Draft];
      status { Draft { send / { total = lines.length; } -> Sent; } Sent { annotate / { note = 'late'; }; } }
    }
    class Line {}
    class Archive { Boolean locked = false; text = ""; editable [!locked else "Locked"]; }`);

  test('holds outside code to its condition, but not the model', () => {
    const order = createWorld().create(Order, { total: 5 });
    order.note = 'rush';
    expect(refusalOf(() => (order.total = 1)).kind).toBe('editable');
    order.send();
    expect(refusalOf(() => (order.note = 'x'))).toMatchObject({
      message: "A sent order's note is fixed",
      line: 3,
    });
    order.annotate();
    expect([order.note, order.total]).toEqual(['late', 0]);
  });

  test('on an end cannot be got round from the other side', () => {
    const world = createWorld();
    const [order, other] = [world.create(Order), world.create(Order)];
    const line = world.create(Line, { order });
    order.send();
    const changes = [
      () => order.removeLine(line),
      () => (order.lines = []),
      () => (line.order = null),
      () => other.addLine(line),
      () => world.create(Line, { order }),
      () => line.delete(),
    ];
    expect(changes.map((change) => refusalOf(change).kind)).toEqual(changes.map(() => 'editable'));
  });

  test('on a class covers every member, and deletion', () => {
    const archive = createWorld().create(Archive);
    archive.locked = true;
    expect(refusalOf(() => (archive.text = 'x')).message).toBe('Locked');
    expect(refusalOf(() => archive.delete()).message).toBe('Locked');
  });
});

test('an initial value that needs a missing partner gives that as the reason', async () => {
  const { createWorld, Line } = await build(`
    class Order { 1 -- * Line; } class Line { Integer number = order.lines.length; }`);
  expect(refusalOf(() => createWorld().create(Line)).message).toBe('Line#1 must have an order');
});
