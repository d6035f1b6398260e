// The rules of `lib:lobby.ump`, through the smallest game that uses it.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { build } from '../support/models.js';

const { createWorld, restoreWorld, Race } = await build(`
  use lib:lobby.ump;
  class Runner {
    isA Guest;
    name;
    Boolean hasShoes = true;
    [!isReady || hasShoes else "Put on your shoes first"]
  }
  class Race {
    isA Room, Lobby<P = Runner>;
    Integer minPlayers = { 2 }
    Integer maxPlayers = { 3 }
    0..1 -> * Runner winners;
    Boolean isOver = { winners.length > 0 }
    String[] forfeits;
    Integer games = 0;
    private void beginGame() { games++; }
    private void forfeit(Runner player) { addForfeit(player.name); }
    private void clearGame() { winners = []; }
    phase {
      Lobby {}
      Playing { Running { finish by members / { addWinner($sender); }; } }
    }
  }
`);

const WAITING = { Lobby: 'Waiting' };
const COUNTDOWN = { Lobby: 'Countdown' };
const PLAYING = { Playing: 'Running' };
const namesOf = (players) => players.map(({ name }) => name);

function lobby(...names) {
  const clock = new SimulatedClock();
  const errors = [];
  const world = createWorld({ clock, onError: (error) => errors.push(error) });
  const room = world.create(Race);
  for (const name of names) room.join(name);
  const send = (player, event, ...args) => world.as(player, () => room[event](...args));
  const wait = (seconds) => {
    clock.increment(seconds * 1000);
    expect(errors).toEqual([]);
  };
  const [ann, bo, cy] = room.players;
  return { world, room, send, wait, ann, bo, cy };
}

function playing(...names) {
  const parts = lobby(...names);
  for (const player of parts.room.players) parts.send(player, 'ready');
  parts.wait(3);
  return parts;
}

function over(...names) {
  const parts = playing(...names);
  parts.send(parts.ann, 'finish');
  return parts;
}

describe('joining', () => {
  test.each([
    ['', 'Give a name to join'],
    [' \t\n', 'Give a name to join'],
    ['\u200b\u202e', 'Give a name to join'],
    ['x'.repeat(41), 'A name has at most 40 characters'],
    [' ZOË ', 'Someone here is already called ZOË'],
    ['Zoe\u0308', 'Someone here is already called Zoë'],
  ])('as %j is refused', (name, reason) => {
    expect(() => lobby('Zoë').room.join(name)).toThrow(reason);
  });

  test('takes the place of an absent namesake, but not of one who is only away', () => {
    const { room, wait, ann } = lobby('Ann', 'Bo');
    room.presence(ann, false);
    expect(() => room.join('ann')).toThrow('Someone here is already called ann');
    wait(60);
    room.join('ann');
    expect([namesOf(room.players), ann.$deleted]).toEqual([['Bo', 'ann'], true]);
  });

  test('tidies a name', () => {
    expect(lobby('  Ann\n\u0000 Lee ').ann.name).toBe('Ann Lee');
  });

  test('is refused in a full room, in play, and afterwards', () => {
    expect(() => lobby('Ann', 'Bo', 'Cy').room.join('Di')).toThrow('This room is full');
    expect(() => playing('Ann', 'Bo').room.join('Di')).toThrow('The game has already started');
    expect(() => over('Ann', 'Bo').room.join('Di')).toThrow('the lobby has not reopened');
  });
});

