// A page of someone's own that holds `<rl-mafia>`, whose rooms are on another server.

import * as mafia from 'ruleloom/games/mafia/room';
import { createRoomServer } from 'ruleloom/server';
import { afterAll, beforeAll } from 'vitest';
import { servePage } from '../support/page.js';
import { hostParty, PHONE, phoneOn } from './party.js';

const script = `
  import 'ruleloom/games/mafia';
  document.querySelector('rl-mafia').server = new URLSearchParams(location.search).get('server');`;

/** Gives `host()`, for each test, whose party also has `phone(name, code, initScript)`. */
export function embed(open) {
  let page;
  beforeAll(async () => {
    page = await servePage({
      script,
      body: '<rl-mafia></rl-mafia>',
      css: 'body { margin: 0; }',
      policy: "default-src 'self'; connect-src http://127.0.0.1:* ws://127.0.0.1:*",
    });
  });
  afterAll(() => page.close());
  return async () => {
    const party = await hostParty((database, clock) =>
      createRoomServer({ games: { mafia }, database, clock, origins: [page.url] }),
    );
    const phone = async (name, room, initScript) => {
      const link = `${page.url}?${new URLSearchParams({ server: party.url, ...(room && { room }) })}`;
      return phoneOn(await open(link, { ...PHONE, alsoFrom: [party.url] }, initScript), name);
    };
    return { ...party, phone };
  };
}
