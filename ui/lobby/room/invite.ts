// `<rl-invite>`.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { isLoopback } from '../address.js';
import { lobbyStyles } from '../styles.js';
import type { Word } from '../words.js';
import { qrCode } from './qr-code.js';
import { RoomPart } from './room-part.js';

const styles = css`
  .row > :first-child {
    flex: 1;
    width: 8rem;
  }
  .code {
    font-size: 1.75rem;
    line-height: 1;
    user-select: all;
  }
  input {
    color: var(--faint);
    font-size: 0.875rem;
    text-overflow: ellipsis;
  }
  button {
    min-width: 7.5rem;
  }
  figure {
    display: flex;
    align-items: center;
    gap: 0.85rem;
    margin: 0;
  }
  .qr {
    flex: none;
    width: min(11rem, 52%);
    border-radius: var(--radius);
  }
  .warning {
    padding-inline-start: 0.65rem;
    border-inline-start: 3px solid var(--highlight);
  }
`;

/**
 * A room's code and link, to copy, and the link as a QR code. It says so if other devices cannot
 * open the link.
 *
 * @tag rl-invite
 * @csspart code - The code.
 * @csspart qr-code - The QR code.
 */
export class InviteElement extends RoomPart {
  static readonly tag = 'rl-invite';
  static override styles = [lobbyStyles, styles];

  #status: Word | null = null;

  protected override draw({ code }: JoinedRoom): TemplateResult {
    const link = this.linkTo(code);
    const select = (event: Event): void => (event.target as HTMLInputElement).select();
    const picture = qrCode(link, this.say('qrCode'));
    return html`<div class="stack">
      ${
        picture &&
        html`<figure>
          ${picture}
          <figcaption class="hint">${this.say('scan')}</figcaption>
        </figure>`
      }
      <div class="row">
        <span class="code" part="code">${code}</span>
        <button @click=${() => this.#copy(code, 'codeCopied')}>${this.say('copyCode')}</button>
      </div>
      <div class="row">
        <input readonly aria-label=${this.say('link')} .value=${link} @focus=${select} />
        <button @click=${() => this.#copy(link, 'linkCopied')}>${this.say('copyLink')}</button>
      </div>
      ${isLoopback(link) ? html`<p class="hint warning">${this.say('onlyHere')}</p>` : nothing}
      <p class="hint" role="status">${this.#status && this.say(this.#status)}</p>
    </div>`;
  }

  async #copy(text: string, done: Word): Promise<void> {
    try {
      await this.ownerDocument.defaultView!.navigator.clipboard.writeText(text);
      this.#status = done;
    } catch {
      this.#status = this.#copyWithoutHttps(text) ? done : 'notCopied';
    }
    this.requestUpdate();
  }

  /** A page on a home network has no `clipboard`, but may still answer a copy command. */
  #copyWithoutHttps(text: string): boolean {
    const owner = this.ownerDocument;
    const give = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    owner.addEventListener('copy', give);
    // oxlint-disable-next-line typescript/no-deprecated -- Nothing else works there.
    const isCopied = owner.execCommand('copy');
    owner.removeEventListener('copy', give);
    return isCopied;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-invite': InviteElement;
  }
}
