import { describe, expect, test, vi } from 'vitest';
import { deskOf } from '../../runtime/desk/local.js';
import { watchTransitions } from '../../runtime/desk/machines.js';
import { entityNamed, labelOf } from '../../runtime/desk/names.js';
import { build } from '../support/models.js';

const { createWorld, Member, Book, Person, Team, Match, Gate } = await build(
  `
  enum Speed { Slow, Fast }
  class Member {
    name;
    Integer age = 20;
    Integer limit = 2;
    Integer spare = { limit - books.length }
    Integer broken = { books[9]!.title.length }
    [age >= 0 else "Nobody is that young"]
    [spare >= 0 else "\${name} has too many books"]
  }
  class Book {
    unique title;
    Decimal price editable [status == OnShelf else "It is out"] = "1.50";
    immutable Instant added = 0;
    * -- 0..1 Member borrower;
    status {
      OnShelf {
        lend(Member to in $world.all(Member).filter((one) => one.age > 9), Integer days)
          [days <= 30 else "That is too long"] / { borrower = to; } -> OnLoan;
        give(Member to) / { borrower = to; };
        post(Speed speed, Member to in (speed == Fast ? [] : $world.all(Member)));
      }
      OnLoan {
        give(Member to) refuse "\${title} is out, so \${to.name} must wait";
        giveBack by borrower else "It is not yours" / { borrower = null; } -> OnShelf;
        after(60) -> Late;
      }
      Late {}
    }
  }
  class Person { 1 -- 1 Passport; * -> 1 Person mentor; }
  class Passport { code; }
  class Team { title; 1 -- 2..* Player; }
  class Player { String shirt = team.title; }
  class Match { * -- 1 Team team; Integer size = team.players.length; }
  class Gate { paint = "red"; queued sm { Shut { open -> Open; } Open {} } }
`,
);

function library() {
  const world = createWorld();
  const [ann, bob] = [
    ['Ann', 30],
    ['Bob', 5],
  ].map(([name, age]) => world.create(Member, { name, age }));
  const [emma, elan] = ['Emma', 'Élan of Emma'].map((title) => world.create(Book, { title }));
  return { world, desk: deskOf(world), ann, bob, emma, elan };
}

const labels = ({ items }) => items.map(({ label }) => label);

describe('finding', () => {
  test('by class, by owner, and by words in any case or accent', async () => {
    const { desk, ann, elan } = library();
    elan.borrower = ann;
    expect(labels(await desk.search({}))).toEqual(['Ann', 'Bob', 'Emma', 'Élan of Emma']);
    expect(await desk.search({ class: 'Book', offset: 1, limit: 5 })).toEqual({
      total: 2,
      items: [{ id: elan.$id, class: 'Book', label: 'Élan of Emma' }],
    });
    expect(labels(await desk.search({ text: 'onshelf ELAN' }))).toEqual(['Élan of Emma']);
    expect(labels(await desk.search({ text: 'member#2' }))).toEqual(['Bob']);
    expect(labels(await desk.search({ within: { id: ann.$id, member: 'books' } }))).toEqual([
      elan.title,
    ]);
    await expect(desk.search({ class: 'Boko' })).rejects.toThrow(
      'has no class "Boko". It has Member, Book',
    );
  });

  test('an exact name comes first, and a step changes the answer', async () => {
    const { desk, emma, elan } = library();
    [emma.title, elan.title] = ['Emma II', 'Emma'];
    expect(labels(await desk.search({ text: 'emma' }))).toEqual(['Emma', 'Emma II']);
    elan.delete();
    expect(labels(await desk.search({ text: 'emma' }))).toEqual(['Emma II']);
  });

  test('signs are no patterns, and figures are found', async () => {
    const { desk, emma } = library();
    emma.title = 'C++ (2nd) [a\\b] 😀';
    const found = async (text) => labels(await desk.search({ class: 'Book', text }));
    expect(await found('c++ (2 [a\\b 😀')).toEqual([emma.title]);
    expect([await found('.*'), await found('1.50 1970-01 #4')]).toEqual([[], ['Élan of Emma']]);
  });

  test('a long search lets other work run, and lists nothing that was deleted meanwhile', async () => {
    const { world, desk, ann } = library();
    world.transact(() => {
      for (let n = 0; n < 1100; n++) world.create(Member, { name: `Anna ${n}` });
    });
    let time = 0;
    const now = vi.spyOn(performance, 'now').mockImplementation(() => (time += 100));
    const searching = desk.search({ class: 'Member', text: 'ann', limit: 1 });
    now.mockRestore();
    const last = world.all(Member).at(-1);
    last.name = 'Ann';
    ann.delete();
    expect(await searching).toMatchObject({ total: 1100, items: [{ id: last.$id }] });
  });

  test('by a name in markup', () => {
    const { world, ann, elan } = library();
    const found = ['Member', `Book#${elan.$id}`, `Book#${ann.$id}`, 'Gate'].map((name) =>
      entityNamed(world, name),
    );
    expect(found).toEqual([ann, elan, null, null]);
    expect(labelOf(world.create(Gate))).toBe('Gate#5');
  });
});

