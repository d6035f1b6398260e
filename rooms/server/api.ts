// The server's HTTP routes, apart from its pages.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { Directory } from './directory.js';
import { RequestFault } from './faults.js';
import { faultIn, newRoomRequest } from './messages.js';
import { isWelcomeOrigin } from './origins.js';

const { version } = createRequire(import.meta.url)('ruleloom/package.json') as { version: string };

export interface ApiOptions {
  readonly directory: Directory;
  readonly origins: readonly string[];
  readonly largestBody: number;
}

type Route = Partial<Record<string, () => Promise<[number, unknown]> | [number, unknown]>>;

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.end(JSON.stringify(body));
}

function bodyOf(request: IncomingMessage, largest: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= largest) chunks.push(chunk);
      else reject(new RequestFault(413, `The body may have at most ${largest} bytes`));
    });
    // The decoder drops a byte order mark.
    request.on('end', () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
    request.on('error', () => reject(new RequestFault(400, 'The body was cut short')));
  });
}

async function createRoom(
  request: IncomingMessage,
  options: ApiOptions,
): Promise<[number, unknown]> {
  if (!isWelcomeOrigin(request, options.origins)) {
    throw new RequestFault(403, 'This server does not take requests from the pages of that site');
  }
  const text = await bodyOf(request, options.largestBody);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new RequestFault(400, 'The body must be JSON, such as { "game": "…", "settings": {} }');
  }
  const { data, error } = newRoomRequest.safeParse(body);
  if (error) throw new RequestFault(400, faultIn('In the body', error.issues));
  return [201, { code: await options.directory.create(data.game, data.settings) }];
}

function routeOf(path: string, request: IncomingMessage, options: ApiOptions): Route | null {
  const { directory } = options;
  if (path === '/healthz') return { GET: () => [200, { status: 'ok', version }] };
  if (path === '/api/rooms') {
    return {
      GET: async () => [200, { rooms: await directory.list() }],
      POST: () => createRoom(request, options),
    };
  }
  const code = /^\/api\/rooms\/([^/]+)$/.exec(path)?.[1];
  if (code === undefined) return null;
  return {
    async GET() {
      const room = await directory.describe(code.replaceAll('%20', ''));
      if (!room) throw new RequestFault(404, 'There is no room with this code');
      return [200, room];
    },
  };
}

/** False if the request is not for the API. A `RequestFault` is left for the caller to send. */
export async function answerApi(
  request: IncomingMessage,
  response: ServerResponse,
  options: ApiOptions,
): Promise<boolean> {
  const { url = '/', method = 'GET', headers } = request;
  const route = routeOf(url.replace(/\/?(\?.*)?$/s, ''), request, options);
  if (!route) return false;
  const methods = Object.keys(route).join(', ');
  response.setHeader('vary', 'origin');
  if (headers.origin !== undefined && options.origins.includes(headers.origin)) {
    response.setHeader('access-control-allow-origin', headers.origin);
    response.setHeader('access-control-allow-headers', 'content-type');
  }
  const handle = route[method === 'HEAD' ? 'GET' : method];
  if (handle) {
    await options.directory.opened;
    sendJson(response, ...(await handle()));
    return true;
  }
  response.setHeader('allow', methods);
  if (method !== 'OPTIONS') throw new RequestFault(405, `This address takes only ${methods}`);
  response.writeHead(204).end();
  return true;
}
