// Which pages may use a server.

import type { IncomingMessage } from 'node:http';

/** True for the server's own pages, for those of `origins`, and for programs, which name none. */
export function isWelcomeOrigin({ headers }: IncomingMessage, origins: readonly string[]): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origins.includes(origin)) return true;
  // A page can set neither of these, and they hold behind a proxy that changes `Host`.
  if (headers['sec-fetch-site'] === 'same-origin') return true;
  const hosts = [host, headers['x-forwarded-host']];
  return URL.canParse(origin) && hosts.includes(new URL(origin).host);
}