describe('reading', () => {
  test('gives values, links, locks, states and timers', async () => {
    const { desk, ann, emma } = library();
    emma.lend(ann, 7);
    const { members, machines } = await desk.read(emma.$id);
    expect(members).toMatchObject([
      { name: 'title', value: 'Emma', lock: null },
      { name: 'price', value: '1.50', lock: 'It is out' },
      {
        name: 'added',
        value: 0,
        text: '1970-01-01T00:00:00.000Z',
        lock: 'The added of Book#3 cannot be changed',
      },
      { name: 'borrower', value: ann.$id, text: 'Ann', links: { total: 1 } },
    ]);
    expect(machines).toMatchObject([
      { active: ['OnLoan'], timers: [{ state: 'OnLoan', deadline: emma.$timers[0].deadline }] },
    ]);
    emma.$world.dispose();
  });

  test('a derived value that throws spoils nothing else', async () => {
    const { desk, ann } = library();
    const { members } = await desk.read(ann.$id);
    expect(members.find(({ name }) => name === 'spare').value).toBe(2);
    expect(members.find(({ name }) => name === 'broken').text).toMatch(/^Error: /);
    expect(await desk.read(99)).toBeNull();
  });

  test('the transitions just taken are told, and none after an undo', () => {
    const { world, ann, emma, elan } = library();
    const told = [];
    const stop = watchTransitions(emma, (machine, ids) => told.push([machine, ...ids]));
    elan.give(ann);
    emma.give(ann);
    world.undo();
    stop();
    world.redo();
    expect(told).toEqual([['status', 'OnShelf/give/0'], ['status']]);
  });
});

describe('commands', () => {
  test('an attempt keeps nothing, and says what performing then does', async () => {
    const { world, desk, ann, emma } = library();
    const command = { kind: 'edit', id: ann.$id, values: { age: 31 }, add: { books: [emma.$id] } };
    const before = world.snapshot();
    expect(await desk.attempt(command)).toEqual({ ok: true, created: [] });
    expect(world.snapshot()).toEqual(before);
    await desk.perform(command);
    expect([ann.age, ann.books]).toEqual([31, [emma]]);
    world.undo();
    expect(world.snapshot()).toEqual(before);
  });

  test.each([
    ['a type', { age: 1.5 }, 'type', ['age']],
    ['an invariant', { age: -1 }, 'invariant', ['age']],
    ['an invariant, by way of a derived value', { limit: -1 }, 'invariant', ['limit', 'books']],
  ])('a problem with %s names its fields', async (_name, values, kind, about) => {
    const { desk, ann } = library();
    const edited = await desk.perform({ kind: 'edit', id: ann.$id, values });
    expect(edited.problem).toMatchObject({ kind, about, draft: null, entity: { id: ann.$id } });
    const drafts = [
      { class: 'Gate', values: {} },
      { class: 'Member', values: { name: 'Cy', ...values } },
    ];
    expect((await desk.attempt({ kind: 'create', drafts })).problem).toMatchObject({
      kind,
      about,
      draft: 1,
    });
  });

  test('so do uniqueness, `editable`, domains and guards', async () => {
    const { world, desk, ann, bob, emma, elan } = library();
    const about = async (command) =>
      (await desk.attempt({ id: emma.$id, ...command })).problem.about;
    const lend = (to, days) => ({ kind: 'send', event: 'lend', args: { to: to.$id, days } });
    expect(await about({ kind: 'edit', values: { title: elan.title } })).toEqual(['title']);
    expect(await about(lend(bob, 1))).toEqual(['to']);
    expect(await about(lend(ann, 31))).toEqual(['days']);
    expect(await about(lend(ann, 'many'))).toEqual(['days']);
    emma.lend(ann, 1);
    expect(await about({ kind: 'edit', values: { price: '2' } })).toEqual(['price']);
    world.dispose();
  });

  test('drafts that need one another are made in one step, in circles too', async () => {
    const { world, desk } = library();
    const person = (passport, mentor) => ({
      class: 'Person',
      values: { passport: { draft: passport }, mentor: { draft: mentor } },
    });
    const passport = (code) => ({ class: 'Passport', values: { code } });
    const drafts = [
      person(2, 1),
      person(3, 0),
      passport('A'),
      passport('B'),
      person(5, 4),
      passport('C'),
    ];
    const { created } = await desk.perform({ kind: 'create', drafts });
    const [first, second, , , loner] = created.map((id) => world.get(id));
    expect([first.passport.code, first.mentor, second.mentor, loner.mentor]).toEqual([
      'A',
      second,
      first,
      loner,
    ]);
    world.undo();
    expect(world.all(Person)).toEqual([]);
  });

  test('an owner is made before the parts whose initial values read it', async () => {
    const { world, desk } = library();
    const player = { class: 'Player', values: {} };
    const team = (...players) => ({
      class: 'Team',
      values: { title: 'Reds', players: players.map((draft) => ({ draft })) },
    });
    const short = await desk.perform({ kind: 'create', drafts: [player, team(0)] });
    expect(short.problem).toMatchObject({ kind: 'multiplicity', draft: 1, about: ['players'] });
    await desk.perform({ kind: 'create', drafts: [player, player, team(0, 1)] });
    expect(world.all(Team)[0].players.map(({ shirt }) => shirt)).toEqual(['Reds', 'Reds']);
  });

  test("a draft is made after its partner's parts, wherever it is listed", async () => {
    const { world, desk } = library();
    const player = (shirt) => ({ class: 'Player', values: { shirt } });
    const drafts = [
      { class: 'Match', values: { team: { draft: 1 } } },
      { class: 'Team', values: { title: 'Reds', players: [{ draft: 2 }, { draft: 3 }] } },
      player('1'),
      player('2'),
    ];
    await desk.perform({ kind: 'create', drafts });
    const [{ size, team }] = world.all(Match);
    expect([size, ...team.players.map(({ shirt }) => shirt)]).toEqual([2, '1', '2']);
  });

  test.each([
    [{ kind: 'delete', id: 99 }, 'There is no entity with the id 99'],
    [{ kind: 'edit', id: 1, values: { nmae: 'x' } }, 'Member has no member "nmae"'],
    [{ kind: 'edit', id: 1, add: { age: [1] } }, 'Only a list of entities'],
    [{ kind: 'send', id: 3, event: 'burn' }, 'Book has no event "burn"'],
    [{ kind: 'send', id: 3, event: 'giveBack', by: 99 }, 'There is no entity with the id 99'],
    [{ kind: 'create', drafts: [{ class: 'Boko', values: {} }] }, 'has no class "Boko"'],
    [
      { kind: 'create', drafts: [{ class: 'Book', values: { borrower: { draft: 4 } } }] },
      'There is no draft 4',
    ],
  ])('%j is an error that changes nothing', async (command, message) => {
    const { world, desk } = library();
    const before = world.snapshot();
    const { problem } = await desk.perform(command);
    expect([problem.kind, problem.message]).toEqual(['error', expect.stringContaining(message)]);
    expect(world.snapshot()).toEqual(before);
  });

  test('a queued machine says why it let an event go by', async () => {
    const { world, desk } = library();
    const open = { kind: 'send', id: world.create(Gate).$id, event: 'open' };
    expect((await desk.perform(open)).ok).toBe(true);
    expect((await desk.perform(open)).problem.message).toBe('Gate#5 cannot open while it is Open');
  });
});

