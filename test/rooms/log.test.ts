// The server's log: its form, and what it withholds.

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Log } from '../../rooms/server/log.js';
import { build } from '../support/models.js';
import { startHost } from './hosting.js';
import { PARLOUR } from './models.js';

const parlour = await build(PARLOUR, { typeCheck: false });

function logWith(settings) {
  const lines = [];
  return { lines, log: new Log({ log: { write: (line) => lines.push(line), ...settings } }) };
}

test("tells of a model's and a database's faults, and of no secret", async () => {
  const lines = [];
  const host = await startHost(parlour, { log: { level: 'info', write: (l) => lines.push(l) } });
  const code = await host.create();
  const ticket = 'the ticket of a newcomer, which is long';
  const ann = await host.raw({ code, name: 'Annabel', ticket });
  const send = (event, args) => ann.move({ entity: ann.idOf('Parlour'), event, args });
  await send('start');
  await send('stumble', { steps: 9 });
  const failure = new Error('postgres://me:hunter2@db refused the row (swordfish)');
  vi.spyOn(host.store, 'append').mockRejectedValueOnce(
    Object.assign(failure, { code: '53100', detail: 'swordfish' }),
  );
  await send('add', { amount: 1 });

  const room = `${code.slice(0, 3)}***`;
  const time = expect.stringMatching(/^\d{4}-.*Z$/);
  const at = expect.stringMatching(/^Parlour#1 at model\.ump:\d+$/);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { time, level: 'info', event: 'listening' },
    { time, level: 'info', event: 'room-created', room, game: 'game' },
    { time, level: 'error', room, message: 'The model failed on "stumble"', error: { at } },
    { time, level: 'error', room, error: { name: 'Error', code: '53100' } },
  ]);
  const secrets = [code, ticket, ann.welcome.playerId, 'Annabel', 'cellar', 'hunter2', 'swordfish'];
  expect(secrets.filter((secret) => lines.join().includes(secret))).toEqual([]);
  expect(host.troubles[0]).toMatchObject({
    room: code,
    error: { message: 'the cellar key is 4711' },
  });
});

const fail = () => {
  throw new Error('no space left on device');
};

test.each([
  ['log.write that throws', { log: { write: fail } }],
  ['onTrouble that throws', { onTrouble: fail }],
  ['onTrouble that rejects', { onTrouble: async () => fail() }],
])('a %s does not have an unstored move acknowledged', async (_, options) => {
  const print = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => print.mockRestore());
  const host = await startHost(parlour, options);
  const [{ world, root, code }] = await host.seat(['Ann']);
  vi.spyOn(host.store, 'append').mockRejectedValueOnce(new Error('swordfish'));
  const outcome = await world.send(root, 'add', { amount: 5 });
  const { pot } = (await host.stored(code)).world.entities[0].values;
  expect([outcome.ok, root.pot, pot]).toEqual([false, 0, 0]);
  const printed = print.mock.calls.join();
  expect(printed).toMatch(/store-failed.*log-failed/s);
  expect(printed).not.toContain('swordfish');
});

describe.each(['json', 'text'])('as %s', (format) => {
  test('no way of throwing a secret gets it logged, but at the level debug', () => {
    const reworded = Object.assign(new Error('a\n    at swordfish'), { message: 'b' });
    const errors = [
      'swordfish',
      { swordfish: 1 },
      new Error('a\n    at swordfish (file.js:1:1)'),
      new Error('a', { cause: 'swordfish' }),
      Object.assign(new Error(), { code: 'swordfish', name: 'swordfish' }),
      reworded,
    ];
    const logged = (level) => {
      const { log, lines } = logWith({ format, level });
      for (const error of errors) log.trouble({ room: 'BCDFGH', message: 'No. Row 7', error });
      expect(lines).toHaveLength(errors.length);
      return ['swordfish', 'BCDFGH', 'Row 7'].filter((secret) => lines.join().includes(secret));
    };
    expect(logged('info')).toEqual([]);
    expect(logged('debug')).toHaveLength(3);
  });

  test("users' text cannot begin a line, or steer a terminal", () => {
    const { log, lines } = logWith({ format, level: 'debug' });
    const text = 'a\n{"level":"info"}\r\x1b[2J\x9b\u2028\u202E';
    log.write('warn', 'odd', { message: text, game: text, error: new Error(text) });
    const [, ...rest] = lines[0].split('\n');
    expect(rest.filter((line) => !line.startsWith('  '))).toEqual([]);
    expect(lines[0].replaceAll('\n', '')).toMatch(/^[ -~]+$/);
    expect(format === 'text' || JSON.parse(lines[0]).message === text).toBe(true);
  });
});

test('a flood of one event is cut short and counted, and drowns no other', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const { log, lines } = logWith();
  for (let count = 0; count < 250; count++) log.write('warn', 'noise');
  log.write('error', 'room-damaged', { room: 'BCDFGH' });
  now.mockReturnValue(1000);
  log.write('warn', 'noise');
  expect(lines.slice(200).map((line) => JSON.parse(line))).toMatchObject([
    { room: 'BCDFGH' },
    { event: 'noise', skipped: 50 },
  ]);
});

test('onTrouble takes the place of printing', () => {
  const print = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => print.mockRestore());
  const onTrouble = vi.fn();
  new Log({ onTrouble }).trouble({ room: null, message: 'Taken' });
  new Log({}).trouble({ room: null, message: 'Printed' });
  expect(onTrouble.mock.calls).toEqual([[{ room: null, message: 'Taken' }]]);
  expect(print.mock.calls).toEqual([[expect.stringContaining('Printed')]]);
});
