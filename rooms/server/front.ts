// All of a server that faces the network: its routes, its pages and its sockets.

import { validateHeaderValue, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Server } from 'socket.io';
import type { Clock } from '../../runtime/clock.js';
import { describe } from '../../runtime/values/types.js';
import { sendFault } from './answers.js';
import { answerApi } from './api.js';
import { boundedServer, type BoundedServer } from './connections.js';
import type { Directory } from './directory.js';
import { RequestFault } from './faults.js';
import { Gate } from './gate.js';
import { LENIENT_POLICY, protect, STRICT_POLICY } from './headers.js';
import type { Limits } from './limits.js';
import type { Log } from './log.js';
import { plainPage } from './plain-page.js';
import { PROBE_TIMEOUT } from './socket-guest.js';
import { attachSockets } from './sockets.js';

export interface FrontOptions {
  /** Answers `/room/:code`, and every request that is not the server's own. */
  readonly pages?: (request: IncomingMessage, response: ServerResponse) => unknown;
  /** For every page that sets none of its own, or `false` for none. */
  readonly contentSecurityPolicy?: string | false;
  /** The other sites whose pages may use it, such as `https://example.com`. */
  readonly origins?: readonly string[];
  /** How many proxies stand before it, each adding to `X-Forwarded-For`: none unless given. */
  readonly trustedProxies?: number;
  /** @internal */
  readonly probeTimeout?: number;
}

interface Behind {
  readonly directory: Directory;
  readonly limits: Required<Limits>;
  readonly clock: Clock;
  readonly log: Log;
}

/** What the routes and the sockets share. */
export interface Premises extends Behind {
  readonly gate: Gate;
  readonly origins: readonly string[];
  readonly probeTimeout: number;
}

export function openFront(options: FrontOptions, behind: Behind): BoundedServer & { io: Server } {
  const { pages = plainPage, trustedProxies = 0, probeTimeout = PROBE_TIMEOUT } = options;
  const { limits, log } = behind;
  const policy = options.contentSecurityPolicy ?? (options.pages ? LENIENT_POLICY : STRICT_POLICY);
  if (policy !== false) validateHeaderValue('content-security-policy', policy);
  if (!Number.isInteger(trustedProxies) || trustedProxies < 0) {
    throw new RangeError(`trustedProxies must be how many, not ${describe(trustedProxies)}`);
  }
  const origins = (options.origins ?? []).map((origin) => new URL(origin).origin);
  const gate = new Gate(limits, trustedProxies, log);
  const premises = { ...behind, gate, origins, probeTimeout };

  function faultFor(error: unknown): RequestFault {
    if (error instanceof RequestFault) return error;
    log.trouble({ room: null, event: 'request-failed', message: 'A request failed', error });
    return new RequestFault(500, 'Something went wrong on the server');
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      protect(response, policy);
      if (await answerApi(request, response, premises)) return;
      await Promise.resolve(pages(request, response));
    } catch (error) {
      const fault = faultFor(error);
      if (response.headersSent) response.destroy();
      else sendFault(response, fault);
    }
  }

  const server = boundedServer((request, response) => void answer(request, response), {
    limits,
    gate,
    isProxied: trustedProxies > 0,
  });
  const { http } = server;
  http.on('listening', () =>
    log.write('info', 'listening', { ...(http.address() as AddressInfo) }),
  );
  http.on('close', () => log.write('info', 'stopped'));
  return { ...server, io: attachSockets(http, premises) };
}
