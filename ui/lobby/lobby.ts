// `<rl-lobby>`.

import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { Model } from 'ruleloom/runtime';
import type { JoinedRoom } from '../../rooms/client/index.js';
import type { Registrable } from '../base/element.js';
import { EntityController } from '../elements/entity-controller.js';
import { CodeFormElement } from './door/code-form.js';
import { RoomFormElement } from './door/room-form.js';
import { RoomListElement } from './door/room-list.js';
import { Journey } from './journey.js';
import { LobbyPart } from './part.js';
import { RoomElement } from './room/room.js';
import { Staging } from './room/staging.js';
import { screenOf, screenStyles } from './screens.js';
import { lobbyStyles } from './styles.js';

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
  readonly #journey = new Journey(this);

  constructor() {
    super();
    new EntityController(this);
    this.model = this.game = this.fields = null;
  }

  /** The room that the player is in, as `joinRoom` gives it. */
  get room(): JoinedRoom | null {
    return this.#journey.room;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#journey.follow({ model: this.model, game: this.#game, server: this.server });
    this.#staging.show(this.room, this.wording);
  }

  protected override render(): unknown {
    const { visit, exits } = this.#journey;
    if (!visit) return this.model && this.#door();
    return (
      screenOf(visit, this.wording, exits) ??
      html`<rl-room exportparts="card, bar, reason" .server=${this.server}><slot></slot></rl-room>`
    );
  }

  get #game(): string {
    return this.game ?? this.model?.name ?? '';
  }

  #door(): TemplateResult {
    const { model, server, fields } = this;
    return html`<div class="columns" @rl-room=${this.#journey.chosen}>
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
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-lobby': LobbyElement;
  }
}
