// The words on the buttons of `Extras`, which a board draws before the rest has loaded.

import type { Wording } from '../../base/labels.js';

export const BUTTON_TEXTS = { opponent: 'Opponent', hint: 'Hint', open: 'Open', save: 'Save' };

export function buttonText(wording: Wording, key: keyof typeof BUTTON_TEXTS): string {
  return wording.say([`games.${key}`, BUTTON_TEXTS[key]]);
}
