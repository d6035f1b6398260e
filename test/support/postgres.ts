// A throw-away PostgreSQL on this computer, in a temporary folder, which tests may stop and crash.

import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

/** Debian and Homebrew keep each version's programs in a folder of its own, off the PATH. */
function findPrograms() {
  const versionsIn = (parent, pattern) =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((name) => pattern.test(name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(parent, name, 'bin'));
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versionsIn('/usr/lib/postgresql', /^\d/),
    ...versionsIn('/opt/homebrew/opt', /^postgresql/),
    ...versionsIn('/usr/local/opt', /^postgresql/),
  ].find((folder) =>
    ['initdb', 'pg_ctl', 'postgres'].every((one) => existsSync(join(folder, one))),
  );
}

const programs = findPrograms();
const MISSING = 'PostgreSQL is not installed';

/** For `describe.skipIf`. In CI nothing is skipped, so that `startPostgres` fails there instead. */
export const lacksPostgres = !programs && !process.env.CI;
if (lacksPostgres) console.warn(`${MISSING}, so the tests that need it are skipped.`);

/** PostgreSQL will not run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** Below the ports that systems hand out, so that nothing takes it while the server is down. */
async function freePort() {
  for (let port = 20_000 + (process.pid % 10_000); ; port++) {
    const probe = createServer().listen(port, '127.0.0.1');
    const isFree = await once(probe, 'listening').catch(() => false);
    await new Promise((resolve) => probe.close(resolve));
    if (isFree) return port;
  }
}

export async function query(url, sql, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** Call `close` when done, as in `afterAll`. `settings` are lines of `postgresql.conf`. */
export async function startPostgres(settings = []) {
  if (!programs) throw new Error(MISSING);
  const user = owner();
  const folder = mkdtempSync(join(tmpdir(), 'ruleloom-postgres-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), args, { ...user, cwd: folder });
  const control = (...args) => run('pg_ctl', '-D', 'data', '-l', 'log', '-t', '200', ...args);

  await run(
    'initdb',
    '-D',
    'data',
    '-U',
    'postgres',
    '-A',
    'trust',
    '-N',
    '-E',
    'UTF8',
    '--locale=C',
  );
  const port = await freePort();
  const lines = [
    `port = ${port}`,
    "listen_addresses = '127.0.0.1'",
    "unix_socket_directories = ''",
    'shared_buffers = 16MB',
    ...settings,
  ];
  appendFileSync(join(folder, 'data/postgresql.conf'), lines.join('\n'));
  const urlOf = (name) => `postgres://postgres@127.0.0.1:${port}/${name}`;
  let databases = 0;

  const postgres = {
    port,
    /** The address of a new, empty database. */
    async database() {
      const name = `rooms_${++databases}`;
      await query(urlOf('postgres'), `CREATE DATABASE ${name}`);
      return urlOf(name);
    },
    start: () => control('start'),
    stop: () => control('stop', '-m', 'fast'),
    /** Ends it with no checkpoint and no goodbye, so that the next start replays its log. */
    crash: () => control('stop', '-m', 'immediate'),
    restart: () => postgres.stop().then(postgres.start),
    async close() {
      await postgres.crash().catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}
