// Hosts the site with its rooms, and does on its pages what a visitor would.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { Bundle } from '../../site/bundle.js';
import { serverOf } from '../../site/server.js';
import { eventually, PROJECT } from '../ui/site.js';

/** Its `url` is there once the tests run, and stays the same over a `stop` and a `start`. */
export function hostSite() {
  let files;
  let folder;
  let server;
  const site = {
    async start() {
      server = serverOf({ files: () => files }, join(folder, 'rooms.db'));
      site.url = `${await server.listen(site.url ? Number(new URL(site.url).port) : 0)}/`;
    },
    stop: () => server.close(),
  };
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'ruleloom-site-'));
    files = await new Bundle(join(PROJECT, 'site')).files();
    await site.start();
  });
  afterAll(async () => {
    await site.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return site;
}

/** The browser logs each request that fails. Any other error still fails the test. */
export function allowFailedRequests(page) {
  const errors = [];
  page.context().removeAllListeners('console');
  page.context().on('console', (line) => {
    const isExpected = /^(Failed to load resource|WebSocket connection)/.test(line.text());
    if (line.type() === 'error' && !isExpected) errors.push(line.text());
  });
  onTestFinished(() => expect(errors).toEqual([]));
}

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

export function visitorOn(page) {
  const button = (name) => page.getByRole('button', { name, exact: true }).last();
  const visitor = {
    page,
    button,
    press: (name) => button(name).click(),
    follow: (name) => page.getByRole('link', { name }).first().click(),
    sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    players: async () =>
      (await page.locator('rl-players [part=player]').allInnerTexts()).map((text) =>
        tidy(text).slice(2),
      ),
    code: () => page.url().split('/').at(-1),
    headline: () => page.locator('[part=status] .headline').textContent(),
    square: (number) => page.locator(`[data-square="${number}"]`),
    async joinAs(name) {
      await page.getByLabel('Your name').fill(name);
      await visitor.press('Join room');
      await button('Leave room').waitFor();
    },
    async create(countdown) {
      await page.getByLabel('Countdown, in seconds').fill(String(countdown));
      await visitor.press('Create room');
    },
  };
  return visitor;
}

/** Ann creates a room, and Bo follows its link. The countdown is too long to run out. */
export async function gather(open, url, options) {
  const ann = visitorOn(await open(url, options));
  await ann.create(60);
  await ann.joinAs('Ann');
  const link = await ann.page.getByLabel('Link to this room').inputValue();
  const bo = visitorOn(await open(link, options));
  await bo.joinAs('Bo');
  await eventually(ann.players).toHaveLength(2);
  return [ann, bo];
}

export async function startGame(host, guest) {
  for (const one of [host, guest]) await one.press('I am ready');
  await host.press('Start now');
  for (const one of [host, guest]) await one.page.locator('rl-players[compact]').waitFor();
}

/** One step or jump of checkers. */
export async function hop(player, from, to) {
  await player.square(from).and(player.page.locator('.movable')).click();
  await player.square(to).and(player.page.locator('.target')).click();
  await eventually(() => player.square(to).getAttribute('aria-label')).toMatch(/man|king/i);
}

export async function resign(player) {
  await player.press('Resign');
  await player.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}
