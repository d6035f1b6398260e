// A place where a page shows its worlds: an element, or else the panel, which may become a window.

import type { Probe } from '../../../runtime/probe/probe.js';
import type { Subject } from '../subject.js';
import type { Mounted } from './mount.js';

interface Guest {
  readonly name: string;
  readonly probe: Probe;
  /** Ends its inspection, which then leaves the stage. */
  readonly close: (error?: Error) => void;
}

let shows = 0;

class Stage {
  readonly #element: Element | null;
  readonly #guests = new Map<Subject, Guest>();
  #popup: Window | null = null;
  #mounted: Mounted | null = null;
  /** Ends with the present place. */
  #placed: AbortController | null = null;
  #chosen: string | null = null;

  constructor(element: Element | null) {
    this.#element = element;
  }

  show(guest: Guest, target: unknown): { close(): void } {
    const { name, probe } = guest;
    const subject = { kind: 'world', id: `world-${++shows}`, name, probe } as const;
    this.#guests.set(subject, guest);
    this.#chosen = subject.id;
    const popup = target === 'window' ? (this.#popup ?? openWindow()) : this.#popup;
    const wanted = target === 'panel' ? null : popup;
    if (this.#placed && wanted === this.#popup) this.#mounted?.show(this.#subjects, subject.id);
    else this.#place(wanted);
    return { close: () => this.#remove(subject) };
  }

  get #subjects(): Subject[] {
    return [...this.#guests.keys()];
  }

  #remove(subject: Subject): void {
    this.#guests.delete(subject);
    if (this.#guests.size === 0) this.#leave();
    else this.#mounted?.show(this.#subjects);
  }

  #closeAll(error?: Error): void {
    for (const guest of [...this.#guests.values()]) guest.close(error);
  }

  #leave(): void {
    this.#placed?.abort();
    this.#mounted?.remove();
    this.#popup?.close();
    this.#placed = this.#mounted = this.#popup = null;
  }

  #place(popup: Window | null): void {
    // The user's own press moves the focus to the inspector; a page that is loading keeps it.
    const takesFocus = !this.#element && navigator.userActivation.isActive;
    this.#leave();
    this.#popup = popup;
    this.#placed = new AbortController();
    const { signal } = this.#placed;
    const close = (): void => this.#closeAll();
    // A page that saves its world must not be left in the past, so this comes before its listeners.
    window.addEventListener('pagehide', close, { signal, capture: true });
    popup?.addEventListener('pagehide', close, { signal });
    const move = (chosen: string | null): boolean => {
      const other = popup ? null : openWindow();
      if (!popup && !other) return false;
      this.#chosen = chosen;
      this.#place(other);
      return true;
    };
    import('./mount.js')
      .then(({ fill, frame }) => {
        if (signal.aborted) return;
        this.#mounted = this.#element
          ? fill(this.#element)
          : frame(popup, { close, move }, takesFocus);
        this.#mounted.show(this.#subjects, this.#chosen);
      })
      .catch((cause: unknown) => {
        if (!signal.aborted) this.#closeAll(new Error('The inspector did not load', { cause }));
      });
  }
}

/** Null if the browser blocks it. */
function openWindow(): Window | null {
  const popup = window.open('', '_blank', 'popup,width=1200,height=800');
  try {
    // oxlint-disable-next-line typescript/no-deprecated -- Nothing else ends quirks mode.
    popup?.document.write('<!doctype html><body>');
    popup?.document.close();
  } catch {
    // A page with Trusted Types may not write, and then only some margins differ.
  }
  return popup;
}

const floating = new Stage(null);
const filled = new WeakMap<Element, Stage>();

export function stageFor(target: unknown): Stage {
  if (target === undefined || target === 'panel' || target === 'window') return floating;
  // An element of another window is no instance of this one's `Element`.
  const element = target as Element | null;
  if (element?.nodeType !== Node.ELEMENT_NODE) {
    throw new TypeError("The target of inspect() must be 'panel', 'window' or an element");
  }
  const stage = filled.get(element) ?? new Stage(element);
  filled.set(element, stage);
  return stage;
}
