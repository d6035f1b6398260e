// Asks before something that cannot be taken back.

import { html } from 'lit';
import { button } from './buttons.js';
import type { Modal } from './modal.js';

export interface Question {
  readonly title: string;
  readonly no: string;
  readonly yes: string;
}

/** The focus starts on `no`. */
export function ask(modal: Modal, { title, no, yes }: Question, act: () => void): void {
  const agree = (): void => {
    modal.close();
    act();
  };
  modal.show(() => ({
    title,
    body: html`<div class="actions">
      ${button({ text: no, autofocus: true, act: modal.close })}
      ${button({ text: yes, primary: true, act: agree })}
    </div>`,
  }));
}
