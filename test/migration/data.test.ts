import { LossError, SnapshotError } from 'ruleloom/runtime';
import { describe, expect } from 'vitest';
import { edits, errorOf, stored } from './edits.js';

const edit = edits();
const ids = (entities) => entities.map(({ $id }) => $id);
const legacy = ({ model: { name, classes }, ...rest }) => ({ ...rest, model: { name, classes } });

describe('nothing is lost when', () => {
  edit(
    'members are new, and take their initial values',
    'class Shop { name; 1 -- * Till tills; } class Till {}',
    `class Shop { name; Integer size = name.length + extra; Integer extra = 2; lazy motto; String[] tags;
       1 -- * Till tills; Safe safe = $world.create(Safe); }
     class Till { autounique number; Integer share = shop.size * number; } class Safe {}`,
    ({ make, keep, after }) => {
      const shop = make('Shop', { name: 'Ace' });
      for (let count = 0; count < 2; count++) make('Till', { shop });
      const { world, now } = keep();
      expect(now(shop)).toMatchObject({ size: 5, motto: null, tags: [], safe: { $id: 4 } });
      world.create(after.Till, { shop: now(shop) });
      expect(now(shop).tills.map(({ share }) => share)).toEqual([5, 10, 15]);
      world.undo();
      expect(world.canUndo).toBe(false);
    },
  );

  edit(
    'types widen, or narrow to what the values already are',
    `enum Hue { Red } class Wide { Integer a = 1; Double b = 0.1; Integer c = 3; d = "x"; lazy e; Hue f = Red;
       Decimal g = "2.50"; String[] h; lazy i; Double j = 4.0; k = "007"; }`,
    `enum Hue { Red } class Wide { Double a; Decimal b; String c; String[] d; String[] e; String f;
       Double g; String h; i = "new"; Integer j; Object k; }`,
    ({ make, keep }) => {
      make('Wide', { h: ['only'] });
      expect(keep().world.snapshot().entities[0].values).toEqual({
        ...{ a: 1, b: '0.1', c: '3', d: ['x'], e: [], f: 'Red' },
        ...{ g: 2.5, h: 'only', i: 'new', j: 4, k: '007' },
      });
    },
  );

  edit(
    'members move along the hierarchy, with their counters and seals',
    'class Top { down; } class Low { isA Top; autounique up; lazy immutable tag; lazy later; }',
    'class Top { autounique up; lazy immutable tag; lazy immutable later; } class Low { isA Top; down; }',
    ({ make, keep, after }) => {
      const low = make('Low', { down: 'd', tag: 't', later: 'l' });
      make('Low', { down: 'gone' }).delete();
      const { world, now } = keep();
      expect(now(low)).toMatchObject({ down: 'd', up: 1 });
      expect(world.create(after.Top).up).toBe(3);
      for (const name of ['tag', 'later']) expect(() => (now(low)[name] = '')).toThrow('changed');
    },
  );

  edit(
    'what is gone held nothing',
    'class Bare { lazy a; String[] b; * -> * Unused others; } class Unused {}',
    'class Bare {}',
    ({ make, keep }) => {
      make('Bare');
      expect(keep().all('Bare')).toHaveLength(1);
    },
  );

  edit(
    'associations gain or lose a direction, a role or room',
    `class Hub { 0..1 -> * Rim a; 0..1 bHub -- * Rim b; 0..1 cHub -- 0..1 Rim c; } class Rim {}`,
    `class Hub { 0..1 aHub -- * Rim a; 0..1 -> * Rim b; * cHubs -- * Rim c; } class Rim {}`,
    ({ make, keep, old }) => {
      const [x, y] = [make('Rim'), make('Rim')];
      const hub = make('Hub', { a: [y, x], b: [y, x], c: x });
      for (const snapshot of [stored(old), legacy(stored(old))]) {
        const { now } = keep(snapshot);
        const { a, b, c } = now(hub);
        expect([a, b, c, [now(y).aHub], now(x).cHubs].map(ids)).toEqual([
          [2, 1],
          [2, 1],
          [1],
          [3],
          [3],
        ]);
      }
    },
  );

  edit(
    'two one-way ends become one association, or an end is sorted',
    'class Pupil { Integer age; * -> 0..1 Form form; } class Form { 0..1 -> * Pupil pupils; }',
    'class Pupil { Integer age; } class Form { 0..1 form -- * Pupil pupils sorted { age }; }',
    ({ make, keep }) => {
      const form = make('Form', { pupils: [make('Pupil', { age: 9 })] });
      make('Pupil', { age: 7, form });
      expect(
        keep()
          .now(form)
          .pupils.map(({ age }) => age),
      ).toEqual([7, 9]);
    },
  );

  edit(
    '`was` renames classes, attributes, ends and enum values',
    `enum Kind { Verse, Prose } trait Named { label; }
     class Tome { isA Named; autounique n; Kind[] kinds; * tomes -- 0..1 Rack rack; mood { Calm {} Cross {} } }
     class Rack {}`,
    `enum Kind { Poetry was Verse, Prose } trait Named { title was label; }
     class Volume was Tome { isA Named; autounique number was n; Kind[] genres was kinds;
       * volumes was tomes -- 0..1 Rack shelf was rack; temper was mood { Calm {} Angry was Cross {} } }
     class Rack {}`,
    ({ make, keep, old, after }) => {
      make('Tome', { label: 'gone' }).delete();
      const snapshotOfNone = stored(old);
      const values = { label: 'Odes', kinds: ['Prose', 'Verse'], mood: 'Cross' };
      make('Tome', { ...values, rack: make('Rack') });
      expect(keep().world.snapshot().entities[1]).toEqual({
        id: 3,
        class: 'Volume',
        values: {
          title: 'Odes',
          number: 2,
          genres: ['Prose', 'Poetry'],
          shelf: 2,
          temper: 'Angry',
        },
      });
      expect(keep(snapshotOfNone).world.create(after.Volume, { title: '' }).number).toBe(2);
    },
  );
});

