// The words of `Extras` and `Modal`, which a board may draw before the rest has loaded.

import type { Wording } from '../../base/labels.js';

export const BUTTON_TEXTS = {
  opponent: 'Opponent',
  hint: 'Hint',
  open: 'Open',
  save: 'Save',
  close: 'Close',
  notLoaded: 'This part of the page did not load. Reload it to try again.',
};

export function buttonText(wording: Wording, key: keyof typeof BUTTON_TEXTS): string {
  return wording.say([`games.${key}`, BUTTON_TEXTS[key]]);
}
