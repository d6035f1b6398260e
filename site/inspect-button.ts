// The Inspect button of a game's page. Until it is pressed, none of the inspector is loaded.

import type { ReactiveElement } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import type { Following } from './inspection.js';

/** Every game's element has its root entity as `game`, and may put another there. */
export type GameElement = ReactiveElement & {
  readonly game: Entity;
  readonly storageKey?: string | null;
};

/** Adds the button to the page's header. */
export function addInspectButton(element: GameElement): void {
  const button = document.createElement('button');
  let following: Promise<Following> | null = null;

  const show = (isOpen: boolean, text = 'Inspect'): void => {
    if (!isOpen) following = null;
    button.textContent = text;
    button.ariaExpanded = String(isOpen);
  };

  const open = async (): Promise<void> => {
    following = import('./inspection.js').then(({ follow }) => follow(element));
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
  button.className = 'inspect';
  button.addEventListener('click', () => {
    if (following) following.then(({ close }) => close()).catch(() => undefined);
    else void open();
  });
  show(false);
  document.querySelector('header')!.append(button);
}
