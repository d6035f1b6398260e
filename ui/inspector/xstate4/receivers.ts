// XState 4 services, through `@xstate/inspect`'s own receivers. Only this folder sees XState 4.

import {
  createWebSocketReceiver,
  createWindowReceiver,
  type InspectReceiver,
  type ParsedReceiverEvent,
} from '@xstate/inspect';

export type ServiceNews = { readonly sessionId: unknown } & (
  | { readonly kind: 'register'; readonly config: unknown; readonly state: unknown }
  | { readonly kind: 'state'; readonly state: unknown }
  | { readonly kind: 'stop' }
);

export interface Services {
  send(sessionId: string, event: { readonly type: string }): void;
  close(): void;
}

function newsOf(event: ParsedReceiverEvent): ServiceNews | null {
  const { sessionId } = event;
  switch (event.type) {
    case 'service.register':
      return { kind: 'register', sessionId, config: event.machine.config, state: event.state };
    case 'service.state':
      return { kind: 'state', sessionId, state: event.state };
    case 'service.stop':
      return { kind: 'stop', sessionId };
    default:
      return null;
  }
}

function follow(receiver: InspectReceiver, tell: (news: ServiceNews) => void): Services {
  const subscription = receiver.subscribe((event) => {
    const news = newsOf(event);
    if (news) tell(news);
  });
  return {
    send(sessionId, data) {
      // The other side finds the service by the event's `origin`.
      const event = { $$type: 'scxml', type: 'external', name: data.type, data, origin: sessionId };
      receiver.send({ type: 'xstate.event', event: JSON.stringify(event), service: sessionId });
    },
    close: () => subscription.unsubscribe(),
  };
}

/**
 * The receiver would listen to every origin, and throws at a malformed message. So it is given
 * stand-ins for both windows, and hears only what is passed to `take`.
 */
export function servicesOfWindow(
  post: (message: unknown) => void,
  tell: (news: ServiceNews) => void,
): Services & { take(data: unknown): void } {
  let handler: (event: { data: unknown }) => void = () => {};
  const own = { addEventListener: (_type: string, given: typeof handler) => (handler = given) };
  const receiver = createWindowReceiver({
    window: own as unknown as Window,
    targetWindow: { postMessage: post } as Window,
  });
  return {
    ...follow(receiver, tell),
    take(data) {
      try {
        handler({ data });
      } catch (error) {
        console.warn('The inspector ignored a message that XState 4 could not read.', error);
      }
    },
  };
}

/** `server` is the host and port on which `@xstate/inspect/lib/server` listens. */
export function servicesOfServer(server: string, tell: (news: ServiceNews) => void): Services {
  return follow(createWebSocketReceiver({ server, serialize: undefined }), tell);
}
