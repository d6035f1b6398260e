// Serves a folder of the user's own pages, and nothing outside it.

import { createReadStream, realpathSync, statSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { RequestFault } from '../../rooms/server/faults.js';
import type { RoomServerOptions } from '../../rooms/server/index.js';
import { pathOf } from '../../rooms/server/store/sqlite-file.js';
import { StartFault } from './start-fault.js';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
  '.mp3': 'audio/mpeg',
  '.ogg': 'audio/ogg',
  '.wav': 'audio/wav',
  '.mp4': 'video/mp4',
};

/** A database holds every secret of its rooms, should one be kept in the folder. */
const PRIVATE = /(^|[/\\])\.|\.(db|sqlite3?)(-wal|-shm|-journal)?$/i;

/** The files that may answer a path, the likeliest first. */
function candidatesFor(path: string): string[] {
  if (/^\/room\/[^/.]+\/?$/.test(path)) return ['index.html'];
  // A room's page finds its neighbours by relative addresses too.
  return [path, `${path}/index.html`, path.replace(/^\/room\//, '/')];
}

async function fileFor(root: string, url: string, database: string): Promise<string | null> {
  let path: string;
  try {
    path = decodeURIComponent(url.replace(/\?.*/s, ''));
  } catch {
    return null;
  }
  // Not even by way of the folder's own name.
  if (/(^|[/\\])\.\.([/\\]|$)/.test(path)) return null;
  const databaseFile = await realpath(database).catch(() => null);
  for (const candidate of candidatesFor(path)) {
    const file = await realpath(join(root, candidate)).catch(() => '');
    const isServed = file.startsWith(root + sep) && !PRIVATE.test(file.slice(root.length));
    const isDatabase = file.replace(/-(wal|shm|journal)$/, '') === databaseFile;
    if (isServed && !isDatabase && (await stat(file)).isFile()) return file;
  }
  return null;
}

/** `database` is withheld under any name. */
export function folderPages(folder: string, database: string): RoomServerOptions['pages'] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new StartFault(`--pages names ${folder}, which is no folder.`);
  }
  if (!statSync(join(folder, 'index.html'), { throwIfNoEntry: false })?.isFile()) {
    throw new StartFault(`--pages names ${folder}, which has no index.html.`);
  }
  const root = realpathSync(folder);
  const databasePath = database.startsWith('file:') ? pathOf(database) : database;
  return async ({ method, url = '/' }, response) => {
    const file =
      method === 'GET' || method === 'HEAD' ? await fileFor(root, url, databasePath) : null;
    if (file === null) throw new RequestFault(404, 'There is no such page');
    response.writeHead(200, {
      'content-type': TYPES[extname(file).toLowerCase()] ?? 'application/octet-stream',
      // An outdated page must get the new scripts when it is reloaded.
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
    });
    // A visitor who goes away in the middle is no trouble.
    await pipeline(createReadStream(file), response).catch(() => {});
  };
}
