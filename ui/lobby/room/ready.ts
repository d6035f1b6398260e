// `<rl-ready>`.

import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { lobbyStyles } from '../styles.js';
import { Ticker } from '../ticker.js';
import { lobbyOf, stageOf, type Guest, type Lobby } from './reading.js';
import { RoomPart } from './room-part.js';

const styles = css`
  .standing {
    flex-wrap: nowrap;
    justify-content: center;
    gap: 0.75rem;
    min-height: 3rem;
  }
  [role='timer'] {
    display: grid;
    flex: none;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border: 3px solid var(--accent);
    border-radius: 50%;
    color: var(--accent);
    font-size: 1.35rem;
    font-weight: 720;
  }
  [role='timer'] span {
    animation: beat 300ms ease-out;
  }
  button {
    flex: 1;
  }
  @keyframes beat {
    from {
      scale: 1.5;
    }
  }
`;

/**
 * The button by which a player is ready or not, what the room waits for, and the countdown. It is
 * empty outside the lobby.
 *
 * @tag rl-ready
 * @csspart status - The line that says what the room waits for.
 * @csspart countdown - The seconds that are left.
 * @csspart button - Each button.
 * @csspart reason - Why the model refused.
 */
export class ReadyElement extends RoomPart {
  static readonly tag = 'rl-ready';
  static override styles = [lobbyStyles, styles];

  readonly #ticker = new Ticker(this);

  protected override draw(room: JoinedRoom): unknown {
    const lobby = lobbyOf(room);
    if (!lobby || stageOf(room) !== 'Lobby') return nothing;
    const me = room.me as Guest;
    const timer = lobby.$timers.find(({ state }) => state === 'Lobby.Countdown');
    const [event, isPrimary] = me.isReady
      ? (['unready', false] as const)
      : (['ready', true] as const);
    return html`<div class="stack">
      <div class="standing row" part="status">
        ${timer && this.#countdown(timer.deadline - room.world.now)}
        <p role="status">${timer ? this.say('starting') : this.#wait(lobby, me)}</p>
      </div>
      <div class="row">
        ${this.button(room, event, event, isPrimary)}
        ${this.offers(room, 'startNow') ? this.button(room, 'startNow', 'startNow', true) : nothing}
      </div>
      ${this.complaint}
    </div>`;
  }

  #wait({ awaited, minPlayers }: Lobby, me: Guest): string {
    const count = minPlayers - awaited.length;
    if (count > 0) return this.say(count === 1 ? 'needsOne' : 'needsSome', { count });
    if (!me.isReady) return this.say('yourCall');
    const late = awaited.filter(({ isReady, isOnline }) => !isReady || !isOnline);
    return this.say('waitingFor', { names: this.listOf(late.map(({ name }) => name)) });
  }

  #countdown(left: number): unknown {
    const seconds = this.#ticker.seconds(left);
    const figure = keyed(seconds, html`<span>${seconds}</span>`);
    return html`<span role="timer" part="countdown">${figure}</span>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-ready': ReadyElement;
  }
}
