// Receives XState actors that no model wrote: from the window that opened or framed this page, from
// an XState 4 server, and from whatever `ruleloom dev` relays.

import type { Subject } from '../subject.js';
import type { Services } from '../xstate4/receivers.js';
import { Registry } from './registry.js';

export interface ActorReception {
  /** Takes an event of `@statelyai/inspect`. Senders that may share ids need a `channel` each. */
  take(message: unknown, channel?: string): void;
  close(): void;
}

interface Options {
  /** Those whose messages are heard, beside the page's own. */
  readonly origins: readonly string[];
  onChange(subjects: readonly Subject[]): void;
}

/** A framing page learns of its frame at `load`, and drops whatever it would send before. */
async function loaded(): Promise<void> {
  if (document.readyState !== 'complete') {
    await new Promise((resolve) => window.addEventListener('load', resolve, { once: true }));
  }
  await new Promise((resolve) => setTimeout(resolve));
}

/** The `host:port` of `?xstate4=`, if that is on this machine. */
function serverInAddress(): string | null {
  const given = new URLSearchParams(location.search).get('xstate4');
  if (given === null) return null;
  const [, host = 'localhost', port] =
    /^(?:ws:\/\/)?(?:(localhost|127\.0\.0\.1):)?(\d{1,5})\/?$/.exec(given) ?? [];
  if (port !== undefined && Number(port) <= 65535) return `${host}:${port}`;
  console.warn(`?xstate4= takes a port on this machine, such as localhost:8888, not "${given}".`);
  return null;
}

export function receiveActors(options: Options): ActorReception {
  const registry = new Registry((subjects) => options.onChange(subjects));
  const closing = new AbortController();
  const { signal } = closing;
  const closeWith = (services: Services): void =>
    signal.aborted ? services.close() : signal.addEventListener('abort', () => services.close());

  async function hear(sender: Window): Promise<void> {
    const [{ servicesOfWindow }] = await Promise.all([import('../xstate4/receivers.js'), loaded()]);
    const allowed = [location.origin, ...options.origins];
    const strangers = new Set<string>();
    // The two greetings hold nothing. All else goes only to an origin that has been heard.
    let origin = '*';
    const services = servicesOfWindow(
      (message) => sender.postMessage(message, origin),
      (news) => registry.takeService('window', news, () => services),
    );
    closeWith(services);
    const onMessage = (event: MessageEvent<unknown>): void => {
      if (event.source !== sender) return;
      if (allowed.includes(event.origin)) {
        origin = event.origin;
        registry.takeStately('window', event.data);
        services.take(event.data);
      } else if (!strangers.has(event.origin)) {
        strangers.add(event.origin);
        console.info(`To hear ${event.origin}, run: ruleloom dev --origin ${event.origin}`);
      }
    };
    window.addEventListener('message', onMessage, { signal });
    sender.postMessage({ type: '@statelyai.connected' }, '*');
  }

  async function call(server: string): Promise<void> {
    const { servicesOfServer } = await import('../xstate4/receivers.js');
    const services: Services = servicesOfServer(server, (news) =>
      registry.takeService('server', news, () => services),
    );
    closeWith(services);
  }

  const sender = window.parent === window ? (window.opener as Window | null) : window.parent;
  const server = serverInAddress();
  if (sender) void hear(sender);
  if (server) void call(server);
  return {
    take: (message, channel = 'relay') => registry.takeStately(channel, message),
    close: () => closing.abort(),
  };
}
