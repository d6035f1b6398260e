// Joins every world to every page. Each page talks to a probe in this process, so that pages never
// see one another's answers, and a world may come and go behind it.

import type { WebSocket } from 'ws';
import type { Probe } from '../../runtime/probe/probe.js';
import { connectProbe, serveProbe } from '../../runtime/probe/remote.js';
import { Channel } from '../../ui/inspector/page/channel.js';
import { objectIn, type ToPage } from '../../ui/inspector/page/protocol.js';
import type { Build } from '../../ui/inspector/subject.js';
import { Backlog } from './backlog.js';

/** A client that is this many bytes behind is dropped. It connects again when it wakes. */
const LARGEST_ARREARS = 512 * 2 ** 20;
const LONGEST_NAME = 200;

interface Page {
  readonly socket: WebSocket;
  /** By world. */
  readonly served: Map<string, { readonly channel: Channel; readonly stop: () => void }>;
}

function send(socket: WebSocket, message: unknown): void {
  try {
    if (socket.bufferedAmount > LARGEST_ARREARS) socket.terminate();
    else socket.send(JSON.stringify(message));
  } catch {
    // JSON can be nested deeply enough to be read, but not written.
    socket.terminate();
  }
}

function onText(socket: WebSocket, listener: (text: string) => void): void {
  socket.on('message', (data: Buffer) => listener(data.toString()));
}

export class Relay {
  readonly #worlds = new Map<string, { readonly name: string; readonly probe: Probe }>();
  readonly #pages = new Set<Page>();
  readonly #backlog = new Backlog();
  readonly #actorChannels = new Set<number>();
  #builds: readonly Build[] = [];
  #attachments = 0;

  /** Shows a world in every page, until the returned function is called. */
  show(id: string, name: string, probe: Probe): () => void {
    this.#worlds.set(id, { name, probe });
    for (const page of this.#pages) this.#update(page);
    return () => {
      this.#worlds.delete(id);
      for (const page of this.#pages) this.#update(page);
    };
  }

  showBuilds(builds: readonly Build[]): void {
    this.#builds = builds;
    this.#broadcast({ type: 'builds', builds });
  }

  admitPage(socket: WebSocket): void {
    const page: Page = { socket, served: new Map() };
    this.#pages.add(page);
    onText(socket, (text) => {
      const { type, id, message } = objectIn(text) ?? {};
      if (type === 'probe' && typeof id === 'string') page.served.get(id)?.channel.receive(message);
    });
    socket.on('close', () => {
      this.#pages.delete(page);
      for (const { stop } of page.served.values()) stop();
    });
    this.#update(page);
    send(socket, { type: 'builds', builds: this.#builds } satisfies ToPage);
    for (const message of this.#backlog.messages) send(socket, message);
  }

  admitWorld(socket: WebSocket, name: string | null): void {
    const channel = new Channel((message) => send(socket, message));
    onText(socket, (text) => channel.receive(objectIn(text)));
    const probe = connectProbe(channel);
    const id = `attached:${++this.#attachments}`;
    const hide = this.show(id, name?.slice(0, LONGEST_NAME) || 'World', probe);
    socket.on('close', () => {
      hide();
      probe.close();
    });
  }

  /** Channels are used again, so a program that restarts or reconnects keeps its place. */
  admitActors(socket: WebSocket): void {
    let channel = 0;
    while (this.#actorChannels.has(channel)) channel++;
    this.#actorChannels.add(channel);
    socket.on('close', () => this.#actorChannels.delete(channel));
    onText(socket, (text) => {
      const message = this.#backlog.add(text, channel);
      if (message) this.#broadcast(message);
    });
  }

  #broadcast(message: ToPage): void {
    for (const { socket } of this.#pages) send(socket, message);
  }

  #update({ socket, served }: Page): void {
    // By name, since the order in which they start is chance.
    const worlds = [...this.#worlds]
      .map(([id, { name }]) => ({ id, name }))
      .sort((a, b) => a.name.localeCompare(b.name));
    send(socket, { type: 'worlds', worlds } satisfies ToPage);
    for (const [id, { stop }] of served) {
      if (this.#worlds.has(id)) continue;
      served.delete(id);
      stop();
    }
    for (const [id, { probe }] of this.#worlds) {
      if (served.has(id)) continue;
      const channel = new Channel((message) => send(socket, { type: 'probe', id, message }));
      served.set(id, { channel, stop: serveProbe(probe, channel) });
    }
  }
}
