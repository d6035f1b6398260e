// The DOM events that the elements share.

import type { Entity } from 'ruleloom/runtime';

/** Why something did not happen. A `Refusal` is one. */
export interface RefusalNotice {
  readonly message: string;
  /** Where the rule is written, such as `library.ump:12`. */
  readonly source?: string | null;
  /** Whose rule refused. */
  readonly entity?: Entity | null;
}

/** Fires an event that bubbles and leaves shadow roots. False if a listener cancelled it. */
export function fire<Detail>(
  element: Element,
  type: string,
  detail: Detail,
  init: EventInit = {},
): boolean {
  return element.dispatchEvent(
    new CustomEvent(type, { bubbles: true, composed: true, ...init, detail }),
  );
}

/** Fires `rl-refusal`. True if a listener, such as `<rl-refusal>`, shows it and so cancelled it. */
export function announceRefusal(element: Element, notice: RefusalNotice): boolean {
  return !fire(element, 'rl-refusal', notice, { cancelable: true });
}

declare global {
  interface GlobalEventHandlersEventMap {
    'rl-refusal': CustomEvent<RefusalNotice>;
  }
}
