// `<rl-players>`.

import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Entity } from 'ruleloom/runtime';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { entitiesOf, labelOf } from '../../../runtime/desk/names.js';
import { lobbyStyles } from '../styles.js';
import type { Word } from '../words.js';
import { COMPUTER, computerFace, isComputer } from './computers.js';
import { classOf, lobbyOf, stageOf, type Guest } from './reading.js';
import { RoomPart } from './room-part.js';

const MOST_FREE_PLACES = 3;

const styles = css`
  ul {
    display: grid;
    gap: 0.5rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem 0.75rem;
    min-height: 3.75rem;
    padding: 0.4rem 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .free {
    justify-content: center;
    border-style: dashed;
  }
  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    background: var(--tint);
    color: var(--accent);
    font-weight: 680;
    text-transform: uppercase;
  }
  .who {
    display: grid;
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .state {
    padding: 0.1rem 0.65rem;
    border-radius: 1rem;
    background: var(--wash);
    color: var(--faint);
    font-size: 0.8125rem;
    font-weight: 620;
    white-space: nowrap;
  }
  .isReady,
  .wantsRematch {
    background: var(--accent);
    color: var(--on-accent);
  }
  .Away,
  .Absent {
    background: color-mix(in srgb, var(--highlight) 12%, var(--panel));
    color: var(--highlight);
  }
  button {
    width: 2.25rem;
    min-width: 0;
    min-height: 2.25rem;
    margin-inline: -0.35rem;
    padding: 0;
  }
  svg {
    width: 1.1rem;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  :host([compact]) {
    ul {
      display: flex;
      flex-wrap: wrap;
      gap: 0 1rem;
    }
    li {
      gap: 0.4rem;
      min-height: 2rem;
      padding: 0;
      border: none;
    }
    .face {
      width: 1.5rem;
      height: 1.5rem;
      font-size: 0.75rem;
    }
    .who {
      display: flex;
      align-items: baseline;
      gap: 0.4rem;
      font-size: 0.875rem;
    }
  }
`;

/**
 * Who is in a room: the host, and who is ready or away. The host can send a player away here. For
 * a bare `Room`, it shows the names alone.
 *
 * @tag rl-players
 * @csspart player - Each player.
 * @csspart state - Whether they are ready, or away.
 * @csspart reason - Why a player was not sent away.
 */
export class PlayersElement extends RoomPart {
  static readonly tag = 'rl-players';
  static override styles = [lobbyStyles, styles];
  static override properties: PropertyDeclarations = {
    compact: { type: Boolean, reflect: true },
    notes: { attribute: false },
  };

  /** Puts them on one line. */
  declare compact: boolean;
  /** What to say of each player, in place of the values of their enums. */
  declare notes: ((player: Entity) => readonly string[]) | null;

  constructor() {
    super();
    this.compact = false;
    this.notes = null;
  }

  protected override draw(room: JoinedRoom): TemplateResult {
    const lobby = lobbyOf(room);
    const players = lobby?.players ?? entitiesOf(room.world, room.me.$class);
    const isOpen = lobby && !this.compact && stageOf(room) === 'Lobby';
    const length = isOpen ? Math.min(lobby.maxPlayers - players.length, MOST_FREE_PLACES) : 0;
    return html`<ul aria-label=${this.say('players')} aria-live="polite">
        ${repeat(
          players,
          (player) => player,
          (player) => this.#player(room, player),
        )}
        ${Array.from({ length }, () => html`<li class="free hint">${this.say('freePlace')}</li>`)}
      </ul>
      ${this.complaint}`;
  }

  #player(room: JoinedRoom, player: Entity): TemplateResult {
    const lobby = lobbyOf(room);
    const name = labelOf(player);
    const state = lobby && this.#stateOf(room, player as Guest);
    const notes = [
      ...(player === room.me ? [this.say('you')] : []),
      ...(player === lobby?.host ? [this.say('host')] : []),
      ...(isComputer(player) && !this.compact ? [this.wording.say(COMPUTER)] : []),
      ...(this.compact ? [] : (this.notes?.(player) ?? this.#traitsOf(player))),
    ];
    const [first] = new Intl.Segmenter().segment(name);
    const face = isComputer(player) ? computerFace : first?.segment;
    return html`<li part="player">
      <span class="face" aria-hidden="true">${face}</span>
      <span class="who"><b>${name}</b> <span class="hint">${notes.join(' · ')}</span></span>
      ${state && html`<span class="state ${state}" part="state">${this.say(state)}</span>`}
      ${lobby && this.#dismissal(room, player, name)}
    </li>`;
  }

  #stateOf(room: JoinedRoom, { hasLeft, isAbsent, isOnline, isReady }: Guest): Word | null {
    if (!isOnline) return hasLeft ? 'Left' : isAbsent ? 'Absent' : 'Away';
    if (stageOf(room) === 'Lobby') return isReady ? 'isReady' : 'isNotReady';
    return isReady ? 'wantsRematch' : null;
  }

  /** The values of a player's enums, such as their colour or team. */
  #traitsOf(player: Entity): string[] {
    const { attributes, derived } = classOf(player);
    return [...attributes, ...derived].flatMap(({ name, type: declared }) => {
      const type = declared.kind === 'optional' ? declared.of : declared;
      if (type.kind !== 'enum' || !type.name) return [];
      const value: unknown = Reflect.get(player, name);
      return typeof value === 'string' ? this.wording.name(type.name, value) : [];
    });
  }

  #dismissal(room: JoinedRoom, player: Entity, name: string): unknown {
    const options = room.world.options(room.root, { event: 'dismiss' });
    if (!options.some(({ args }) => args['player'] === player)) return nothing;
    return html`<button
      class="quiet"
      title=${this.say('dismiss')}
      aria-label=${this.say('dismissPlayer', { name })}
      @click=${() => this.send(room, 'dismiss', { player })}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6 6 18" /></svg>
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-players': PlayersElement;
  }
}
