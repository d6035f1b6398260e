// The site's longer tests, with every screen of a room checked by axe.

import { describe, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { frontInFull } from './suites/front.js';
import { lobbyInFull } from './suites/lobby.js';
import { passesAxe, tourRooms } from './tour.js';
import { hostSite } from './visitors.js';

describeInBrowser('the site', (open) => {
  const site = hostSite();

  describe('its pages', () => frontInFull(open, site));
  describe('the lobby', () => lobbyInFull(open, site));
  test('axe finds nothing in a room, light or dark', () => tourRooms(open, site, passesAxe));
});
