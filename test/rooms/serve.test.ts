// `ruleloom serve`, as a process.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, symlinkSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { createRoom, joinRoom } from 'ruleloom/client';
import { expect, onTestFinished, test } from 'vitest';
import { folderPages } from '../../cli/serve/folder-pages.js';
import { EXTRA } from '../support/extra.js';
import { build, folderWith } from '../support/models.js';
import { PARLOUR } from './models.js';

const MAIN = join(import.meta.dirname, '../../cli/main.ts');

function serve(cwd, args = [], settings = {}) {
  const node = ['--import=tsx', '--conditions=ruleloom-source', MAIN, 'serve', ...args];
  const env = { ...process.env, PORT: '0', HOST: '', DATABASE_URL: '', ...settings };
  const child = spawn(process.execPath, node, { cwd, env });
  onTestFinished(() => child.kill('SIGKILL'));
  let output = '';
  const ended = once(child, 'close').then(([status]) => ({ status, output }));
  const listening = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        const url = /are at (\S+)\n/.exec((output += chunk))?.[1];
        if (url) resolve(url);
      });
    }
  });
  const url = () => Promise.race([listening, ended.then(() => Promise.reject(new Error(output)))]);
  return { child, ended, url };
}

test('hosts the Rooms in models/, loses nothing to kill -9, and stops cleanly', async () => {
  const cwd = folderWith({
    'models/parlour/model.ump': PARLOUR,
    'models/shop/shop.ump': 'class Shop {}',
  });
  const TMPDIR = folderWith();
  const first = serve(cwd, [], { TMPDIR });
  const { model } = await build(PARLOUR, { typeCheck: false });
  let url = await first.url();
  const { code } = await createRoom({ url, game: 'parlour' });
  for (const path of ['', `room/${code}`]) {
    const page = await fetch(url + path);
    expect(await page.text()).toMatch(/<html/);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self';");
  }
  const ann = await joinRoom(model, { url, code, name: 'Ann' });
  onTestFinished(ann.close);
  await ann.world.send(ann.root, 'add', { amount: 3 });
  first.child.kill('SIGKILL');
  await first.ended;
  ann.close();
  expect(readdirSync(TMPDIR).filter((name) => name.startsWith('ruleloom'))).toEqual([]);

  const second = serve(cwd);
  url = await second.url();
  const again = await joinRoom(model, { url, code, playerId: ann.playerId });
  onTestFinished(again.close);
  expect(again.root.pot).toBe(3);
  await again.world.send(again.root, 'start');
  await again.world.send(again.root, 'stumble', { steps: 9 });
  second.child.kill('SIGTERM');
  const { status, output } = await second.ended;
  expect(status).toBe(0);
  expect(output).toMatch(
    new RegExp(`"room":"${code.slice(0, 3)}.*The model failed on .*stumble.*model\\.ump:\\d+`),
  );
  expect(output).not.toContain(ann.playerId);
});

test('stops a loop in a file that the model imports, and takes its settings', async () => {
  const files = {
    'model.ump': `use lib:room.ump;
      import { spin } from './spin.js';
      class Top {
        isA Room;
        1 <@>- * Child children;
        status { Open {
          join(String name) / { $world.create(Child, { name, top: this }); };
          whip(Integer times) by children / { spin(times); };
        } }
      }
      class Child { name; }`,
    'spin.ts': 'export function spin(times: number): void {\n  while (times !== 0) times--;\n}',
    'pages/index.html': '<script>own()</script>',
  };
  const server = serve(folderWith(files), ['model.ump', '--pages', 'pages'], {
    RULELOOM_LIMIT_STEP_WORK: '10000',
    RULELOOM_ORIGINS: 'https://friend.example',
  });
  const { model } = await build(files, { typeCheck: false });
  const url = await server.url();
  const { headers } = await fetch(url);
  expect(headers.get('content-security-policy')).toBe("base-uri 'self'; object-src 'self'");
  const listing = await fetch(`${url}api/rooms`, { headers: { origin: 'https://friend.example' } });
  expect(listing.headers.get('access-control-allow-origin')).toBe('https://friend.example');
  const { code } = await createRoom({ url, game: 'model' });
  const { world, root, close } = await joinRoom(model, { url, code, name: 'Ann' });
  onTestFinished(close);
  expect((await world.send(root, 'whip', { times: -1 })).ok).toBe(false);
  expect((await world.send(root, 'whip', { times: 9000 })).ok).toBe(true);
  server.child.kill('SIGTERM');
  expect((await server.ended).output).toContain(
    'The code at spin.ts:2 went on for more than 10000',
  );
});

