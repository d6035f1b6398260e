// The server's HTTP routes, apart from its pages.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { sendJson } from './answers.js';
import { RequestFault } from './faults.js';
import type { Premises } from './front.js';
import { faultIn, newRoomRequest } from './messages.js';
import { isWelcomeOrigin } from './origins.js';

const { version } = createRequire(import.meta.url)('ruleloom/package.json') as { version: string };

const HEALTH = '/healthz';

type Answer = [status: number, body: unknown];

/** By method. Each is given the client's address. */
type Route = Partial<Record<string, (address: string) => Promise<Answer> | Answer>>;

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

function refuseIf(fault: RequestFault | null): void {
  if (fault) throw fault;
}

async function createRoom(
  request: IncomingMessage,
  address: string,
  premises: Premises,
): Promise<Answer> {
  if (!isWelcomeOrigin(request, premises.origins)) {
    throw new RequestFault(403, 'This server does not take requests from the pages of that site');
  }
  const { directory, gate, limits, log } = premises;
  refuseIf(gate.count('createsPerHour', address));
  const text = await bodyOf(request, limits.messageBytes);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new RequestFault(400, 'The body must be JSON, such as { "game": "…", "settings": {} }');
  }
  const { data, error } = newRoomRequest.safeParse(body);
  if (error) throw new RequestFault(400, faultIn('In the body', error.issues));
  const code = await directory.create(data.game, data.settings);
  log.write('info', 'room-created', { room: code, game: data.game });
  return [201, { code }];
}

function routeOf(path: string, request: IncomingMessage, premises: Premises): Route | null {
  const { directory, gate } = premises;
  if (path === HEALTH) return { GET: () => [200, { status: 'ok', version }] };
  if (path === '/api/rooms') {
    return {
      GET: async () => [200, { rooms: await directory.list() }],
      POST: (address) => createRoom(request, address, premises),
    };
  }
  const code = /^\/api\/rooms\/([^/]+)$/.exec(path)?.[1];
  if (code === undefined) return null;
  return {
    async GET(address) {
      refuseIf(gate.countCode(address, true));
      const room = await directory.describe(code.replaceAll('%20', ''));
      refuseIf(gate.countCode(address, Boolean(room)));
      if (!room) throw new RequestFault(404, 'There is no room with this code');
      return [200, room];
    },
  };
}

/** False if the request is not for the API. A `RequestFault` is left for the caller to send. */
export async function answerApi(
  request: IncomingMessage,
  response: ServerResponse,
  premises: Premises,
): Promise<boolean> {
  const { url = '/', method = 'GET', headers } = request;
  const path = url.replace(/\/?(\?.*)?$/s, '');
  const route = routeOf(path, request, premises);
  if (!route) return false;
  const methods = Object.keys(route).join(', ');
  response.setHeader('vary', 'origin');
  if (headers.origin !== undefined && premises.origins.includes(headers.origin)) {
    response.setHeader('access-control-allow-origin', headers.origin);
    response.setHeader('access-control-allow-headers', 'content-type');
    response.setHeader('access-control-expose-headers', 'retry-after');
  }
  const handle = route[method === 'HEAD' ? 'GET' : method];
  if (handle) {
    const address = premises.gate.addressOf(request);
    if (path !== HEALTH) refuseIf(premises.gate.count('attemptsPerMinute', address));
    await premises.directory.opened;
    sendJson(response, ...(await handle(address)));
    return true;
  }
  response.setHeader('allow', methods);
  if (method !== 'OPTIONS') throw new RequestFault(405, `This address takes only ${methods}`);
  response.writeHead(204).end();
  return true;
}
