// Shows a Node program's world in `ruleloom dev`.

import type { WebSocket } from 'ws';
import type { Probe } from '../../runtime/probe/probe.js';
import { serveProbe } from '../../runtime/probe/remote.js';
import { Channel } from './page/channel.js';
import { DEV_HOST, DEV_PORT, objectIn, SOCKET_PATHS } from './page/protocol.js';

const RETRY_MILLISECONDS = 1000;
const HANDSHAKE_MILLISECONDS = 30_000;
const LARGEST_MESSAGE = 256 * 2 ** 20;

export interface AttachOptions {
  readonly name: string;
  /** The address that `ruleloom dev` prints. */
  readonly url?: string | undefined;
}

function addressOf({ name, url = `http://${DEV_HOST}:${DEV_PORT}/` }: AttachOptions): string {
  if (!/^(http|ws)s?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new TypeError(`The url must be the address that \`ruleloom dev\` prints, not "${url}"`);
  }
  const address = new URL(SOCKET_PATHS.world, url.replace(/^http/i, 'ws'));
  address.searchParams.set('name', name.slice(0, 200));
  return address.href;
}

function send(socket: WebSocket, message: unknown): void {
  try {
    socket.send(JSON.stringify(message));
  } catch {
    // An answer can be too long for a string. That must not end the program.
    socket.terminate();
  }
}

/** Connects whenever `ruleloom dev` is there. It is silent, and never keeps the process alive. */
export function attachToDev(probe: Probe, options: AttachOptions): { close(): void } {
  const address = addressOf(options);
  let current: WebSocket | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isClosed = false;

  const connect = (Socket: typeof WebSocket): void => {
    if (isClosed) return;
    const socket = new Socket(address, {
      maxPayload: LARGEST_MESSAGE,
      handshakeTimeout: HANDSHAKE_MILLISECONDS,
      finishRequest: (request) => request.on('socket', (stream) => stream.unref()).end(),
    });
    current = socket;
    socket.on('open', () => {
      const channel = new Channel((message) => send(socket, message));
      socket.on('message', (data: Buffer) => channel.receive(objectIn(data.toString())));
      socket.on('close', serveProbe(probe, channel));
    });
    // Every error is followed by `close`.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      if (!isClosed) retry = setTimeout(connect, RETRY_MILLISECONDS, Socket).unref();
    });
  };

  // For a browser, bundlers take the empty stand-in that `ws` has for the purpose.
  import('ws').then((ws) => connect(ws.WebSocket)).catch(() => undefined);
  return {
    close() {
      isClosed = true;
      clearTimeout(retry);
      current?.terminate();
    },
  };
}
