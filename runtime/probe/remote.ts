// Offers a probe through a port, and uses one that is offered. Other messages are ignored.

import { messageOf } from '../values/message.js';
import { describe } from '../values/types.js';
import { call, notice, PARAMETERS, reply, type Method } from './calls.js';
import type { Port } from './port.js';
import type { Probe } from './probe.js';

/** However fast a world steps, its users are told at most this often. */
const NOTICE_MILLISECONDS = 30;

async function invoke(probe: Probe, method: string, given: readonly unknown[]): Promise<unknown> {
  if (!Object.hasOwn(PARAMETERS, method)) throw new Error(`A probe has no ${describe(method)}`);
  const args = PARAMETERS[method as Method].map((schema, index) => {
    const parsed = schema.safeParse(given[index]);
    if (parsed.success) return parsed.data;
    const place = [`argument ${index + 1}`, ...parsed.error.issues[0]!.path].map(String).join('.');
    throw new TypeError(`${method} cannot take that ${place}`);
  });
  return (probe[method as Method] as (...args: unknown[]) => Promise<unknown>).apply(probe, args);
}

/** Answers until the returned function is called. */
export function serveProbe(probe: Probe, port: Port): () => void {
  let isOpen = true;
  let lastNotice = -Infinity;
  let pending: ReturnType<typeof setTimeout> | undefined;
  const send = (message: object): void => {
    if (isOpen) port.send(message);
  };
  const tell = (): void => {
    pending = undefined;
    lastNotice = performance.now();
    send({ changed: true });
  };
  const unsubscribe = probe.subscribe(() => {
    if (pending !== undefined) return;
    const wait = lastNotice + NOTICE_MILLISECONDS - performance.now();
    if (wait > 0) pending = setTimeout(tell, wait);
    else tell();
  });
  const unlisten = port.listen((message) => {
    const { data } = call.safeParse(message);
    if (!data) return;
    invoke(probe, data.method, data.args).then(
      (result) => send({ reply: data.call, result }),
      (error: unknown) => send({ reply: data.call, error: messageOf(error) }),
    );
  });
  return () => {
    isOpen = false;
    clearTimeout(pending);
    unsubscribe();
    unlisten();
  };
}

export interface RemoteProbe extends Probe {
  /** Rejects the calls that are still unanswered, and all later ones. */
  close(): void;
}

export function connectProbe(port: Port): RemoteProbe {
  const waiting = new Map<string, { resolve(result: unknown): void; reject(error: Error): void }>();
  const listeners = new Set<() => void>();
  // A port may outlive its user, whose answers the next must not take for its own.
  const prefix = Math.random().toString(36).slice(2);
  let calls = 0;
  let isOpen = true;
  const gone = (): Error => new Error('The world is no longer connected');

  const unlisten = port.listen((message) => {
    if (notice.safeParse(message).success) for (const listener of listeners) listener();
    const { data } = reply.safeParse(message);
    const caller = data && waiting.get(data.reply);
    if (!caller) return;
    waiting.delete(data.reply);
    if (data.error === undefined) caller.resolve(data.result);
    else caller.reject(new Error(data.error));
  });

  const methods = Object.keys(PARAMETERS).map((method) => {
    const ask = (...args: unknown[]): Promise<unknown> =>
      new Promise((resolve, reject) => {
        if (!isOpen) throw gone();
        const id = `${prefix}-${++calls}`;
        waiting.set(id, { resolve, reject });
        port.send({ call: id, method, args });
      });
    return [method, ask] as const;
  });

  return {
    ...(Object.fromEntries(methods) as unknown as Pick<Probe, Method>),
    subscribe(listener) {
      const subscription = (): void => listener();
      listeners.add(subscription);
      return () => void listeners.delete(subscription);
    },
    close() {
      isOpen = false;
      unlisten();
      listeners.clear();
      for (const caller of waiting.values()) caller.reject(gone());
      waiting.clear();
    },
  };
}
