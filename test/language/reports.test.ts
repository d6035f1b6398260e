// Kinds of fault that Umple's users have reported, each with the right behaviour.

import { expect, test } from 'vitest';
import { build, refusalOf } from '../support/models.js';

test('making both sides of a 1 -- 1 keeps uniqueness and starts the machine', async () => {
  const { createWorld, Desk, Lamp } = await build(`
    class Desk { unique label; 1 -- 1 Lamp; sm { Free { take -> Taken; } Taken {} } }
    class Lamp {}`);
  const world = createWorld();
  const make = (label) =>
    world.transact(() => world.create(Desk, { label, lamp: world.create(Lamp) }));

  const desk = make('window').value;
  expect(desk.sm).toBe('Free');
  expect(desk.lamp.desk).toBe(desk);
  expect(make('window').refusal).toMatchObject({ kind: 'unique', line: 2 });
  expect(world.all(Lamp)).toHaveLength(1);
  expect(world.transact(() => (desk.label = 'window')).ok).toBe(true);
});

test('an invariant on an initialised attribute compiles and refuses', async () => {
  const { createWorld, Box } = await build('class Box { Integer w = 1; [w >= 0] }');
  const box = createWorld().create(Box);
  expect(refusalOf(() => (box.w = -1)).message).toBe('w >= 0');
  expect(box.w).toBe(1);
});

test('the optional end that faces a bounded one can be set', async () => {
  const { createWorld, Team, Player } = await build(
    'class Team { 0..1 -- 2..3 Player; } class Player {}',
  );
  const world = createWorld();
  const team = (size) =>
    world.create(Team, { players: Array.from({ length: size }, () => world.create(Player)) });
  const [small, large, full] = [team(2), team(3), team(3)];

  expect(refusalOf(() => (small.players[0].team = null)).entity).toBe(small);
  expect(refusalOf(() => (large.players[0].team = full)).entity).toBe(full);
  large.players[0].team = small;
  expect([small.players.length, large.players.length]).toEqual([3, 2]);
});

test('a guard may hold arithmetic', async () => {
  const { createWorld, Visit } = await build(
    'class Visit { Integer due; sm { Booked { cancel(int now) [due - now >= 2] -> Gone; } Gone {} } }',
  );
  const visit = createWorld().create(Visit, { due: 5 });
  expect(refusalOf(() => visit.cancel(4)).kind).toBe('guard');
  expect(visit.cancel(1)).toBe(true);
  expect(visit.sm).toBe('Gone');
});

test('an autounique attribute can be looked up', async () => {
  const { createWorld, Ticket } = await build('class Ticket { autounique number; key { number } }');
  const world = createWorld();
  const tickets = [world.create(Ticket), world.create(Ticket)];
  expect(Ticket.getWithNumber(1, world)).toBe(tickets[0]);
  expect(Ticket.getWithNumber(2, world)).toBe(tickets[1]);
  expect(Ticket.hasWithNumber(3, world)).toBe(false);
});

test('history restores the last substate', async () => {
  const { createWorld, Radio } = await build(`
    class Radio { sm {
      On { off -> Idle; Stopped { play -> Playing; } Playing {} }
      Idle { resume -> On.H; }
    } }`);
  const radio = createWorld().create(Radio);
  radio.play();
  radio.off();
  radio.resume();
  expect(radio.sm).toEqual({ On: 'Playing' });
});
