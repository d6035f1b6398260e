// Serves a bundle's files. No request reads the disk by its path, so nothing else can be had.

import type { IncomingMessage, RequestListener } from 'node:http';
import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { protect, STRICT_POLICY } from '../rooms/server/headers.js';
import type { Bundle } from './bundle.js';

const PLAIN = 'text/plain; charset=utf-8';

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
]);

const HEADERS = {
  'Cache-Control': 'no-cache',
  'X-Content-Type-Options': 'nosniff',
};

interface Answer {
  readonly status: number;
  readonly body: string | Uint8Array;
  readonly headers?: Record<string, string>;
}

/** One page serves every room, and every game's way into one. Mafia is played no other way. */
function fileAt(url: string): string {
  const path = url.replace(/\/?(\?.*)?$/s, '');
  if (/^\/(room|online)\/[^/]+$/.test(path) || path === '/mafia') return '/room/index.html';
  if (/^\/model\/[^/]+$/.test(path)) return '/model/index.html';
  return extname(path) ? path : `${path}/index.html`;
}

async function answer(bundle: Bundle, { method, url = '/' }: IncomingMessage): Promise<Answer> {
  if (method !== 'GET' && method !== 'HEAD') {
    return { status: 405, body: 'Only GET and HEAD are served.', headers: { Allow: 'GET, HEAD' } };
  }
  const path = fileAt(url);
  try {
    const body = (await bundle.files()).get(path);
    if (body === undefined) return { status: 404, body: 'There is no such page.' };
    const type = TYPES.get(extname(path)) ?? 'application/octet-stream';
    return { status: 200, body, headers: { 'Content-Type': type } };
  } catch (error) {
    console.error(stripVTControlCharacters(error instanceof Error ? error.message : String(error)));
    return { status: 500, body: 'The site could not be built. The terminal says why.' };
  }
}

export function pagesOf(bundle: Bundle, policy: string | false = STRICT_POLICY): RequestListener {
  return (request, response) => {
    protect(response, policy);
    void answer(bundle, request).then(({ status, body, headers }) => {
      response.writeHead(status, { ...HEADERS, 'Content-Type': PLAIN, ...headers }).end(body);
    });
  };
}
