// What every page has: the options obeyed, and the buttons in its header.

import type { JoinedRoom } from 'ruleloom/client';
import { exit } from './exit.js';
import { showOptions } from './options-dialog.js';
import { followOptions } from './options.js';

function button(text: string, act: () => void): HTMLButtonElement {
  const element = Object.assign(document.createElement('button'), { textContent: text });
  element.addEventListener('click', act);
  return element;
}

/** `room` gives the room that the page is in. */
export function startShell(room: () => JoinedRoom | null = () => null): void {
  followOptions();
  document.querySelector('header .tools')!.append(
    button('Options', showOptions),
    button('Exit', () => void exit(room())),
  );
}
