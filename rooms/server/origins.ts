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

/** The origin of a web address, or null for other text. */
export function originIn(text: string): string | null {
  const origin = URL.canParse(text) ? new URL(text).origin : '';
  return /^https?:/.test(origin) ? origin : null;
}
