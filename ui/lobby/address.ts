// A room's link: `/room/CODE` on the room server's own pages, and `?room=CODE` on any other.

import { originOf } from '../../rooms/client/api.js';

const PATH = /^\/room\/([^/]+)\/?$/;

/** The code in a link, if it has one. */
export function codeIn(link: string): string | null {
  if (!/^https?:/i.test(link) || !URL.canParse(link)) return null;
  const { pathname, searchParams } = new URL(link);
  return PATH.exec(pathname)?.[1]?.replaceAll('%20', '') ?? (searchParams.get('room') || null);
}

export function linkTo(code: string, server: string | null, page: string): string {
  const link = new URL(page);
  if (originOf(server ?? page) === link.origin) return `${link.origin}/room/${code}`;
  link.searchParams.set('room', code);
  return link.href;
}

/** Whether a link leads each device to itself, so that it is no use to another. */
export function isLoopback(link: string): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

/** Where a page stands when it is in no room. */
export function withoutRoom(page: string): string {
  const link = new URL(page);
  if (PATH.test(link.pathname)) link.pathname = '/';
  link.searchParams.delete('room');
  return link.href;
}
