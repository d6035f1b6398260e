import { findLeak, observe } from 'ruleloom/runtime';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deskOf } from '../../runtime/desk/local.js';
import { WorldProbe } from '../../runtime/probe/world-probe.js';
import { foldPatches } from '../../runtime/snapshot/patch-fold.js';
import { Projection } from '../../runtime/view/projection.js';
import { StepRecorder } from '../../runtime/view/recorder.js';
import { Dice } from '../runtime/random/dice.js';
import { build, generateModel } from '../support/models.js';
import { typeErrorsIn } from '../support/types.js';
import { built, follow, source, table } from './table.js';

const { Card, Note, Player, restoreWorld, Table } = built;

function typeErrorsOf(text) {
  const file = join(generateModel(source).folder, '../../program.ts');
  writeFileSync(file, text);
  return typeErrorsIn([file]).map(({ message }) => message);
}

describe('a view', () => {
  test('has a hidden attribute, end or machine as undefined, and an empty one as null', () => {
    const { ann, bob } = table();
    ann.role = 'Spy';
    ann.crush = bob;
    const [asAnn, asBob] = [ann, bob].map((viewer) => follow(viewer).root.players);
    expect([asAnn[0].role, asAnn[0].crush, asAnn[0].mood]).toEqual(['Spy', asAnn[1], 'Calm']);
    expect([asBob[0].role, asBob[0].crush, asBob[0].mood]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect([asBob[1].crush, asBob[1].admirer, asAnn[1].admirer]).toEqual([
      null,
      undefined,
      asAnn[0],
    ]);
    expect(follow(bob).root.cards).toBeUndefined();
    expect(asBob[0].purse.plus(1).toString()).toBe('2.50');
  });

  test('lacks a hidden entity, and does not tell whether an end holds one', () => {
    const { world, root, ann, bob } = table();
    const [asAnn, asBob] = [ann, bob].map(follow);
    expect(asBob.root.latest).toBeUndefined();
    world.as(ann, () => root.jot('Bob bluffs', bob));
    expect([asAnn.root.latest.text, asAnn.root.notes.length]).toEqual(['Bob bluffs', 1]);
    expect([asBob.root.latest, asBob.root.notes, asBob.world.all(Note)]).toEqual([
      undefined,
      [],
      [],
    ]);
    expect(asBob.updates).toEqual([]);
  });

  test('hides a derived value that reads anything hidden, unless it has a visible of its own', () => {
    const { world, root, ann } = table();
    world.as(ann, () => root.draw());
    const seen = follow(ann);
    const [me, bob] = seen.root.players;
    expect([me.isSpy, me.points, bob.isSpy, bob.points]).toEqual([false, 3, undefined, undefined]);
    expect(seen.root).toMatchObject({ seats: 3, deckSize: 2, greeting: 'Hello Ann' });
    expect([seen.root.deckCount, seen.root.spies, seen.root.noteCount]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  test('gains what becomes visible, and loses what stops being so', () => {
    const { world, root, cards, ann, bob, cy } = table();
    const seen = follow(bob);
    let redraws = 0;
    observe(() => redraws++).track(() => seen.root.spies);
    ann.role = 'Spy';
    ann.isOut = cy.isOut = true;
    expect([seen.root.players[0].role, seen.root.spies, redraws]).toEqual(['Spy', 1, 1]);

    world.as(ann, () => root.draw() && root.show(cards[0]));
    const [shown] = seen.world.all(Card);
    expect([shown.rank, shown.holder.name]).toEqual([3, 'Ann']);
    cards[0].isShown = false;
    expect([shown.$deleted, seen.root.players[0].hand]).toEqual([true, []]);
    cards[0].isShown = true;
    expect(seen.world.all(Card)[0].$id).toBeGreaterThan(shown.$id);
  });

  test('has the timers of visible machines only, and runs none', () => {
    const { clock, ann, bob } = table();
    const [asAnn, asBob] = [ann, bob].map(follow);
    ann.fret();
    expect(asAnn.me.$timers).toEqual([{ machine: 'mood', state: 'Tense', deadline: 60_000 }]);
    clock.increment(60_000);
    expect([asAnn.me.mood, asAnn.me.$timers, asBob.updates]).toEqual(['Calm', [], []]);
  });

  test('is plain data from viewFor, which restoreWorld opens for reading', () => {
    const { world, root, ann } = table();
    root.pin = 4711;
    const data = JSON.parse(JSON.stringify(world.viewFor(ann)));
    expect(JSON.stringify(data)).not.toMatch(/4711|seed|Card/);
    const view = restoreWorld(data);
    expect([view.isView, view.sender.name, view.all(Table)[0].nameAt(1)]).toEqual([
      true,
      'Ann',
      'Bob',
    ]);
    expect(view.viewFor(view.sender)).toEqual(data);
    expect(() => restoreWorld({ ...data, viewer: 99 })).toThrow(
      'its viewer, entity 99, is not in it',
    );
  });

  test('cannot be written, tried or saved', () => {
    const { world, root, me } = follow(table().ann);
    for (const change of [
      () => (me.name = 'Eve'),
      () => root.draw(),
      () => me.delete(),
      () => world.create(Table),
      () => world.attempt(() => {}),
    ]) {
      expect(change).toThrow('This world is a view');
    }
    expect(() => world.snapshot()).toThrow('A view is not all of a world');
    expect([world.undo(), me.name]).toEqual([false, 'Ann']);
  });

  test('is typed with undefined wherever something may be hidden', () => {
    const program = `
      import { joinRoom, type JoinedRoom } from 'ruleloom/client';
      import type { Seen, World } from 'ruleloom/runtime';
      import { model, Player } from './generated/model/index.js';
      type Types = NonNullable<(typeof model)['$types']>;
      export function read(root: Types['root'], world: World): unknown[] {
        const [player] = root.players;
        const name: string = player!.name;
        // @ts-expect-error
        const role: string = player!.role;
        // @ts-expect-error
        const points: number = player!.points;
        // @ts-expect-error
        const admirer: object | null = player!.admirer;
        return [name, role, points, admirer, world.send(root, 'accuse', { player: player! }), world.options(root)];
      }
      export const local = (player: Player): Seen<Player> => player;
      export const found = (one: unknown) => one instanceof Player && (one as Seen<Player>).role;
      export async function join(): Promise<unknown[]> {
        const room = await joinRoom(model, { code: '' });
        const { world, root } = room;
        const name: string = world.all(Player)[0]!.name;
        // @ts-expect-error
        const role: string = world.all(Player)[0]!.role;
        const option = world.options(root, { event: 'accuse' })[0]!;
        if (option.event !== 'accuse' || option.open) return [];
        const accused: string = option.args.player.name;
        // @ts-expect-error
        const hidden: string = option.args.player.role;
        const plain: [World, JoinedRoom] = [world, room];
        return [name, role, accused, hidden, plain, world.send(root, 'accuse', option.args)];
      }`;
    expect(typeErrorsOf(program)).toEqual([]);
  });
});

describe('moves', () => {
  const reasonOf = async (sent) => (await sent).refusal?.message;

  test("options are the viewer's, for events with a by and entities that they see", async () => {
    const { ann } = table();
    const { world, root, me } = follow(ann);
    const names = () => world.options(root).map(({ event }) => event);
    expect(names()).toEqual(['draw', 'jot', 'guess']);
    expect(await world.send(root, 'draw')).toEqual({ ok: true, value: true });
    expect(world.options(root, { event: 'show' })).toEqual([
      { event: 'show', args: { card: me.hand[0] } },
    ]);
    expect(world.options(root, { by: root.players[1] })).toEqual([]);
    ann.role = 'Spy';
    expect(names()).toContain('close');
  });

  test('an event without a by cannot be sent, nor one that only such a transition would take', async () => {
    const scene = table();
    const { world, root } = follow(scene.ann);
    expect(await reasonOf(world.send(root, 'reset'))).toBe('Players cannot send reset');
    expect(await reasonOf(world.send(root, 'join', { name: 'Eve' }))).toBe(
      'Players cannot send join',
    );
    expect(await reasonOf(world.send(root, 'close'))).toBe('Players cannot send close');
    expect(scene.root.play).toBe('Open');
  });

  test('a hidden entity is refused exactly like an unknown one', () => {
    const { ann, cards } = table();
    const projection = new Projection(ann.$world, ann);
    const show = (card) =>
      projection.play({ entity: 1, event: 'show', args: { card } }, { keep: true });
    expect(show(cards[0].$id)).toEqual(show(999));
    expect(show(999).refusal.message).toBe('The argument card of show must be a Card');
  });

  test("a reason has the viewer's ids, and is withheld if it reads what they may not know", async () => {
    const scene = table();
    for (const player of [scene.cy, scene.bob]) scene.world.as(player, () => scene.root.draw());
    scene.cards[1].isShown = true;
    const { world, root, me } = follow(scene.ann);
    expect(await reasonOf(world.ask(root, 'show', { card: world.all(Card)[0] }))).toBe(
      'Card#5 is not yours',
    );
    expect(await reasonOf(world.send(root, 'accuse', { player: me }))).toBe('Ann is a Citizen');
    for (const [event, args] of [
      ['accuse', { player: root.players[1] }],
      ['guess', { number: 1 }],
    ]) {
      expect(await reasonOf(world.send(root, event, args))).toBe('That is not possible now');
    }
  });

  test('ask keeps nothing, locally or in a view', async () => {
    const scene = table();
    const { world, root, updates } = follow(scene.ann);
    expect((await world.ask(root, 'draw')).ok).toBe(true);
    expect((await scene.world.as(scene.ann, () => scene.world.ask(scene.root, 'draw'))).ok).toBe(
      true,
    );
    expect([updates, scene.ann.hand]).toEqual([[], []]);
  });

  test('the log has what visible allows; without one, where there are secrets, only what the viewer sent', async () => {
    const { ann, bob } = table();
    const [asAnn, asBob] = [ann, bob].map(follow);
    const logs = [asAnn, asBob].map(({ world }) => {
      const log = [];
      world.subscribe(({ events }) =>
        log.push(...events.map(({ event, sender }) => `${sender.name} ${event}`)),
      );
      return log;
    });
    await asAnn.world.send(asAnn.root, 'draw');
    await asAnn.world.send(asAnn.root, 'putBack', { card: asAnn.me.hand[0] });
    expect(logs).toEqual([['Ann draw', 'Ann putBack'], ['Ann draw']]);
  });

  test('forms and the inspector work on a view, and see no more', async () => {
    const scene = table({ ranks: [] });
    const { world, root } = follow(scene.ann);
    const desk = deskOf(world);
    const events = Object.fromEntries(
      (await desk.events(root.$id)).map(({ name, problem }) => [name, problem?.message]),
    );
    expect(events).toMatchObject({
      draw: 'The deck is empty',
      jot: undefined,
      reset: 'Players cannot send reset',
    });
    expect((await desk.choices({ id: root.$id, event: 'jot', parameter: 'about' })).total).toBe(3);
    expect((await desk.read(root.$id)).members.find(({ name }) => name === 'pin').text).toBe(
      '(hidden)',
    );

    const probe = new WorldProbe(world);
    const jot = { kind: 'send', id: root.$id, event: 'jot', args: { text: 'Hm', about: 2 } };
    expect((await probe.perform(jot)).ok).toBe(true);
    await probe.travel(0);
    expect(root.notes).toEqual([]);
    scene.bob.name = 'Rob';
    expect([root.notes.length, root.players[1].name]).toEqual([1, 'Rob']);
    await expect(probe.exportRun()).rejects.toThrow('A view is not all of a world');
  });
});

test('after every random step each replica equals its view, and patches fold into the snapshot', () => {
  const seen = new Set();
  for (let seed = 0; seed < 6; seed++) {
    const { world, clock, root, ann, bob, cy } = table({ ranks: [1, 2, 3, 4, 5, 6], seed });
    const dice = new Dice(seed);
    const players = [ann, bob, cy];
    const followers = players.map(follow);
    const start = world.snapshot();
    const recorder = new StepRecorder(world, () => {});
    const moves = [
      (player) => world.as(player, () => root.draw()),
      (player) => world.as(player, () => root.show(dice.pick(root.cards))),
      (player) => world.as(player, () => root.putBack(dice.pick(root.cards))),
      (player) => world.as(player, () => root.jot('x', ann)),
      (player) => (player.crush = dice.pick([null, ...players])),
      (player) => (player.isOut = !player.isOut),
      (player) => (player.hand = dice.some(root.cards, dice.below(4))),
      (player) => player.fret(),
      () => (root.players = dice.some(players, 3)),
      () => dice.pick(root.notes)?.delete(),
    ];
    for (let step = 0; step < 50; step++) {
      if (dice.percent(10)) world.undo();
      else if (dice.percent(5)) clock.increment(40_000);
      else
        world.transact(() =>
          dice.some(moves, 1 + dice.below(2)).forEach((move) => move(dice.pick(players))),
        );
      for (const [index, { projection, replica, updates }] of followers.entries()) {
        const { view } = new Projection(world, players[index], projection.aliases);
        expect(replica.view).toEqual(view);
        expect(readOut(replica.world)).toEqual(readOut(restoreWorld(view)));
        if (updates.at(-1)?.gone.length) seen.add('gone');
        if (updates.at(-1)?.entities.some(({ hidden }) => hidden)) seen.add('hidden');
      }
    }
    expect(foldPatches(start, recorder.take().patches)).toEqual(world.snapshot());
  }
  expect([...seen].sort()).toEqual(['gone', 'hidden']);
});

/** Every member of every entity, as a program reads it. */
function readOut(world) {
  const text = (value) =>
    Array.isArray(value) ? value.map(text) : value === undefined ? 'hidden' : String(value);
  return [Table, Player, Card, Note].flatMap((type) => {
    const members = Object.entries(Object.getOwnPropertyDescriptors(type.prototype)).filter(
      ([, { get }]) => get,
    );
    return world.all(type).map((entity) => members.map(([name]) => [name, text(entity[name])]));
  });
}

describe('findLeak', () => {
  /** Bob must not learn who the spy is, what Ann holds, or what Cy writes. */
  const play = (from) => (secret, watch) => {
    const { world, root, ann, bob, cy } = table({ ranks: [secret, 9], seed: secret, from });
    [ann, cy][secret % 2].role = 'Spy';
    for (let count = 0; count < secret; count++) world.as(cy, () => root.jot('Before', ann));
    watch(bob);
    for (const player of [ann, bob]) world.as(player, () => root.draw());
    for (let count = 0; count < secret; count++)
      world.as(cy, () => root.jot(`Note ${secret}`, ann));
    if (secret > 1) ann.fret();
    root.join('Di');
  };

  test('finds none through values, ids, counts, the seed, timers or reasons', () => {
    expect(findLeak([0, 1, 2], play(built))).toBeNull();
  });

  test.each([
    [
      'role visible [$viewer == this || isOut]',
      'role',
      'the first view: entities > Player#2 > values > role is "Spy" for one and "Citizen" for the other',
    ],
    ['visible [$viewer == author];', '', 'the first view'],
    ['mood visible [$viewer == this]', 'mood', 'update 3'],
    ['[false else "${player.name} is a ${player.role}"]', '[player.role == Spy]', 'options'],
    [
      '[false else "${player.name} is a ${player.role}"]',
      '[player.role == Spy] [false]',
      'the answers to moves',
    ],
  ])('finds one when `%s` becomes `%s`', async (before, after, place) => {
    const leak = findLeak(
      [0, 1, 2],
      play(await build(source.replace(before, after), { typeCheck: false })),
    );
    expect(leak.message).toContain(place);
  });

  test('the order in which entities were made does not show', async () => {
    const { createWorld, Game, Seat, Mask } = await build(
      'class Game { 1 -- * Seat; } class Seat { name; 1 -- 0..1 Mask; } class Mask { Boolean isSpy visible [false]; }',
      { typeCheck: false },
    );
    const deal = (spy, watch) => {
      const world = createWorld();
      const game = world.create(Game);
      const seats = ['A', 'B', 'C'].map((name) => world.create(Seat, { game, name }));
      watch(seats[0]);
      world.transact(() => {
        for (const index of [spy, 3 - spy])
          world.create(Mask, { seat: seats[index], isSpy: index === spy });
      });
    };
    expect(findLeak([1, 2], deal)).toBeNull();
  });

  test('a test that watches nobody is an error', () => {
    expect(() => findLeak([1, 2], () => {})).toThrow('call watch(viewer)');
  });
});
