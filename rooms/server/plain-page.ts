// The page of a server that was given none.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { RequestFault } from './faults.js';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Ruleloom rooms</title>
<main>
<h1>Ruleloom rooms</h1>
<p>This server hosts rooms, and has no pages of its own. Open the game's page, and enter the
room's code there.</p>
</main>
</html>
`;

export function plainPage({ url = '/' }: IncomingMessage, response: ServerResponse): void {
  if (!/^\/(room\/[^/?]+\/?)?(\?|$)/.test(url))
    throw new RequestFault(404, 'There is no such page');
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'x-content-type-options': 'nosniff',
  });
  response.end(PAGE);
}
