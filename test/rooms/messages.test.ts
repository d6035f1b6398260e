// What a server makes of the messages of a plain Socket.IO client.

import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { build } from '../support/models.js';
import { startHost, until } from './hosting.js';
import { PARLOUR } from './models.js';

const parlour = await build(PARLOUR, { typeCheck: false });

describe('messages', () => {
  async function twoRaw(options) {
    const host = await startHost(parlour, options);
    const code = await host.create();
    const ann = await host.raw({ code, name: 'Ann' });
    const bob = await host.raw({ code, name: 'Bob' });
    const rootNow = async () => (await host.stored(code)).world.entities[0].values;
    return { host, code, ann, bob, entity: bob.idOf('Parlour'), rootNow };
  }

  test("the sender is the connection's, whatever a message says", async () => {
    const { ann, bob, entity, rootNow } = await twoRaw();
    await bob.move({ entity, event: 'start' });
    const before = await rootNow();
    const annId = bob.view.entities.find(({ values }) => values.name === 'Ann').id;
    const pass = { entity, event: 'pass' };
    expect((await bob.move(pass)).refusal).toMatchObject({
      kind: 'sender',
      message: 'It is not your turn',
    });
    for (const forged of [
      { ...pass, sender: annId },
      { ...pass, ...ann.welcome },
      { ...pass, args: { $sender: annId } },
      { entity: annId, event: 'confide', args: { text: 'forged' } },
    ]) {
      expect((await bob.move(forged)).ok).toBe(false);
    }
    expect(await rootNow()).toEqual(before);
  });

  test("a client cannot send the server's events, or one without a by", async () => {
    const { bob, entity, rootNow } = await twoRaw();
    const before = await rootNow();
    const guest = bob.view.viewer;
    for (const [event, args] of [
      ['join', { name: 'Twin' }],
      ['leave', { guest }],
      ['presence', { guest, online: false }],
    ]) {
      const { refusal } = await bob.move({ entity, event, args });
      expect(refusal.message).toBe(`Only the server sends ${event}`);
    }
    expect((await bob.move({ entity, event: 'rig' })).ok).toBe(false);
    expect(await rootNow()).toEqual(before);
  });

  test('a malformed message is answered, and harms nothing', async () => {
    const { host, bob, entity, rootNow } = await twoRaw();
    const add = { entity, event: 'add' };
    const deep = JSON.parse('['.repeat(500) + ']'.repeat(500));
    for (const message of [
      ...[null, 7, 'add', [], {}, Buffer.from('add')],
      ...[{ entity: '1' }, { entity: 1.5 }, { entity: 404 }].map((part) => ({ ...add, ...part })),
      ...['constructor', '$after', ''].map((event) => ({ entity, event })),
      ...[null, [], {}, { amount: 1, more: 1 }].map((args) => ({ ...add, args })),
      ...['1', 1.5, null, deep, Buffer.from('1')].map((amount) => ({ ...add, args: { amount } })),
      { ...add, args: { amount: 1 }, id: 'first' },
    ]) {
      expect(await bob.move(message)).toMatchObject({ ok: false, refusal: { kind: 'type' } });
      bob.socket.emit('move', message).emit('ask', message).emit('error', message);
    }
    expect((await bob.socket.emitWithAck('shout')).refusal.message).toBe(
      'There is no such message',
    );
    expect(await bob.move({ ...add, args: { amount: 1 } })).toMatchObject({ ok: true });
    expect((await rootNow()).pot).toBe(1);
    expect(host.troubles).toEqual([]);
  });

  test("arguments meet the model's schema", async () => {
    const strict = {
      safeParse: () => ({ error: { issues: [{ path: ['amount'], message: 'No' }] } }),
    };
    const { Parlour } = parlour.schemas;
    const schemas = { Parlour: { ...Parlour, events: { add: strict } } };
    const [ann] = await (await startHost({ ...parlour, schemas })).seat(['Ann']);
    const { refusal } = await ann.world.send(ann.root, 'add', { amount: 1 });
    expect(refusal.message).toBe('In the arguments of add, at amount: No');
  });

  test('simultaneous moves are all judged in turn', async () => {
    const { host, ann, bob, entity, rootNow } = await twoRaw();
    const append = host.store.append.bind(host.store);
    vi.spyOn(host.store, 'append').mockImplementation(async (...entry) => {
      await new Promise(setImmediate);
      return append(...entry);
    });
    const both = (event, args) =>
      [ann, bob].map((one) => one.move({ entity: one.idOf('Parlour'), event, args }));
    const adds = Array.from({ length: 20 }, () => both('add', { amount: 1 })).flat();
    const starts = await Promise.all(both('start'));
    expect((await Promise.all(adds)).filter(({ ok }) => ok)).toHaveLength(40);
    expect(starts.map(({ ok }) => ok).sort()).toEqual([false, true]);
    expect((await rootNow()).pot).toBe(40);
    await bob.move({ entity, event: 'pass' });
    const sequences = bob.received.slice(1).map(([, { sequence }]) => sequence);
    expect(sequences).toEqual(sequences.map((_, at) => at));
  });

  test('a move that is sent again counts once, even after a restart', async () => {
    const { host, code, bob, entity, rootNow } = await twoRaw();
    const add = (number) => ({
      entity,
      event: 'add',
      args: { amount: 1 },
      id: { series: 's', number },
    });
    const answers = await Promise.all([1, 1, 2, 1].map((number) => bob.move(add(number))));
    expect(answers.map(({ ok }) => ok)).toEqual([true, true, true, false]);
    await host.restart();
    const again = await host.raw({ code, ...bob.welcome }, { transports: ['websocket'] });
    expect((await again.move(add(2))).ok).toBe(true);
    expect((await rootNow()).pot).toBe(2);
  });

  test('a move counts once, though another page has played from the seat meanwhile', async () => {
    const { host, code, bob, entity, rootNow } = await twoRaw();
    const add = (series) => ({
      entity,
      event: 'add',
      args: { amount: 1 },
      id: { series, number: 1 },
    });
    await bob.move(add('asleep'));
    await bob.move(add('awake'));
    await host.restart();
    const again = await host.raw({ code, ...bob.welcome }, { transports: ['websocket'] });
    expect((await again.move(add('asleep'))).ok).toBe(true);
    expect((await rootNow()).pot).toBe(2);
  });

  test("an error in the model's code refuses the move without its text, and is logged", async () => {
    const { host, code, bob, entity, rootNow } = await twoRaw();
    const { refusal } = await bob.move({ entity, event: 'stumble', args: { steps: 9 } });
    expect(refusal.message).toBe('Something went wrong in the rules, so nothing was changed');
    expect(host.troubles).toMatchObject([
      { room: code, error: { message: 'the cellar key is 4711' } },
    ]);
    expect((await rootNow()).pot).toBe(0);
  });

  test('too many messages are refused, and one too large ends the connection', async () => {
    const { ann, bob, entity } = await twoRaw({ limits: { messagesPerSecond: 1 } });
    const add = () => bob.move({ entity, event: 'add', args: { amount: 1 } });
    const answers = await Promise.all(Array.from({ length: 200 }, add));
    expect(answers.slice(0, 4).every(({ ok }) => ok)).toBe(true);
    expect(answers.map(({ refusal }) => refusal?.message)).toContain(
      'You are sending too fast. Wait a moment',
    );
    ann.socket.emit('move', 'x'.repeat(300_000));
    await until(() => expect(ann.socket.connected).toBe(false));
  });

  test('no byte to another player, and no playerId in the database, gives a secret away', async () => {
    const host = await startHost(parlour);
    const code = await host.create();
    let bytes = '';
    const bob = await host.raw({ code, name: 'Bob' }, { transports: ['websocket'] });
    bob.socket.io.engine.on('packet', ({ data }) => (bytes += data));
    const ann = await host.join(code, 'Ann');
    const { sequence } = await bob.move({ entity: bob.idOf('Parlour'), event: 'start' });
    await ann.world.send(ann.me, 'confide', { text: 'swordfish' });
    await ann.world.send(ann.me, 'draw');
    expect((await bob.socket.emitWithAck('time')).sequence).toBe(sequence);
    bob.socket.emit('sync');
    await bob.move({ entity: bob.idOf('Parlour'), event: 'stumble', args: { steps: 9 } });
    expect(bytes).toMatch(/"view".*Ann/);
    const { world, seats } = await host.stored(code);
    const secrets = [
      'swordfish',
      '"Card"',
      'cellar',
      world.chance.seed,
      ann.playerId,
      seats[1].key,
    ];
    expect(secrets.filter((secret) => bytes.includes(secret))).toEqual([]);
    await host.stop();
    const file = readFileSync(host.database, 'latin1');
    expect([file.includes('swordfish'), file.includes(ann.playerId)]).toEqual([true, false]);
  });
});