describe('events', () => {
  const reasons = async (desk, entity, by) =>
    Object.fromEntries(
      (await desk.events(entity.$id, by?.$id)).map(({ name, problem }) => [
        name,
        problem?.message ?? null,
      ]),
    );

  test('each says why it would be refused whatever its arguments, and for whom', async () => {
    const { world, desk, ann, bob, emma } = library();
    expect(await reasons(desk, emma)).toEqual({
      lend: null,
      give: null,
      post: null,
      giveBack: 'Book#3 cannot giveBack while it is OnShelf',
    });
    emma.lend(ann, 1);
    expect(await reasons(desk, emma, bob)).toMatchObject({
      give: 'Book#3 cannot give while it is OnLoan',
      giveBack: 'It is not yours',
    });
    expect((await reasons(desk, emma, ann)).giveBack).toBeNull();
    world.dispose();
  });

  test('an event is not offered if every argument fails, or there is none to choose', async () => {
    const { desk, ann, bob, emma } = library();
    ann.limit = bob.limit = 0;
    expect((await reasons(desk, emma)).give).toBe('Ann has too many books');
    for (const member of [ann, bob]) member.delete();
    expect((await reasons(desk, emma)).give).toBe('There is no Member to choose');
  });

  test("an argument's choices follow its domain, the earlier arguments, or its type", async () => {
    const { desk, emma } = library();
    const choices = (event, parameter, more) =>
      desk.choices({ id: emma.$id, event, parameter, ...more });
    expect(await choices('lend', 'to')).toEqual({ total: 1, items: [{ value: 1, label: 'Ann' }] });
    expect(await choices('lend', 'days')).toBeNull();
    expect(labels(await choices('post', 'speed'))).toEqual(['Slow', 'Fast']);
    expect(labels(await choices('post', 'to', { args: { speed: 'Fast' } }))).toEqual([]);
    expect(labels(await choices('post', 'to', { args: { speed: 'Slow' }, text: 'bo' }))).toEqual([
      'Bob',
    ]);
  });
});
