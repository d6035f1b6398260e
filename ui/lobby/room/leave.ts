// `<rl-leave-room>`.

import { css, html, type TemplateResult } from 'lit';
import { messageOf } from '../../../runtime/values/message.js';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { lobbyStyles } from '../styles.js';
import { lobbyOf, stageOf } from './reading.js';
import { RoomPart } from './room-part.js';

const styles = css`
  :host {
    text-align: end;
  }
  dialog {
    --control: 2.75rem;
    max-width: min(24rem, 100% - 2rem);
    color: inherit;
    font-size: 1rem;
    text-align: start;
  }
  dialog::backdrop {
    background: #0007;
  }
  dialog .row {
    justify-content: end;
    margin-top: 1rem;
  }
`;

/**
 * The button that gives up the player's seat. During a game, it asks first.
 *
 * @tag rl-leave-room
 * @csspart button - The button.
 * @csspart reason - Why the player could not leave.
 */
export class LeaveRoomElement extends RoomPart {
  static readonly tag = 'rl-leave-room';
  static override styles = [lobbyStyles, styles];

  protected override draw(room: JoinedRoom): TemplateResult {
    const leave = (): void =>
      lobbyOf(room) && stageOf(room) === 'Playing' ? this.#dialog?.showModal() : this.#leave(room);
    return html`<button part="button" @click=${leave}>${this.say('leave')}</button>
      ${this.complaint}
      <dialog class="card" aria-labelledby="question">
        <p id="question">${this.say('askLeave')}</p>
        <div class="row">
          <button @click=${() => this.#dialog?.close()}>${this.say('stay')}</button>
          <button class="primary" @click=${() => this.#leave(room)}>${this.say('leave')}</button>
        </div>
      </dialog>`;
  }

  get #dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  #leave(room: JoinedRoom): void {
    this.#dialog?.close();
    room.leave().then(
      ({ reason }) => this.complain(reason),
      (error: unknown) => this.complain(messageOf(error)),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-leave-room': LeaveRoomElement;
  }
}