describe('the countdown', () => {
  test('needs enough players, all ready, and then starts one game', () => {
    const { room, send, wait, ann } = lobby('Ann');
    send(ann, 'ready');
    room.join('Bo');
    expect(room.phase).toEqual(WAITING);
    send(room.players[1], 'ready');
    expect(room.$timers).toEqual([{ machine: 'phase', state: 'Lobby.Countdown', deadline: 3000 }]);
    wait(3);
    expect([room.phase, room.games, ann.isReady]).toEqual([PLAYING, 1, false]);
  });

  test.each(
    Object.entries({
      'one is not ready after all': ({ send, bo }) => send(bo, 'unready'),
      'a newcomer joins': ({ room }) => room.join('Cy'),
      'too few are left': ({ room, bo }) => room.leave(bo),
      'too few are online': ({ room, bo }) => room.presence(bo, false),
    }),
  )('stops if %s', (_, change) => {
    const parts = lobby('Ann', 'Bo');
    for (const player of parts.room.players) parts.send(player, 'ready');
    parts.wait(2);
    change(parts);
    parts.wait(5);
    expect([parts.room.phase, parts.room.games]).toEqual([WAITING, 0]);
  });

  test('can be cut short by the host alone', () => {
    const { room, send, ann, bo } = lobby('Ann', 'Bo');
    expect(() => send(ann, 'startNow')).toThrow('Not everyone is here and ready');
    for (const player of room.players) send(player, 'ready');
    expect(() => send(bo, 'startNow')).toThrow('Only the host can start the game');
    send(ann, 'startNow');
    expect(room.phase).toEqual(PLAYING);
  });

  test('goes on in a restored world', () => {
    const { world, room, send } = lobby('Ann', 'Bo');
    for (const player of room.players) send(player, 'ready');
    const clock = new SimulatedClock();
    const [copy] = restoreWorld(world.snapshot(), { clock }).all(Race);
    clock.increment(3000);
    expect(copy.phase).toEqual(PLAYING);
  });

  test('waits for what the game asks of a ready player', () => {
    const { send, ann } = lobby('Ann');
    ann.hasShoes = false;
    expect(() => send(ann, 'ready')).toThrow('Put on your shoes first');
  });
});

describe('a player with no connection', () => {
  test('is waited for, and then left behind', () => {
    const { room, send, wait, ann, bo, cy } = lobby('Ann', 'Bo', 'Cy');
    room.presence(cy, false);
    send(ann, 'ready');
    send(bo, 'ready');
    wait(59);
    expect([room.phase, cy.attendance]).toEqual([WAITING, 'Away']);
    wait(1);
    expect([room.phase, cy.attendance]).toEqual([COUNTDOWN, 'Absent']);
    wait(3);
    expect(namesOf(room.players)).toEqual(['Ann', 'Bo']);
  });

  test('is in the game if they were ready', () => {
    const { room, send, wait, cy } = lobby('Ann', 'Bo', 'Cy');
    for (const player of room.players) send(player, 'ready');
    room.presence(cy, false);
    wait(3);
    expect([room.phase, room.players.length]).toEqual([PLAYING, 3]);
  });

  test('keeps their place until a newcomer needs it', () => {
    const { room, wait, ann } = lobby('Ann', 'Bo');
    room.presence(ann, false);
    wait(60);
    room.join('Cy');
    expect([namesOf(room.players), room.host.name]).toEqual([['Ann', 'Bo', 'Cy'], 'Bo']);
    room.join('Di');
    expect(namesOf(room.players)).toEqual(['Bo', 'Cy', 'Di']);
  });

  test('comes back as they were, however often the server says so', () => {
    const { room, wait, ann } = lobby('Ann', 'Bo');
    for (const online of [true, false, false]) room.presence(ann, online);
    wait(600);
    for (const online of [false, true, true]) room.presence(ann, online);
    expect([ann.attendance, ann.isHost]).toEqual(['Present', true]);
  });

  test('can be dismissed from play once absent, by whoever is host by then', () => {
    const { room, send, wait, ann, bo } = playing('Ann', 'Bo');
    expect(() => send(ann, 'dismiss', bo)).toThrow('Bo is still in the game');
    room.presence(ann, false);
    wait(60);
    send(bo, 'dismiss', ann);
    room.presence(ann, true);
    expect([room.forfeits, ann.hasLeft]).toEqual([['Ann'], true]);
  });
});