test('says why a model that was named cannot be hosted', async () => {
  const { status, output } = await serve(folderWith({ 'shop.ump': 'class Shop {}' }), ['shop.ump'])
    .ended;
  expect(status).toBe(1);
  expect(output).toContain('The model shop cannot be hosted: none of its classes is a Room');
});

test('a folder of pages gives its own files, and no others', async () => {
  const folder = folderWith({
    'site/index.html': 'front',
    'site/my game.js': 'script',
    'site/help/index.html': 'help',
    'site/.env': 'private',
    'site/rooms.db': 'private',
    'site/games.data': 'private',
    'site/games.data-wal': 'private',
    'site-other/index.html': 'private',
    'outside.txt': 'private',
  });
  symlinkSync(join(folder, 'outside.txt'), join(folder, 'site/link.txt'));
  symlinkSync(folder, join(folder, 'site/up'));
  symlinkSync(join(folder, 'site/.env'), join(folder, 'site/env.txt'));
  expect(() => folderPages(folder)).toThrow('has no index.html');
  const pages = folderPages(join(folder, 'site'), join(folder, 'site/games.data'));
  const server = createServer((request, response) =>
    pages(request, response).catch(({ status }) => response.end(String(status))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const read = async (path) => {
    const [response] = await once(
      get({ host: '127.0.0.1', port: server.address().port, path }),
      'response',
    );
    return (await response.toArray()).join('');
  };
  const found = ['/', '/room/bcdfgh?x=1', '/my%20game.js', '/room/my%20game.js', '/help/'];
  expect(await Promise.all(found.map(read))).toEqual([
    'front',
    'front',
    'script',
    'script',
    'help',
  ]);
  const refused = [
    '/../outside.txt',
    '/%2e%2e/outside.txt',
    '/%252e%252e/outside.txt',
    '/..%2foutside.txt',
    '/..\\outside.txt',
    '/..%5coutside.txt',
    '/%c0%ae%c0%ae/outside.txt',
    '/room/../../outside.txt',
    '/../site-other/',
    '/../site/index.html',
    `/${join(folder, 'outside.txt')}`,
    '/index.html%00.js',
    '/up/outside.txt',
    '/env.txt',
    '/games.data',
    '/games.data-wal',
    '/link.txt',
    '/.env',
    '/rooms.db',
    '/%00',
    '/%',
  ];
  expect(await Promise.all(refused.map(read))).toEqual(refused.map(() => '404'));
});

test('a computer player searches in a worker', EXTRA, async () => {
  const source = `use lib:computers.ump;
    class Duel {
      isA Room, LobbyWithComputers;
      Integer minPlayers = { 2 }
      Integer maxPlayers = { 2 }
      0..1 -> * Player winners;
      Boolean isOver = { winners.length > 0 }
      phase.Playing {
        // Only 77 wins, and only in a search that is off the main thread.
        pick(Integer number in Array.from({ length: 80 }, (_, n) => n)) by playedByServer / {
          picked = number;
          const isApart = !(globalThis as any).process.getBuiltinModule('node:worker_threads').isMainThread;
          winners = players.filter((one) => one.isComputer == (isApart && number == 77));
        };
      }
      Integer picked = -1;
      protected void beginGame() {}
    }
    class Player { isA Guest, MaybeComputer; name; }`;
  const server = serve(folderWith({ 'models/duel/model.ump': source }));
  const { model } = await build(source, { typeCheck: false });
  const url = await server.url();
  const { code } = await createRoom({ url, game: 'duel' });
  const { world, root, close } = await joinRoom(model, { url, code, name: 'Ann' });
  onTestFinished(close);
  await world.send(root, 'addComputer', { strength: 'Hard' });
  await world.send(root, 'ready');
  await world.send(root, 'startNow');
  await new Promise((resolve) => world.subscribe(() => root.isOver && resolve()));
  server.child.kill('SIGTERM');
  const { status, output } = await server.ended;
  expect([root.picked, status]).toEqual([77, 0]);
  expect(output).not.toContain('"level":"error"');
});
