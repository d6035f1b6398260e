// What is peculiar to PostgreSQL: its address, its settings, and its restarts.

import { inspect } from 'node:util';
import { createRoomServer } from 'ruleloom/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { optional } from '../../rooms/server/store/postgres/connections.js';
import { EXTRA } from '../support/extra.js';
import { build } from '../support/models.js';
import { lacksPostgres, query } from '../support/postgres.js';
import { startHost, startWire, until } from './hosting.js';
import { PARLOUR } from './models.js';
import { startProcesses, usePostgres } from './processes.js';

const parlour = await build(PARLOUR, { typeCheck: false });
const add = ({ world, root }, amount) => world.send(root, 'add', { amount });

async function listen(database, onTrouble = () => {}) {
  const server = createRoomServer({ games: { parlour }, database, onTrouble });
  onTestFinished(() => server.close());
  return server.listen(0);
}

test.each([
  'postgres://localhost:1/hunter2@localhost/rooms',
  'postgres://localhost:1?hunter2@localhost/rooms',
  'postgresql://localhost:1#hunter2@localhost/rooms',
  'postgres:/ann:hunter2@localhost/rooms',
])('the address %s is refused, and not shown', (database) => {
  const start = () => createRoomServer({ games: { parlour }, database });
  expect(start).toThrow(/^(?!.*hunter2).*its address must be like/);
});

test('a missing package is named, with the way to install it', async () => {
  const missing = Object.assign(new Error('Cannot find package'), { code: 'ERR_MODULE_NOT_FOUND' });
  await expect(optional(Promise.reject(missing))).rejects.toThrow('npm install pg @socket.io/');
});

describe.skipIf(lacksPostgres)('a database', () => {
  const postgres = usePostgres([
    'synchronous_commit = off',
    'wal_writer_delay = 10s',
    'full_page_writes = off',
  ]);

  test('that will not do is refused with the reason, and never with the password', async () => {
    const database = await postgres.database();
    await listen(` "${database.replace('postgres:', 'postgresql:')}"`);
    await query(database, 'UPDATE ruleloom_format SET format = 99');
    await query(database, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
    const secret = database.replace('@', ':hunter2@');
    for (const [address, reason] of [
      [secret, 'its format is 99, from a newer Ruleloom'],
      [secret.replace(/\w+$/, 'latin'), 'UTF8 is needed'],
      [secret.replace(/\w+$/, 'nowhere'), 'database "nowhere" does not exist'],
      [secret.replace(`:${postgres.port}`, ':port'), 'Invalid URL'],
    ]) {
      const error = await listen(address).catch((thrown) => thrown);
      expect([error.name, error.message]).toEqual([
        'DatabaseError',
        expect.stringContaining(reason),
      ]);
      expect(inspect(error)).not.toContain('hunter2');
    }
  });

  test('with a setting that risks moves is reported', async () => {
    const troubles = [];
    await listen(await postgres.database(), ({ message }) => troubles.push(message));
    expect(troubles).toEqual([expect.stringContaining('has full_page_writes off')]);
  });

  const FULL = `CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN RAISE disk_full; END';`;
  const onEntries = 'refuse AFTER INSERT ON ruleloom_entries';
  const forEach = 'FOR EACH ROW EXECUTE FUNCTION refuse()';
  const readOnly = (value) => `BEGIN READ WRITE;
    ALTER DATABASE :name SET default_transaction_read_only = ${value}; COMMIT;
    SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
      WHERE datname = current_database() AND pid <> pg_backend_pid() AND query !~ 'LISTEN|pg_notify'`;
  const MEND = 'DROP FUNCTION refuse CASCADE';

  test.each([
    ['is full', '53100', `${FULL} CREATE TRIGGER ${onEntries} ${forEach}`, MEND],
    [
      'is found full at the commit',
      '53100',
      `${FULL} CREATE CONSTRAINT TRIGGER ${onEntries} INITIALLY DEFERRED ${forEach}`,
      MEND,
    ],
    ['has turned read-only', '25006', readOnly('on'), readOnly('off')],
  ])('that %s has moves refused, and play goes on after', async (_, code, spoil, mend) => {
    const lines = [];
    const log = { write: (line) => lines.push(JSON.parse(line)) };
    const { one, sql, seatBoth } = await startProcesses(postgres, parlour, { log });
    const run = (text) => sql(text.replace(':name', one.database.split('/').at(-1)));
    const [ann, bob] = await seatBoth();
    const [cy] = await one.seat(['Cy']);
    await add(bob, 5);
    await run(spoil);
    const refused = await Promise.all([ann, bob, cy].map((room) => add(room, 1000)));
    expect(refused.map(({ refusal }) => refusal.message)).toEqual(
      Array(3).fill(expect.stringContaining('could not store')),
    );
    await expect(one.create()).rejects.toMatchObject({ code: 'unavailable' });
    await expect(one.join(cy.code, 'Di')).rejects.toMatchObject({ code: 'unavailable' });
    expect(lines).toContainEqual(
      expect.objectContaining({ event: 'store-failed', error: expect.objectContaining({ code }) }),
    );
    await run(mend);
    for (const room of [ann, bob, cy]) {
      await until(async () => expect((await add(room, 1)).ok).toBe(true));
    }
    await until(() => expect([ann, bob, cy].map(({ root }) => root.pot)).toEqual([7, 7, 1]));
    expect((await one.stored(ann.code)).world.entities[0].values.pot).toBe(7);
  });

  test('that has no room for a long message between processes is reported', async () => {
    const { other, sql, seatBoth } = await startProcesses(postgres, parlour);
    const [, bob] = await seatBoth();
    await sql(`${FULL} CREATE TRIGGER refuse AFTER INSERT ON ruleloom_attachments ${forEach}`);
    bob.world.send(bob.me, 'confide', { text: 'x'.repeat(10_000) }).catch(() => {});
    await until(() =>
      expect(other.troubles).toMatchObject([{ event: 'store-failed', error: { code: '53100' } }]),
    );
  });

  test('that has fallen silent does not keep a server from stopping', async () => {
    const wire = Object.assign(await startWire(), { target: postgres.port });
    const address = await postgres.database();
    const database = address.replace(`:${postgres.port}`, `:${new URL(wire.url).port}`);
    const clock = new SimulatedClock();
    const host = await startHost(parlour, { database, clock });
    const ann = await host.raw({ code: await host.create(), name: 'Ann' });
    wire.silence();
    wire.swallow = () => true;
    const answer = ann.move({ entity: ann.idOf('Parlour'), event: 'add', args: { amount: 1 } });
    const unanswered = expect(answer).rejects.toThrow('disconnected');
    await ann.socket.emitWithAck('time');
    const stopped = host.stop();
    clock.increment(8000);
    await Promise.all([stopped, unanswered]);
  });

  test('that crashes has kept every move, whatever its synchronous_commit', EXTRA, async () => {
    const { one, clock, seatBoth } = await startProcesses(postgres, parlour);
    const [ann, bob] = await seatBoth();
    await add(bob, 5);
    await postgres.crash();
    expect((await add(ann, 1000)).refusal.message).toContain('could not store');
    await expect(one.create()).rejects.toMatchObject({ code: 'unavailable' });
    await postgres.start();
    await until(async () => expect((await add(ann, 1)).ok).toBe(true));
    expect(ann.root.pot).toBe(6);
    let outcome;
    void add(bob, 20).then((answer) => (outcome = answer));
    await until(() => {
      clock.increment(10);
      expect([outcome?.ok, ann.root.pot, bob.root.pot]).toEqual([true, 26, 26]);
    });
  });
});
