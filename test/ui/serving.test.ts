// `site/start.ts`: where it listens, and what it serves.

import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PROJECT, start } from './site.js';

let site;

beforeAll(async () => {
  site = await start(PROJECT, { PORT: '0' });
});
afterAll(() => site.stop());

/** `fetch` would tidy the path first. */
function statusOf(path) {
  return new Promise((resolve, reject) => {
    get(site.url, { path }, (response) => resolve(response.resume().statusCode)).on(
      'error',
      reject,
    );
  });
}

test('it serves the game on loopback, under a strict policy', async () => {
  expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const response = await fetch(`${site.url}quoridor?from=test`);
  expect(await response.text()).toContain('<rl-quoridor');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self';");
});

test('it serves no file but the built site', async () => {
  const paths = ['/start.ts', '/package.json', '/../package.json', `/@fs${PROJECT}/LICENSE`, '/%'];
  for (const path of paths) expect([path, await statusOf(encodeURI(path))]).toEqual([path, 404]);
  expect((await fetch(site.url, { method: 'POST' })).status).toBe(405);
});

test('it hosts every game, and gives a page for a room’s link', async () => {
  for (const game of ['checkers', 'duell', 'mafia', 'quoridor']) {
    const made = await fetch(`${site.url}api/rooms`, {
      method: 'POST',
      body: JSON.stringify({ game, settings: {} }),
    });
    expect(made.status).toBe(201);
    const page = await fetch(`${site.url}room/${(await made.json()).code}`);
    expect(await page.text()).toContain('<title>Online · Ruleloom</title>');
  }
  expect(await (await fetch(`${site.url}healthz`)).json()).toMatchObject({ status: 'ok' });
});

test('a port that is taken gets a clear message', async () => {
  const { port } = new URL(site.url);
  const { code, errors } = await start(PROJECT, { PORT: port });
  expect(errors).toContain(`Port ${port} is taken`);
  expect(code).toBe(1);
});

test('a port that is no number gets a clear message', async () => {
  const { code, errors } = await start(PROJECT, { PORT: 'http' });
  expect(errors).toContain('PORT must be a number from 0 to 65535, not "http"');
  expect(code).toBe(2);
});
