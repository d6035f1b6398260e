// A value that an element inherits through `@lit/context`, whichever of the two was defined first.

import { ContextConsumer, type Context } from '@lit/context';
import type { ReactiveElement } from 'lit';

/** Ways to ask again, for the connected elements that no provider has answered. */
const unanswered = new WeakMap<Document, Set<(context: unknown) => void>>();

function askAgain(this: Document, event: Event): void {
  const context: unknown = Reflect.get(event, 'context');
  for (const ask of [...(unanswered.get(this) ?? [])]) ask(context);
}

/**
 * Lit's `ContextRoot` would do for late providers, but it keeps a record of every element that ever
 * asked in vain. This also forgets its value when the element leaves the provider.
 */
export class Inherited<Value> extends ContextConsumer<Context<unknown, Value>, ReactiveElement> {
  #waitingIn: Document | null = null;
  readonly #ask: (context: unknown) => void;

  constructor(host: ReactiveElement, context: Context<unknown, Value>) {
    super(host, { context, subscribe: true, callback: () => this.#stopWaiting() });
    this.#ask = (provided) => provided === context && super.hostConnected();
  }

  override hostConnected(): void {
    const owner = (this.#waitingIn = this.host.ownerDocument);
    unanswered.set(owner, (unanswered.get(owner) ?? new Set()).add(this.#ask));
    owner.addEventListener('context-provider', askAgain);
    this.value = undefined;
    this.host.requestUpdate();
    super.hostConnected();
  }

  override hostDisconnected(): void {
    this.#stopWaiting();
    super.hostDisconnected();
  }

  #stopWaiting(): void {
    const owner = this.#waitingIn;
    if (!owner) return;
    const waiting = unanswered.get(owner)!;
    waiting.delete(this.#ask);
    if (waiting.size === 0) owner.removeEventListener('context-provider', askAgain);
    this.#waitingIn = null;
  }
}
