// A dialog that is in the page only while it is open.

import { html, nothing, type ReactiveController, type ReactiveControllerHost } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Wording } from '../../base/labels.js';
import { buttonText } from './button-labels.js';
import { button } from './buttons.js';

/** It is called at each drawing. The first thing in it with `autofocus` gets the focus. */
export type Sheet = () => { readonly title: string; readonly body: unknown };

export class Modal implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #dialog = createRef<HTMLDialogElement>();
  #sheet: Sheet | null = null;
  #isNew = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  isShowing(sheet: Sheet): boolean {
    return this.#sheet === sheet;
  }

  show(sheet: Sheet): void {
    this.#sheet = sheet;
    this.#isNew = true;
    this.#host.requestUpdate();
  }

  /** Closing it, rather than only removing it, gives the focus back. */
  readonly close = (): void => {
    this.#sheet = null;
    this.#dialog.value?.close();
    this.#host.requestUpdate();
  };

  hostUpdated(): void {
    const dialog = this.#dialog.value;
    if (!this.#isNew || !dialog?.isConnected) return;
    this.#isNew = false;
    if (dialog.open) dialog.querySelector<HTMLElement>('[autofocus]')?.focus();
    else dialog.showModal();
  }

  hostDisconnected(): void {
    this.close();
  }

  render(wording: Wording): unknown {
    if (!this.#sheet) return nothing;
    const { title, body } = this.#sheet();
    return html`<dialog
      class="sheet"
      part="dialog"
      aria-label=${title}
      ${ref(this.#dialog)}
      @close=${this.#closed}
    >
      <div class="title">
        <h2>${title}</h2>
        ${button({ icon: 'close', label: buttonText(wording, 'close'), act: this.close })}
      </div>
      ${keyed(this.#sheet, body)}
    </dialog>`;
  }

  /** The event comes late, when another sheet may have been shown. */
  readonly #closed = (): void => {
    if (!this.#isNew && !this.#dialog.value?.open) this.close();
  };
}
