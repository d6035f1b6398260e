// The scripts in a fresh clone. It needs the npm registry. Whichever test runs first installs.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EXTRA } from '../support/extra.js';
import { environment, freshClone, run } from './project.js';

vi.setConfig({ testTimeout: 600_000 });

const clone = freshClone('clone');
const production = { NODE_ENV: 'production' };

/** Adds to a file until the test ends. */
function append(path, text) {
  const file = join(clone, path);
  const before = readFileSync(file);
  onTestFinished(() => writeFileSync(file, before));
  appendFileSync(file, text);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

test(
  'perft installs in spite of a type error, reads its input and prints only JSON',
  EXTRA,
  async () => {
    append('cli/main.ts', "export const unfinished: number = 'text';\n");
    const lock = readFileSync(join(clone, 'package-lock.json'), 'utf8');
    const { stdout } = await run(clone, 'npm run -s perft -- quoridor 1', {
      input: '\n',
      env: production,
    });
    // Three steps, and a wall either way on each of 64 crossings.
    expect(JSON.parse(stdout).nodes).toBe(3 + 2 * 64);
    expect(readFileSync(join(clone, 'package-lock.json'), 'utf8')).toBe(lock);
    expect((await run(clone, 'node dist/cli/main.js --help')).stdout).toContain('Usage: ruleloom');
  },
);

test('the check of generated/ names each stale file and each stray one', EXTRA, async () => {
  await run(clone, 'npm run -s ruleloom generate');
  await run(clone, 'npm run -s check:generated');
  append('models/quoridor/board.ump', '\nclass Tile { Boolean isDusty = false; }\n');
  writeFileSync(join(clone, 'generated/stray.ts'), '');
  await expect(run(clone, 'npm run -s check:generated')).rejects.toThrow(
    /entities\/Tile.ts is stale[^]*generated\/stray.ts comes from no model/,
  );
});

test('the check of api/ shows a new export', EXTRA, async () => {
  append('runtime/index.ts', 'export const unreported = 1;\n');
  await expect(run(clone, 'npm run -s check:api')).rejects.toThrow(
    /\+export const unreported[^]*api\/runtime.api.md is outdated/,
  );
});

test.skipIf(process.platform === 'win32')(
  'npm start installs what is missing, generates, and serves until it is signalled',
  EXTRA,
  async () => {
    for (const path of ['node_modules/commander', 'generated', 'dist'])
      rmSync(join(clone, path), { recursive: true, force: true });
    const port = await freePort();
    const server = spawn('npm', ['start'], {
      cwd: clone,
      env: environment({ ...production, PORT: String(port) }),
      detached: true,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const page = () =>
      fetch(`http://localhost:${port}/quoridor/`).then((response) => response.text());
    try {
      const pageOrExit = () =>
        server.exitCode === null ? page() : `It exited with ${server.exitCode}`;
      const html = await vi.waitFor(pageOrExit, { timeout: 480_000, interval: 250 });
      expect(html).toContain('<rl-quoridor');
    } finally {
      if (server.exitCode === null) process.kill(-server.pid, 'SIGTERM');
    }
    await vi.waitFor(() => expect(page()).rejects.toThrow(), { timeout: 60_000, interval: 250 });
  },
);
