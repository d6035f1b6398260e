// `<rl-result>`.

import { css, html, nothing } from 'lit';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { labelOf } from '../../../runtime/desk/names.js';
import { lobbyStyles } from '../styles.js';
import { lobbyOf, stageOf, type Guest, type Lobby } from './reading.js';
import { RoomPart } from './room-part.js';

const styles = css`
  .card {
    gap: 0.5rem 1rem;
    padding: 0.6rem 0.6rem 0.6rem 1.1rem;
    border-color: var(--accent);
    background: var(--tint);
  }
  [role='status'] {
    flex: 1 1 10rem;
    align-items: baseline;
    gap: 0 0.75rem;
  }
  b {
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }
`;

/**
 * Who has won, and the buttons for a rematch. It is empty until the game is over.
 *
 * @tag rl-result
 * @csspart result - The box round it all.
 * @csspart status - The line with the outcome, and who wants a rematch.
 * @csspart outcome - Who has won.
 * @csspart button - Each button.
 * @csspart reason - Why the model refused.
 */
export class ResultElement extends RoomPart {
  static readonly tag = 'rl-result';
  static override styles = [lobbyStyles, styles];

  protected override draw(room: JoinedRoom): unknown {
    const lobby = lobbyOf(room);
    if (!lobby || stageOf(room) !== 'Over') return nothing;
    const me = room.me as Guest;
    return html`<div class="card row" part="result">
      <p class="row" part="status" role="status">
        <b part="outcome">${this.#outcome(lobby, me)}</b> <span>${this.#wishes(lobby, me)}</span>
      </p>
      <div class="row">
        ${me.isReady ? this.button(room, 'unready', 'noRematch') : this.button(room, 'rematch', 'rematch', true)}
        ${this.offers(room, 'reopen') ? this.button(room, 'reopen', 'reopen') : nothing}
      </div>
      ${this.complaint}
    </div>`;
  }

  #outcome({ winners }: Lobby, me: Guest): string {
    if (!winners) return this.say('over');
    if (winners.length === 0) return this.say('draw');
    if (winners.length === 1 && winners[0] === me) return this.say('youWin');
    const names = this.listOf(winners.map(labelOf));
    return this.say(winners.length === 1 ? 'wins' : 'win', { names });
  }

  #wishes({ awaited }: Lobby, me: Guest): string {
    const others = awaited.filter(({ isReady }) => isReady !== me.isReady);
    if (others.length === 0) return '';
    const names = this.listOf(others.map(({ name }) => name));
    return this.say(me.isReady ? 'waitingFor' : 'askedBy', { names });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-result': ResultElement;
  }
}
