// What a migration function can do with the stored data.

import { migration } from 'ruleloom/runtime';
import { expect } from 'vitest';
import { edits, frozen, stored } from './edits.js';

const edit = edits();

function opened({ old, after, clock }, ...changes) {
  const snapshot = frozen(stored(old));
  old.dispose();
  const migrate = migration('test', (data) => changes.forEach((change) => change(data)));
  const world = after.restoreWorld(snapshot, { clock, migrate });
  expect(stored(after.restoreWorld(stored(world), { clock }))).toEqual(stored(world));
  return { world, now: (entity) => world.get(entity.$id), all: (name) => world.all(after[name]) };
}

const idsOf = (entities) => entities.map(({ $id }) => $id);

edit(
  'a link that is set leaves its old partner, and a list takes the order given',
  'class Shelf { 0..1 -- * Book books; } class Book {}',
  'class Shelf { 0..1 -- * Volume volumes was books; } class Volume was Book {}',
  (scene) => {
    const [left, right] = [scene.make('Shelf'), scene.make('Shelf')];
    const [a, b, c] = [left, left, right].map((shelf) => scene.make('Book', { shelf }));
    const { now } = opened(scene, (data) => {
      const [one, other] = data.all('Shelf');
      const [x, y, z] = data.all('Volume');
      x.set({ shelf: other });
      expect([one.links('volumes'), other.links('books')].map((all) => all.length)).toEqual([1, 2]);
      one.set({ volumes: [z, y] });
      one.drop('books');
    });
    expect([left, right].map((one) => idsOf(now(one).volumes))).toEqual([idsOf([c, b]), [a.$id]]);
  },
);

edit(
  'a class goes between two that were linked',
  'class Team { 1 -- * Player players; } class Player { Integer shirt; }',
  `class Team { 1 -- * Contract contracts; } class Player {}
   class Contract { autounique number; Integer shirt; 1 -- 1 Player player;
     term { Running { after(9) -> Ended; } Ended {} } }`,
  (scene) => {
    const team = scene.make('Team');
    const players = [7, 9].map((shirt) => scene.make('Player', { team, shirt }));
    const { now } = opened(scene, (data) => {
      for (const player of data.all('Player')) {
        data.create('Contract', { player, team: player.link('team'), shirt: player.get('shirt') });
        player.drop('team', 'shirt');
      }
    });
    expect(
      now(team).contracts.map((one) => [one.number, one.shirt, one.player.$id, one.$timers.length]),
    ).toEqual([
      [1, 7, players[0].$id, 1],
      [2, 9, players[1].$id, 1],
    ]);
  },
);

edit(
  'a deleted object leaves one-way ends too, and a new direction can be read and set',
  'class Fan { * -> * Star stars; * -> 0..1 Club club; } class Star { name; } class Club {}',
  'class Fan { * -> * Star stars; * fans -- 0..1 Club club; } class Star { name; } class Club {}',
  (scene) => {
    const stars = ['a', 'b'].map((name) => scene.make('Star', { name }));
    const club = scene.make('Club');
    const fans = [1, 2].map(() => scene.make('Fan', { stars, club }));
    const { now } = opened(scene, (data) => {
      data.all('Star')[0].delete();
      const [one] = data.all('Club');
      one.set({ fans: one.links('fans').slice(1) });
    });
    expect(now(fans[0]).stars.map(({ name }) => name)).toEqual(['b']);
    expect([now(fans[0]).club, idsOf(now(club).fans)]).toEqual([null, [fans[1].$id]]);
  },
);

