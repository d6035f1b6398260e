// Who a request counts against.

import type { IncomingMessage } from 'node:http';
import { isIPv4, isIPv6 } from 'node:net';

function groupsOf(address: string): number[] {
  // A URL writes an IPv6 address in one way only: in hexadecimal, with at most one gap.
  const written = new URL(`http://[${address}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = written.split('::').map((part) => part.split(':').filter(Boolean));
  const gap = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...gap, ...tail].map((group) => parseInt(group, 16));
}

/** An IPv4 address, or the /64 of an IPv6 one, all of which one household has. Null for neither. */
export function networkOf(text: string): string | null {
  // Some proxies add the port.
  const [, bracketed, beforePort] = /^(?:\[(.*)\](?::\d+)?|([\d.]+):\d+)$/.exec(text) ?? [];
  const address = (bracketed ?? beforePort ?? text).replace(/%.*/s, '');
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return null;
  const groups = groupsOf(address);
  const isIPv4Within = String(groups.slice(0, 6)) === '0,0,0,0,0,65535';
  const bytes = groups.slice(6).flatMap((group) => [group >> 8, group & 255]);
  const prefix = groups.slice(0, 4).map((group) => group.toString(16));
  return isIPv4Within ? bytes.join('.') : `${prefix.join(':')}::/64`;
}

export function peerOf({ remoteAddress = '' }: { readonly remoteAddress?: string }): string {
  return networkOf(remoteAddress) ?? 'unknown';
}

/** Each proxy adds its own peer to `X-Forwarded-For`. All before those is the client's own word. */
export function clientOf({ headers, socket }: IncomingMessage, trustedProxies: number): string {
  if (trustedProxies === 0) return peerOf(socket);
  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  return networkOf((hops.at(-trustedProxies) ?? hops[0]!).trim()) ?? peerOf(socket);
}
