// The Inspect button of a game's page. Until it is pressed, none of the inspector is loaded.

import type { ReactiveElement } from 'lit';
import type { Entity, World } from 'ruleloom/runtime';
import type { Following } from './inspection.js';

export interface Inspected {
  /** It updates whenever `world` may give another. */
  readonly element: ReactiveElement;
  /** The key of a game that is saved at every step, which time travel must not overwrite. */
  readonly saveKey?: string | null;
  readonly world: () => World | null | undefined;
  /** The entity to show. It is shown again whenever this gives another. */
  readonly chosen?: () => Entity | undefined;
}

/** Whether the address has `?inspect`. It is taken out, so that a reload is the page as it was. */
function takeRequest(): boolean {
  const address = new URL(location.href);
  if (!address.searchParams.has('inspect')) return false;
  address.searchParams.delete('inspect');
  history.replaceState(history.state, '', address);
  return true;
}

/** Adds the button to the page's header. It is hidden while there is no world. */
export function addInspectButton(inspected: Inspected): void {
  const button = document.createElement('button');
  let following: Promise<Following> | null = null;

  const show = (isOpen: boolean, text = 'Inspect'): void => {
    if (!isOpen) following = null;
    button.textContent = text;
    button.ariaExpanded = String(isOpen);
  };

  const open = async (): Promise<void> => {
    following = import('./inspection.js').then(({ follow }) => follow(inspected));
    show(true);
    try {
      await (
        await following
      ).closed;
      show(false);
    } catch {
      show(false, 'The inspector did not load');
    }
  };

  button.type = 'button';
  button.addEventListener('click', () => {
    if (following) following.then(({ close }) => close()).catch(() => undefined);
    else void open();
  });
  show(false);
  let isRequested = takeRequest();
  const hostUpdated = (): void => {
    button.hidden = !inspected.world();
    if (button.hidden || !isRequested) return;
    isRequested = false;
    void open();
  };
  inspected.element.addController({ hostUpdated });
  hostUpdated();
  document.querySelector('header .tools')!.prepend(button);
}