edit(
  'a move within one region enters only what is new, and the other region keeps its timer',
  `class Oven { sm { On {
     Cold { heat -> Warm; } Warm { after(5) -> Cold; } || Lit { after(60) -> Dark; } Dark {} } } }`,
  `class Oven { log = ""; sm { Working was On { entry / { log += "on"; }
     Cold {} Hot { entry / { log += "hot"; } Low { after(7) -> High; } High {} }
     || Lit { entry / { log += "lit"; } after(60) -> Dark; } Dark {} } } }`,
  (scene) => {
    const oven = scene.make('Oven');
    oven.heat();
    scene.clock.increment(1000);
    const { now } = opened(scene, (data) => {
      const [one] = data.all('Oven');
      expect(['Warm', 'Working', 'On', 'Hot'].map((state) => one.isIn('sm', state))).toEqual([
        true,
        true,
        true,
        false,
      ]);
      one.moveTo('sm', 'Hot');
      expect(['Warm', 'Hot', 'Lit'].map((state) => one.isIn('sm', state))).toEqual([
        false,
        true,
        true,
      ]);
    });
    expect(now(oven).log).toBe('hot');
    expect(
      now(oven)
        .$timers.map(({ deadline }) => deadline)
        .sort((a, b) => a - b),
    ).toEqual([8000, 60_000]);
  },
);

edit(
  'a flag becomes a state, and history and waiting events can be given up',
  `class Door { Boolean isLocked = true;
     sm { Used { Shut { open -> Ajar; } Ajar {} retire -> Spare; } Spare { fit -> Used.H; } } }
   class Bell { pooled sm { Off { on -> On; } On { ring -> Off; } } }`,
  `class Door { bolt { Free { lock -> Locked; } Locked {} }
     sm { Used { Shut {} retire -> Spare; } Spare { fit -> Used.H; } } }
   class Bell { pooled sm { Off { on -> On; } On {} } }`,
  (scene) => {
    const door = scene.make('Door');
    door.open();
    door.retire();
    scene.make('Bell').ring();
    const { now } = opened(scene, (data) => {
      const [one] = data.all('Door');
      one.set({ bolt: one.get('isLocked') ? 'Locked' : 'Free' });
      one.drop('isLocked');
      one.forget('sm');
      data.all('Bell')[0].forget('ring');
    });
    now(door).fit();
    expect([now(door).bolt, now(door).sm]).toEqual(['Locked', { Used: 'Shut' }]);
  },
);

edit(
  'rename does all that `was` does: links, counters, enum values, history and deadlines',
  `class Lamp { autounique n; enum Tint { Red, Blue } Tint[] tints; 0..1 -- * Bulb bulbs;
     sm { On { Dim { up -> Bright; } Bright {} off -> Off; } Off { after(50) -> On.H; } } }
   class Bulb {}`,
  `class Light { autounique serial; enum Hue { Rose, Blue } Hue[] hues; 0..1 -- * Bulb globes;
     power { Lit { Dim {} Full {} off -> Out; } Out { after(50) -> Lit.H; } } }
   class Bulb {}`,
  (scene) => {
    const lamp = scene.make('Lamp', { tints: ['Blue', 'Red'], bulbs: [scene.make('Bulb')] });
    scene.make('Lamp').delete();
    lamp.up();
    lamp.off();
    scene.clock.increment(20_000);
    const renames = {
      Lamp: 'Light',
      'Light.n': 'serial',
      'Light.tints': 'hues',
      'Light.hues.Red': 'Rose',
      'Light.bulbs': 'globes',
      'Bulb.lamp': 'light',
      'Light.sm': 'power',
      'Light.power.On': 'Lit',
      'Light.power.Bright': 'Full',
      'Light.power.Off': 'Out',
      'Never.was': 'there',
    };
    const { world, now } = opened(scene, (data) => {
      for (const [path, name] of Object.entries(renames)) data.rename(path, name);
    });
    const light = now(lamp);
    expect([light.serial, light.hues, light.globes.length]).toEqual([1, ['Blue', 'Rose'], 1]);
    expect(world.create(scene.after.Light).serial).toBe(3);
    scene.clock.increment(30_000);
    expect(light.power).toEqual({ Lit: 'Full' });
  },
);
