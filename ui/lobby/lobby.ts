// `<rl-lobby>`.

import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { Model } from 'ruleloom/runtime';
import type { JoinedRoom } from '../../rooms/client/index.js';
import type { Registrable } from '../base/element.js';
import { fire } from '../base/events.js';
import { EntityController } from '../elements/entity-controller.js';
import { codeIn, withoutRoom } from './address.js';
import type { ChosenRoom } from './door/choice.js';
import { CodeFormElement } from './door/code-form.js';
import { RoomFormElement } from './door/room-form.js';
import { RoomListElement } from './door/room-list.js';
import { rememberedName } from './name.js';
import { LobbyPart } from './part.js';
import { RoomElement } from './room/room.js';
import { Staging } from './room/staging.js';
import { screenOf, screenStyles, type Exits } from './screens.js';
import { lobbyStyles } from './styles.js';
import { Visit } from './visit.js';

/**
 * All of online play for a model that is a Room: creating or finding a room, giving a name, the
 * lobby, the game and the rematch. The page's address names the room, so a reload comes back to the
 * same seat. Its children are the game, as for `<rl-room>`.
 *
 * @tag rl-lobby
 * @fires {CustomEvent<JoinedRoom>} rl-join - The player is in a room.
 * @fires {CustomEvent<null>} rl-leave - The player has left a room, or turned back from one. Unless this is cancelled, the first screen follows.
 * @slot - The game. A `<template>` is stamped for each game, and an element with `data-root` gets the root as its `game`.
 * @csspart card - Each box.
 * @csspart bar - The line with the room's code, and the button that leaves.
 * @csspart reason - Why the player cannot join or leave.
 */
export class LobbyElement extends LobbyPart {
  static readonly tag = 'rl-lobby';
  static override styles = [lobbyStyles, screenStyles];
  static override properties: PropertyDeclarations = {
    model: { attribute: false },
    game: {},
    fields: {},
  };

  protected static override get uses(): readonly Registrable[] {
    return [RoomFormElement, CodeFormElement, RoomListElement, RoomElement];
  }

  /** The `model` that a generated `index.js` exports. */
  declare model: Model | null;
  /** What the server calls the game, if not by the model's name. */
  declare game: string | null;
  /** The settings that a new room's form shows, in order, if not all. */
  declare fields: string | null;

  readonly #staging = new Staging(this);
  #visit: Visit | null = null;
  #announced: JoinedRoom | null = null;
  #stopListening: (() => void) | null = null;

  constructor() {
    super();
    new EntityController(this);
    this.model = this.game = this.fields = null;
  }

  /** The room that the player is in, as `joinRoom` gives it. */
  get room(): JoinedRoom | null {
    const room = this.#visit?.room;
    return room && room.connection !== 'closed' ? room : null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const view = this.ownerDocument.defaultView;
    const redraw = (): void => this.requestUpdate();
    view?.addEventListener('popstate', redraw);
    this.#stopListening = () => view?.removeEventListener('popstate', redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
    this.#go(null);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const code = this.isConnected ? codeIn(this.ownerDocument.URL) : null;
    const isStale = ['model', 'game', 'server'].some((name) => changed.has(name));
    if (isStale || code !== (this.#visit?.destination.code ?? null)) this.#go(code);
    this.#staging.show(this.room, this.wording);
  }

  protected override render(): unknown {
    const visit = this.#visit;
    if (!visit) return this.model && this.#door();
    return (
      screenOf(visit, this.wording, this.#exits) ??
      html`<rl-room exportparts="card, bar, reason" .server=${this.server}><slot></slot></rl-room>`
    );
  }

  protected override updated(): void {
    const { activeElement, body } = this.ownerDocument;
    if (activeElement === body) this.renderRoot.querySelector<HTMLElement>('[data-first]')?.focus();
  }

  get #game(): string {
    return this.game ?? this.model?.name ?? '';
  }

  #door(): TemplateResult {
    const { model, server, fields } = this;
    return html`<div class="columns" @rl-room=${this.#chosen}>
      <section class="card stack" part="card">
        <h2>${this.say('create')}</h2>
        <p class="hint">${this.say('createHint')}</p>
        <rl-room-form .model=${model} .game=${this.#game} .server=${server} .fields=${fields}
          >${this.say('createRoom')}</rl-room-form
        >
      </section>
      <section class="card stack" part="card">
        <h2>${this.say('joinOther')}</h2>
        <rl-code-form .server=${server}></rl-code-form>
        <h3>${this.say('openRooms')}</h3>
        <rl-room-list .game=${this.#game} .server=${server}></rl-room-list>
      </section>
    </div>`;
  }

  /** A room of another game needs another page, so its link is followed. */
  readonly #chosen = (event: CustomEvent<ChosenRoom>): void => {
    const { code, game, isNew } = event.detail;
    if (game !== this.#game) return;
    event.preventDefault();
    this.#navigate(this.linkTo(code));
    this.#go(code, isNew ? rememberedName() : null);
  };

  readonly #exits: Exits = {
    back: () => {
      if (!fire(this, 'rl-leave', null, { cancelable: true })) return;
      this.#navigate(withoutRoom(this.ownerDocument.URL));
    },
    retry: () => {
      this.#go(null);
      this.requestUpdate();
    },
    reload: () => this.ownerDocument.location.reload(),
  };

  #navigate(link: string): void {
    this.ownerDocument.defaultView?.history.pushState(null, '', link);
    this.requestUpdate();
  }

  #go(code: string | null, name: string | null = null): void {
    const { model, url } = this;
    this.#visit?.end();
    this.#visit =
      model && code ? new Visit({ model, game: this.#game, url, code }, name, this.#moved) : null;
  }

  readonly #moved = (): void => {
    const room = this.#visit?.room;
    this.requestUpdate();
    if (room?.ending === 'left') this.#exits.back();
    else if (room && room !== this.#announced) fire(this, 'rl-join', (this.#announced = room));
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-lobby': LobbyElement;
  }
  interface GlobalEventHandlersEventMap {
    'rl-join': CustomEvent<JoinedRoom>;
    'rl-leave': CustomEvent<null>;
  }
}
