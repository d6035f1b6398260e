// Draws the buttons under the record, and keeps the focus where the player can use it.

import { html, nothing, type TemplateResult } from 'lit';
import { canTakeBack, takeBack } from '../../../games/duell/take-back.js';
import { button } from '../parts/buttons.js';
import type { Modal } from '../parts/modal.js';
import { ask } from '../parts/question.js';
import type { Scene } from './scene.js';

export interface Controls {
  readonly modal: Modal;
  readonly resign: () => void;
  readonly restart: () => void;
  /** Null while the result is shown. */
  readonly showResult: (() => void) | null;
}

export function actions({ tournament, round, say }: Scene, controls: Controls): TemplateResult {
  const { modal, restart, showResult } = controls;
  const { isView } = tournament.$world;
  const question = { title: say('askResign'), no: say('keepPlaying'), yes: say('resign') };
  const resign = (): void => ask(modal, question, controls.resign);
  const undo = (): void => takeBack(tournament);
  return html`<div class="actions">
    ${isView ? nothing : button({ icon: 'undo', text: say('undo'), enabled: canTakeBack(tournament), act: undo })}
    ${button(
      round.ending && showResult
        ? { text: say('showResult'), primary: true, act: showResult }
        : { icon: 'flag', text: say('resign'), enabled: !round.ending, act: resign },
    )}
    ${isView ? nothing : button({ icon: 'plus', text: say('new'), act: restart })}
  </div>`;
}

/**
 * The focus follows the board's cursor. If what had it has gone, or a card has come over that, it
 * goes to the card or back to the board.
 */
export function placeFocus(root: ShadowRoot, hadFocus: boolean): void {
  const card = root.querySelector('.card');
  const focused = root.activeElement;
  const isLost = hadFocus && (!focused || focused.closest('[inert]') !== null);
  if (card && isLost) card.querySelector<HTMLElement>('.primary:not([aria-disabled])')?.focus();
  else if (isLost || focused?.closest('.squares')) {
    root.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
  }
}
