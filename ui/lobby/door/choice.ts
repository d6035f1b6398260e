// What happens once a player has picked a room, by whichever element.

import { fire } from '../../base/events.js';

/** The `detail` of `rl-room`. */
export interface ChosenRoom {
  readonly code: string;
  readonly game: string;
  /** The player has just created it. */
  readonly isNew: boolean;
}

/** Fires `rl-room`, and follows the link unless a listener has cancelled that. */
export function choose(element: Element, room: ChosenRoom, link: string): void {
  if (fire(element, 'rl-room', room, { cancelable: true })) {
    element.ownerDocument.location.assign(link);
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'rl-room': CustomEvent<ChosenRoom>;
  }
}
