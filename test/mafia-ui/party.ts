// Hosts Mafia on a simulated clock, with guests at phones and guests who need no browser.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRoom, joinRoom } from 'ruleloom/client';
import { onTestFinished } from 'vitest';
import { SimulatedClock } from 'xstate';
import { CHARACTERS } from '../../games/mafia/characters.js';
import * as mafia from '../../generated/mafia/index.js';
import { allowFailedRequests, visitorOn } from '../lobby/visitors.js';

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** Each phase lasts this long, so that one `pass` ends any. */
export const SECONDS = 120;

export const SETTINGS = {
  debateSeconds: SECONDS,
  voteSeconds: SECONDS,
  nightSeconds: SECONDS,
  announcementSeconds: SECONDS,
  countdownSeconds: 60,
};

/** For one test. `serve(database, clock)` makes the server, also after a `stop`. */
export async function hostParty(serve) {
  const folder = mkdtempSync(join(tmpdir(), 'ruleloom-mafia-'));
  const clock = new SimulatedClock();
  let server;
  const party = {
    async start() {
      server = serve(join(folder, 'rooms.db'), clock);
      party.url = await server.listen(party.url ? Number(new URL(party.url).port) : 0);
    },
    stop: () => server.close(),
    pass: (seconds = SECONDS) => clock.increment(seconds * 1000),
    create: async (settings = SETTINGS) =>
      (await createRoom({ url: party.url, game: 'mafia', settings })).code,
    /** A guest with no browser, who takes a character and the last seat, and is ready. */
    async seat(code, name) {
      const room = await joinRoom(mafia, { url: party.url, code, name });
      onTestFinished(room.close);
      const send = (event, args) => room.world.send(room.root, event, args);
      await send('playAs', CHARACTERS[room.root.players.length]);
      await send('takeSeat', { spot: 0 });
      await send('ready');
      const named = (wanted) => room.root.players.find((player) => player.name === wanted);
      return { name, me: room.me, town: room.root, send, named, close: room.close };
    },
  };
  await party.start();
  onTestFinished(async () => {
    await party.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return party;
}

export function phoneOn(page, name) {
  const visitor = visitorOn(page);
  const part = (wanted) => page.locator(`rl-mafia [part~="${wanted}"]`);
  allowFailedRequests(page);
  const phone = {
    ...visitor,
    name,
    part,
    title: () => part('title').textContent(),
    reaches: (title) => part('title').filter({ hasText: title }).waitFor(),
    tab: (title) => page.getByRole('tab', { name: title }).click(),
    tile: (other) => part('choice').filter({ has: page.getByText(other, { exact: true }) }),
    async join() {
      await page.getByLabel('Your real name').fill(name);
      await visitor.press('Join room');
      await phone.reaches('The town gathers');
    },
    async getReady() {
      await page.getByLabel('Name', { exact: true }).fill(`Old ${name}`);
      await page.getByLabel('Occupation').fill('baker');
      await visitor.press('That’s me');
      await visitor.press('Sit here');
      await page.getByRole('tabpanel', { name: 'Players' }).waitFor();
      await visitor.press('I am ready');
    },
    /** Uncovers a secret by its button, reads it, and covers it again. */
    async peek(button, secret) {
      await button.click();
      const text = await part(secret).innerText();
      await phone.cover(secret);
      return text.replace(/\s+/g, ' ');
    },
    /** It may have covered itself already. */
    cover: (secret) => part(secret).evaluateAll((shown) => shown.forEach((one) => one.click())),
    card: () => phone.peek(page.getByRole('button', { name: /My role|see your role/ }), 'role'),
    whisper: () => phone.peek(visitor.button('Whisper'), 'whisper'),
  };
  return phone;
}
