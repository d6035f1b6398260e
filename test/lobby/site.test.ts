// The site and its lobby in real browsers. The suites share one build and one server.

import { describe, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { EXTRA } from '../support/extra.js';
import { front } from './suites/front.js';
import { games } from './suites/games.js';
import { lobby } from './suites/lobby.js';
import { showcase } from './suites/showcase.js';
import { passesAxe, tourPages } from './tour.js';
import { hostSite } from './visitors.js';

describeInBrowser('the site', (open) => {
  const site = hostSite();

  describe('the front page', () => front(open, site));
  describe('each model', () => showcase(open, site));
  describe('the lobby', () => lobby(open, site));
  describe('online', () => games(open, site));
  test('axe finds nothing on any page, light or dark', EXTRA, () =>
    tourPages(open, site, passesAxe),
  );
});
