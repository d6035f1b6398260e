// A probe that stands for whichever other probe is current.

import { PARAMETERS, type Method } from '../../runtime/probe/calls.js';
import type { Probe } from '../../runtime/probe/probe.js';

type Untyped = (...args: unknown[]) => Promise<unknown>;

export interface Forwarder extends Pick<Probe, 'subscribe'> {
  call(method: Method, work: (probe: Probe) => Promise<unknown>): Promise<unknown>;
}

export function forwardingProbe(to: Forwarder): Probe {
  const methods = (Object.keys(PARAMETERS) as Method[]).map((method) => {
    const forward = (...args: unknown[]): Promise<unknown> =>
      to.call(method, (probe) => (probe[method] as Untyped).apply(probe, args));
    return [method, forward] as const;
  });
  return {
    ...(Object.fromEntries(methods) as unknown as Pick<Probe, Method>),
    subscribe: (listener) => to.subscribe(listener),
  };
}
