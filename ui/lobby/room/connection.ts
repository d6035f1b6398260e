// `<rl-connection>`.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { lobbyStyles } from '../styles.js';
import { RoomPart } from './room-part.js';

const styles = css`
  .row {
    justify-content: center;
    min-height: var(--control);
    padding: 0.4rem 1rem;
    border: 1px solid var(--highlight);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--highlight) 12%, var(--panel));
    font-weight: 560;
  }
`;

/**
 * Says when a room is out of reach, and why: it is reconnecting, the page is outdated, or the
 * player is in the room no more. It is empty while all is well.
 *
 * @tag rl-connection
 * @csspart notice - The box round what it says.
 */
export class ConnectionElement extends RoomPart {
  static readonly tag = 'rl-connection';
  static override styles = [lobbyStyles, styles];

  protected override draw({ connection, ending }: JoinedRoom): TemplateResult {
    const reload = html`<button
      class="primary"
      @click=${() => this.ownerDocument.location.reload()}
    >
      ${this.say('reload')}
    </button>`;
    const notice = (text: string): TemplateResult =>
      html`<div class="row" part="notice">
        <p>${text}</p>
        ${connection === 'outdated' ? reload : nothing}
      </div>`;
    return html`<div role="alert">
      ${connection === 'online' ? nothing : notice(this.say(ending ?? connection))}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-connection': ConnectionElement;
  }
}