describe('leaving', () => {
  test('the lobby frees the name and passes on the room', () => {
    const { room, ann, bo } = lobby('Ann', 'Bo');
    room.leave(ann);
    room.join('Ann');
    expect([ann.$deleted, room.host]).toEqual([true, bo]);
  });

  test('a game forfeits once, and the record keeps the player until the lobby reopens', () => {
    const { room, send, ann, bo } = playing('Ann', 'Bo');
    room.leave(ann);
    room.leave(ann);
    expect([room.forfeits, room.players, room.members]).toEqual([['Ann'], [ann, bo], [bo]]);
    send(bo, 'finish');
    send(bo, 'rematch');
    expect([room.phase, room.players]).toEqual([WAITING, [bo]]);
  });
});

describe('after the game', () => {
  test('a rematch needs everyone to ask', () => {
    const { room, send, wait, ann, bo } = over('Ann', 'Bo');
    send(ann, 'rematch');
    send(ann, 'unready');
    send(bo, 'rematch');
    expect(room.phase).toBe('Over');
    send(ann, 'rematch');
    wait(3);
    expect([room.phase, room.games]).toEqual([PLAYING, 2]);
  });

  test('the host need not wait', () => {
    const { room, send, ann, bo } = over('Ann', 'Bo');
    expect(() => send(bo, 'reopen')).toThrow('Only the host');
    send(ann, 'reopen');
    expect([room.phase, room.winners]).toEqual([WAITING, []]);
  });
});

test('only the host lists the room or sends a player away', () => {
  const { room, send, ann, bo } = lobby('Ann', 'Bo');
  expect(() => send(bo, 'publish', true)).toThrow('Only the host');
  expect(() => send(bo, 'dismiss', ann)).toThrow('Only the host');
  expect(() => send(ann, 'dismiss', ann)).toThrow('You cannot send yourself away');
  send(ann, 'publish', true);
  send(ann, 'dismiss', bo);
  expect([room.isPublic, room.players]).toEqual([true, [ann]]);
});

test.each([{ countdownSeconds: 0 }, { graceSeconds: 1e9 }])('%j is no setting', (settings) => {
  expect(() => createWorld().create(Race, settings)).toThrow(/lasts 1 to/);
});

test('whatever happens, the limits hold and every refusal has a reason', () => {
  const sent = ['ready', 'ready', 'ready', 'unready', 'startNow', 'rematch', 'reopen', 'dismiss'];
  const kinds = fc.constantFrom(...sent, 'join', 'join', 'leave', 'off', 'on', 'wait', 'finish');
  const steps = fc.array(fc.tuple(kinds, fc.nat(5)), { minLength: 60, maxLength: 60 });
  let games = 0;
  const property = fc.property(steps, (script) => {
    const { world, room, send, wait } = lobby('Ann', 'Bo');
    for (const [kind, number] of script) {
      const player = room.players[number % room.players.length];
      const before = room.games;
      const act = {
        join: () => room.join(`P${number}`),
        leave: () => room.leave(player),
        off: () => room.presence(player, false),
        on: () => room.presence(player, true),
        dismiss: () => send(room.host ?? player, 'dismiss', player),
        finish: () => room.$isIn('phase', 'Playing') && send(player, 'finish'),
      }[kind];
      if (kind === 'wait') wait(number * 20);
      else if (player || kind === 'join') {
        const { refusal } = world.transact(act ?? (() => send(player, kind)));
        if (refusal?.kind === 'state') expect(refusal.message).toMatch(/^(The|No|Not) /);
        if (['leave', 'off', 'on'].includes(kind)) expect(refusal).toBeUndefined();
      }
      expect(room.players.length).toBeLessThanOrEqual(3);
      expect(room.host === null).toBe(room.members.length === 0);
      if (room.games > before) expect(room.members.length).toBeGreaterThanOrEqual(2);
    }
    games += room.games;
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
  expect(games).toBeGreaterThan(10);
});
