// The pages of `ruleloom serve` when it is given none: the lobby, and any model's entities.

import { extname } from 'node:path';
import { RequestFault } from '../../rooms/server/faults.js';
import type { RoomServerOptions } from '../../rooms/server/index.js';
import { ICON, PAGE, STYLES } from '../../ui/lobby/page/shell.js';
import type { LoadedGame } from './games.js';
import { bundleScripts, type Scripts } from './page-scripts.js';

const FIXED = new Map([
  ['index.html', PAGE],
  ['page.css', STYLES],
  ['icon.svg', ICON],
]);

const TYPES = new Map([
  ['.html', 'text/html'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.js', 'text/javascript'],
]);

function fileAt(url: string): string {
  const path = url.replace(/\?.*/s, '');
  if (/^\/(room\/[^/]+\/?)?$/.test(path)) return 'index.html';
  return /^\/page\/([^/]+)$/.exec(path)?.[1] ?? '';
}

/** The scripts are bundled when they are first asked for, so a server with no page pays nothing. */
export function defaultPages(games: readonly LoadedGame[]): Promise<RoomServerOptions['pages']> {
  let scripts: Promise<Scripts> | undefined;
  return Promise.resolve(async ({ method, url = '/' }, response) => {
    const file = method === 'GET' || method === 'HEAD' ? fileAt(url) : '';
    const files = file.endsWith('.js') ? await (scripts ??= bundleScripts(games)) : FIXED;
    const body = files.get(file);
    if (body === undefined) throw new RequestFault(404, 'There is no such page');
    response.writeHead(200, {
      'content-type': `${TYPES.get(extname(file))}; charset=utf-8`,
      // An outdated page must get the new scripts when it is reloaded.
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
    });
    response.end(body);
  });
}
