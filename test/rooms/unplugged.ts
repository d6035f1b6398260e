// A server's rooms without its sockets, on a simulated clock.

import { setImmediate as nextTask } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { SimulatedClock } from 'xstate';
import { mindsOf } from '../../rooms/server/computers/minds.js';
import { Directory } from '../../rooms/server/directory.js';
import { Game } from '../../rooms/server/game.js';
import { DEFAULT_LIMITS } from '../../rooms/server/limits.js';
import { Rota } from '../../rooms/server/rota.js';
import { SqliteStore } from '../../rooms/server/store/sqlite.js';
import { Replica } from '../../runtime/view/replica.js';

async function enter(room, credentials, clock) {
  let replica;
  const uplink = { now: () => clock.now(), play: (move) => room.play(guest, move) };
  const guest = {
    isConnected: true,
    probe: async () => false,
    welcome: (id) => (guest.playerId = id),
    show: (view) =>
      replica ? replica.reset(view) : (replica = new Replica(room.game.model, view, uplink)),
    update: (update) => replica.apply(update),
    dismiss: () => {},
    drop: () => {},
  };
  await room.admit(guest, { code: room.code, ...credentials });
  const { world, viewer: me, view } = replica;
  const root = world.get(view.entities.find((one) => one.class === room.game.root.name).id);
  async function send(event, args, entity = root) {
    const { ok, refusal } = await world.send(entity, event, args);
    if (!ok) throw refusal;
  }
  const [drop, quit] = [() => room.release(guest, false), () => room.quit(guest)];
  return { world, root, me, code: room.code, playerId: guest.playerId, send, drop, quit };
}

/** A write waits for the next task, and may lead to another. */
function settlerOf(store) {
  let isBusy = false;
  for (const name of ['create', 'append', 'note', 'remove']) {
    const write = store[name].bind(store);
    store[name] = (...args) => {
      isBusy = true;
      return write(...args).finally(() => (isBusy = true));
    };
  }
  return async () => {
    do {
      isBusy = false;
      await nextTask();
    } while (isBusy);
  };
}

export async function startRooms(modules, { computers = {}, limits: given, database } = {}) {
  const clock = new SimulatedClock();
  const store = new SqliteStore(database ?? ':memory:');
  const limits = { ...DEFAULT_LIMITS, ...given };
  const games = new Map(Object.entries(modules).map(([name, one]) => [name, new Game(name, one)]));
  const troubles = [];
  const onTrouble = ({ message, error }) => troubles.push(`${message}: ${error?.message}`);
  const settle = settlerOf(store);
  let directory;
  const rooms = {
    clock,
    store,
    limits,
    troubles,
    create: (game, settings = {}) => directory.create(game, settings),
    list: () => directory.list(),
    find: (code) => directory.find(code),
    describe: (code) => directory.describe(code),
    isInMemory: (code) => directory.residents.get(code) !== undefined,
    /** Opens what is stored, as a restarted server does. */
    async open() {
      await directory?.close();
      const minds = mindsOf(games, computers, limits);
      directory = new Directory(
        { store, clock, limits, rota: new Rota(), minds, onTrouble },
        games,
      );
      await directory.open();
    },
    stop: () => directory.close(),
    enter: async (code, credentials) => enter(await directory.find(code), credentials, clock),
    /** The first player of a new room. */
    async host(game, settings = {}) {
      return rooms.enter(await directory.create(game, settings), { name: 'Ann' });
    },
    /** Lets seconds go by, and all that waits for nothing but them. */
    async pass(seconds) {
      await settle();
      for (let second = 0; second < seconds; second++) {
        clock.increment(1000);
        await settle();
      }
    },
  };
  onTestFinished(() => directory?.close().then(() => store.close()));
  if (!database) await rooms.open();
  return rooms;
}
