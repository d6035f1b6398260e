// The headers that protect pages.

import type { ServerResponse } from 'node:http';

/** For Ruleloom's own pages. */
export const STRICT_POLICY =
  "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'self'";

/** For the user's own, which may have inline scripts, load from anywhere, and be framed. */
export const LENIENT_POLICY = "base-uri 'self'; object-src 'self'";

/** A header that the page's own handler sets later takes the place of one of these. */
export function protect(response: ServerResponse, policy: string | false): void {
  if (policy !== false) response.setHeader('content-security-policy', policy);
  // A room's address holds its code.
  response.setHeader('referrer-policy', 'strict-origin-when-cross-origin');
}
