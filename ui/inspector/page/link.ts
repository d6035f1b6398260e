// The page's connection to `ruleloom dev`, which it makes again whenever it is lost.

import { connectProbe } from '../../../runtime/probe/remote.js';
import type { Build, Subject } from '../subject.js';
import { Channel } from './channel.js';
import { objectIn, type ActorMessage, type ToPage, type WorldEntry } from './protocol.js';

const FIRST_RETRY_MILLISECONDS = 200;
const LONGEST_RETRY_MILLISECONDS = 2000;

export interface LinkListener {
  onWorlds(worlds: readonly Subject[]): void;
  onBuilds(builds: readonly Build[]): void;
  onActorMessage(message: unknown, channel: number): void;
  onConnection(connection: 'open' | 'lost'): void;
}

interface Remote {
  readonly subject: Subject;
  readonly channel: Channel;
  close(): void;
}

export class Link {
  readonly #url: string;
  readonly #listener: LinkListener;
  #remotes = new Map<string, Remote>();
  #lastActorMessage: ActorMessage | null = null;
  #retry = FIRST_RETRY_MILLISECONDS;

  constructor(url: string, listener: LinkListener) {
    this.#url = url;
    this.#listener = listener;
  }

  open(): void {
    const socket = new WebSocket(this.#url);
    socket.onopen = () => {
      this.#retry = FIRST_RETRY_MILLISECONDS;
      this.#listener.onConnection('open');
    };
    socket.onmessage = ({ data }) => this.#take(socket, objectIn(data) as ToPage | null);
    socket.onclose = () => {
      // The worlds stay on show, and the next connection brings new probes for them.
      this.#listener.onConnection('lost');
      for (const remote of this.#remotes.values()) remote.close();
      this.#remotes.clear();
      setTimeout(() => this.open(), this.#retry);
      this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MILLISECONDS);
    };
  }

  #take(socket: WebSocket, message: ToPage | null): void {
    switch (message?.type) {
      case 'worlds':
        return this.#show(socket, message.worlds);
      case 'builds':
        return this.#listener.onBuilds(message.builds);
      case 'probe':
        return this.#remotes.get(message.id)?.channel.receive(message.message);
      case 'xstate': {
        // Each connection starts with the server's backlog, of which some is known by then.
        const last = this.#lastActorMessage;
        if (last?.server === message.server && last.number >= message.number) return;
        this.#lastActorMessage = message;
        return this.#listener.onActorMessage(objectIn(message.text), message.channel);
      }
    }
  }

  #show(socket: WebSocket, worlds: readonly WorldEntry[]): void {
    const earlier = this.#remotes;
    this.#remotes = new Map(
      worlds.map((world) => [world.id, earlier.get(world.id) ?? remoteOf(socket, world)]),
    );
    this.#listener.onWorlds([...this.#remotes.values()].map(({ subject }) => subject));
    for (const [id, remote] of earlier) if (!this.#remotes.has(id)) remote.close();
  }
}

function remoteOf(socket: WebSocket, { id, name }: WorldEntry): Remote {
  const channel = new Channel((message) => {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ type: 'probe', id, message }));
  });
  const probe = connectProbe(channel);
  return { subject: { id, name, kind: 'world', probe }, channel, close: () => probe.close() };
}
