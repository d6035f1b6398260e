// `<rl-room-list>`.

import {
  css,
  html,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { listRooms } from '../../../rooms/client/api.js';
import type { RoomInfo } from '../../../rooms/client/index.js';
import { messageOf } from '../../../runtime/values/message.js';
import { LobbyPart } from '../part.js';
import { lobbyStyles } from '../styles.js';
import { choose } from './choice.js';

const REFRESH_MS = 4000;

const styles = css`
  ul {
    display: grid;
    gap: 0.4rem;
    max-height: 22rem;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
  a {
    min-height: var(--control);
    padding: 0.4rem 0.85rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--tint);
  }
  .go {
    margin-inline-start: auto;
    color: var(--accent);
    font-weight: 620;
  }
  .empty {
    padding: 0.75rem;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    text-align: center;
  }
`;

/**
 * The public rooms that take newcomers. It looks again every few seconds, while its page is seen.
 *
 * @tag rl-room-list
 * @fires {CustomEvent<ChosenRoom>} rl-room - A room was picked. Unless this is cancelled, the page goes to its link.
 * @csspart room - Each room's link.
 * @csspart empty - What stands in for an empty list.
 */
export class RoomListElement extends LobbyPart {
  static readonly tag = 'rl-room-list';
  static override styles = [lobbyStyles, styles];
  static override properties: PropertyDeclarations = { game: {} };

  /** Only the rooms of this game. */
  declare game: string | null;

  #rooms: readonly RoomInfo[] | null = null;
  #trouble: string | null = null;
  #stop: (() => void) | null = null;

  constructor() {
    super();
    this.game = null;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
    this.#stop = null;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.isConnected && (!this.#stop || changed.has('server'))) this.#watch();
  }

  protected override render(): TemplateResult {
    const rooms = this.#rooms?.filter(({ game }) => !this.game || game === this.game);
    if (rooms?.length) {
      return html`<ul aria-label=${this.say('openRooms')}>
        ${repeat(rooms, ({ code }) => code, this.#item)}
      </ul>`;
    }
    const text = this.#trouble ?? this.say(rooms ? 'noRooms' : 'looking');
    return html`<p class="empty hint" part="empty">${text}</p>`;
  }

  readonly #item = ({ code, game, players: count }: RoomInfo): TemplateResult => {
    const link = this.linkTo(code);
    const pick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      choose(this, { code, game, isNew: false }, link);
    };
    return html`<li>
      <a class="row" part="room" href=${link} @click=${pick}>
        <b ?hidden=${!!this.game}>${this.wording.name(game)}</b>
        <span class="code">${code}</span>
        <span class="hint">${this.say(count === 1 ? 'onePlayer' : 'somePlayers', { count })}</span>
        <span class="go">${this.say('join')}</span>
      </a>
    </li>`;
  };

  #watch(): void {
    this.#stop?.();
    const view = this.ownerDocument.defaultView;
    let isStopped = false;
    let handle: number | undefined;
    const look = async (): Promise<void> => {
      if (!this.ownerDocument.hidden || !this.#rooms) {
        const found = await listRooms({ url: this.url }).catch(messageOf);
        if (isStopped) return;
        [this.#rooms, this.#trouble] = typeof found === 'string' ? [[], found] : [found, null];
        this.requestUpdate();
      }
      handle = view?.setTimeout(() => void look(), REFRESH_MS);
    };
    this.#stop = () => {
      isStopped = true;
      view?.clearTimeout(handle);
    };
    void look();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-room-list': RoomListElement;
  }
}