edit(
  'entities that were brought up to date by hand open under their old shape',
  'class Hand { left; }',
  'class Hand { right; }',
  ({ make, keep, old }) => {
    const hand = make('Hand', { left: 'x' });
    const snapshot = stored(old);
    snapshot.entities[0].values = { right: 'x' };
    expect(keep(snapshot).now(hand).right).toBe('x');
  },
);

describe('a loss is told when', () => {
  edit(
    'a class is gone or abstract',
    'class Item { 0..1 -- * Film films; } class Film {} class Disc { isA Item; } class Idea {}',
    'class Item {} class Idea { abstract; }',
    ({ make, open }) => {
      make('Disc', { films: [make('Film'), make('Film')] });
      make('Idea');
      const { told, all, losses } = open();
      expect(told).toEqual([
        'class: 2 objects such as Film#1 cannot be kept: the class Film is gone.',
        'class: Disc#3 can be kept only as an Item: the class Disc is gone.',
        'class: Idea#4 cannot be kept: the class Idea is abstract (model).',
      ]);
      expect([ids(all('Item')), losses[0].ids, losses[0].source]).toEqual([[3], [1, 2], null]);
    },
  );

  edit(
    'a member is gone, or of another kind',
    'class Slim { Integer a = 1; Integer b = 1; * -> 0..1 Slim c; }',
    'class Slim { * -> 0..1 Slim b; }',
    ({ make, open, old, after }) => {
      const slim = make('Slim');
      slim.c = slim;
      const { told, now } = open();
      expect(told).toEqual([
        'member: The a of Slim#1 cannot be kept: Slim.a is gone.',
        'member: The b of Slim#1 cannot be kept: Slim.b is another kind of member now (model).',
        'member: The c of Slim#1 cannot be kept: Slim.c is gone.',
      ]);
      expect(now(slim).b).toBe(null);
      const error = errorOf(() => after.restoreWorld(stored(old)));
      expect(error).toBeInstanceOf(SnapshotError);
      expect(error.message).toMatch(
        /^The snapshot cannot be restored:\n- The a .*\n- The b .*\n- The c/,
      );
    },
  );

  edit(
    'a value no longer fits',
    'enum Size { S, M } class Fit { Double a = 1.5; Size b = M; Size[] c; d = "007"; }',
    'enum Size { S } class Fit { Integer a = 7; Size b; Size[] c; Integer d; }',
    ({ make, open }) => {
      const fit = make('Fit', { c: ['M', 'S'] });
      const { told, now } = open();
      expect(now(fit)).toMatchObject({ a: 7, b: 'S', c: ['S'], d: 0 });
      expect(told).toHaveLength(4);
      expect(told[0]).toBe(
        'value: The a of Fit#1 cannot be kept: it must be a whole number, not 1.5 (model).',
      );
    },
  );

  edit(
    'a required attribute has no default, or one that fails',
    'class Needy {}',
    'class Needy { a; Decimal b; Date c; Time d; Character e; Boolean f; unique g; Integer h = a[3]!.length; }',
    ({ make, open }) => {
      make('Needy');
      make('Needy');
      const { told, world } = open();
      expect(world.snapshot().entities[1].values).toEqual({
        ...{ a: '', b: '0', c: '1970-01-01', d: '00:00:00' },
        ...{ e: ' ', f: false, g: '2', h: 0 },
      });
      expect(told).toHaveLength(8);
      expect(told[0]).toBe(
        'required: The a of 2 objects such as Needy#1 is required and has no default, so only "" can stand in (model).',
      );
      expect(told[7]).toMatch(/^required: The h .* its initial value fails: Cannot read/);
    },
  );

  edit(
    'links are over a lowered bound, or lead to the wrong class',
    'class Team { 1 -- * Mate mates; * -> * Mate fans; } class Mate {} class Star { isA Mate; }',
    'class Team { 1 -- 0..2 Mate mates; * -> * Star fans; } class Mate {} class Star { isA Mate; }',
    ({ make, open }) => {
      const team = make('Team');
      team.fans = ['Mate', 'Star', 'Mate'].map((name) => make(name, { team }));
      const { told, now } = open();
      expect([ids(now(team).mates), ids(now(team).fans)]).toEqual([[2, 3], [3]]);
      expect(told).toEqual([
        'link: A link in the fans of Team#1 cannot be kept: it must lead to a Star (model).',
        'link: A link in the mates of Team#1 cannot be kept: there may be at most 2 (model).',
        'object: Mate#4 cannot be kept: Mate#4 breaks the rule at model: Mate#4 must have a team.',
      ]);
    },
  );

  edit(
    'an object breaks an invariant, and takes with it only what cannot exist alone',
    'class Box { Integer n; 1 -- * Lid lids; 0..1 <@>- * Toy toys; } class Lid {} class Toy {}',
    `class Box { Integer n; 1 -- * Lid lids; 0..1 <@>- * Toy toys; [n > 0 else "It is empty"]
       before delete { return false; } } class Lid {} class Toy {}`,
    ({ make, open }) => {
      for (const n of [0, 1]) make('Lid', { box: make('Box', { n, toys: [make('Toy')] }) });
      const { told, world } = open();
      expect(world.snapshot().entities.map(({ id }) => id)).toEqual([1, 4, 5, 6]);
      expect(told[0]).toBe(
        'object: Box#2 cannot be kept: Box#2 breaks the rule at model: It is empty.',
      );
    },
  );

  edit(
    'objects clash, and the oldest stay',
    `class Code { text; } class Sole {} class Twin { name; * -- * Bag bags; } class Bag {} class Seat {}`,
    `class Code { unique text; } class Sole { singleton; } class Twin { name; key { name } * -- * Bag bags; }
     class Bag {} class Seat { [$world.all(Seat).length <= 2] }`,
    ({ make, open }) => {
      for (const text of 'abab') make('Code', { text });
      for (const name of ['Sole', 'Sole', 'Seat', 'Seat', 'Seat', 'Seat']) make(name);
      const bag = make('Bag', { twins: [...'xyx'].map((name) => make('Twin', { name })) });
      const { all, now, told } = open();
      expect(['Code', 'Sole', 'Seat', 'Twin'].map((name) => ids(all(name)))).toEqual([
        [1, 2],
        [5],
        [7, 8],
        [11, 12, 13],
      ]);
      expect(ids(now(bag).twins)).toEqual([11, 12]);
      expect(told).toHaveLength(4);
    },
  );

  edit(
    'a rule throws',
    'class Word { text; }',
    'class Word { text; [text[0]!.length > 0] }',
    ({ make, open }) => {
      for (const text of ['', 'a']) make('Word', { text });
      const { all, told } = open();
      expect(ids(all('Word'))).toEqual([2]);
      expect(told).toEqual([expect.stringContaining('Word#1 at model cannot be judged')]);
    },
  );

  edit(
    'each of 2,000 objects holds up the next, in one sentence',
    'class Bead { 0..1 next -- 0..1 Bead previous; Boolean isFirst = false; }',
    'class Bead { 0..1 next -- 0..1 Bead previous; Boolean isFirst = false; [isFirst || previous] }',
    ({ make, open, old }) => {
      old.transact(() => {
        let previous = null;
        for (let count = 0; count < 2000; count++) previous = make('Bead', { previous });
      });
      const { all, told } = open();
      expect(all('Bead')).toEqual([]);
      expect(told).toEqual([
        expect.stringMatching(/^object: 2,000 objects such as Bead#1 .* at model/),
      ]);
    },
  );
});

edit(
  'damage is an error under a changed model too, whoever listens for losses',
  'class Sound { Integer n = 0; 1 -- * Part parts; sm { A { go -> B; } B {} } } class Part {}',
  'class Sound { Integer n = 0; 0..1 -- * Part parts; sm { A { go -> B; } B {} } lazy extra; } class Part {}',
  ({ make, old, after }) => {
    make('Part', { sound: make('Sound') });
    const damages = [
      [(sound) => (sound.values.n = 'x'), 'the n of Sound#1 does not fit its stored type, Integer'],
      [(sound) => delete sound.values.n, 'the n of Sound#1 is missing'],
      [(sound) => (sound.values.odd = 1), 'Sound#1 has "odd"'],
      [(sound) => (sound.values.sm = 'C'), 'the sm of Sound#1 does not fit'],
      [(sound) => (sound.values.parts = [2, 9]), 'the parts of Sound#1 does not fit'],
      [(sound) => (sound.values.parts = []), 'does not lead back'],
      [(sound) => (sound.class = 'Odd'), 'entity 1 is of the class "Odd"'],
      [(sound) => (sound.id = 2), 'two entities with the id 2'],
      [(_, { entities }) => (entities[1].values.sound = null), 'the sound of Part#2 does not fit'],
      [(_, { model }) => (model.classes.Sound.parent = 'Sound'), 'in the line of Sound'],
      [(_, { model }) => (model.classes.Sound.members.n = 7), 'model.classes.Sound is not'],
    ];
    for (const [spoil, problem] of damages) {
      const snapshot = stored(old);
      spoil(snapshot.entities[0], snapshot);
      const error = errorOf(() => after.restoreWorld(snapshot, { onLoss() {} }));
      expect(error).toBeInstanceOf(SnapshotError);
      expect(error).not.toBeInstanceOf(LossError);
      expect(error.message).toContain(problem);
    }
  },
);
