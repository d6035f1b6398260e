// The server's own answers to HTTP requests.

import type { ServerResponse } from 'node:http';
import { TooMany, type RequestFault } from './faults.js';

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.end(JSON.stringify(body));
}

export function sendFault(response: ServerResponse, fault: RequestFault): void {
  if (fault instanceof TooMany) response.setHeader('retry-after', fault.retryAfter);
  sendJson(response, fault.status, { error: fault.message });
}
