// `<rl-room>`.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import type { Registrable } from '../../base/element.js';
import { lobbyStyles } from '../styles.js';
import { AddComputerElement } from './computers.js';
import { ConnectionElement } from './connection.js';
import { InviteElement } from './invite.js';
import { LeaveRoomElement } from './leave.js';
import { PlayersElement } from './players.js';
import { lobbyOf, stageOf, type Stage } from './reading.js';
import { ReadyElement } from './ready.js';
import { ResultElement } from './result.js';
import { RoomPart } from './room-part.js';
import { RoomSettingsElement } from './settings.js';
import { Staging } from './staging.js';

const styles = css`
  rl-connection {
    position: fixed;
    z-index: 5;
    inset: 0.5rem 0.5rem auto;
    width: fit-content;
    margin-inline: auto;
  }
  .bar {
    gap: 0 1.25rem;
  }
  rl-leave-room {
    margin-inline-start: auto;
  }
  .bar:not(.Lobby) {
    --rl-control-height: 2rem;
    font-size: 0.875rem;
  }
  .bar:not(.Lobby) h2 {
    font-size: inherit;
  }
  @media (width < 34rem) {
    .bar rl-players {
      order: 1;
      width: 100%;
    }
  }
  .columns > .stack {
    gap: 1rem;
  }
`;

/**
 * A room that has been joined, from its lobby to the rematch. Its children are the game: they are
 * shown during play, and inherit the world, the root and the player as from `<rl-world>`.
 *
 * @tag rl-room
 * @slot - The game. A `<template>` is stamped for each game, and an element with `data-root` gets the root as its `game`.
 * @csspart bar - The line with the room's code, and the button that leaves.
 * @csspart card - Each box of the lobby.
 * @csspart reason - Why the player could not leave.
 */
export class RoomElement extends RoomPart {
  static readonly tag = 'rl-room';
  static override styles = [lobbyStyles, styles];

  protected static override get uses(): readonly Registrable[] {
    const lobby = [InviteElement, PlayersElement, ReadyElement, RoomSettingsElement];
    return [...lobby, AddComputerElement, ResultElement, ConnectionElement, LeaveRoomElement];
  }

  readonly #staging = new Staging(this);
  #stage: Stage | null = null;
  #isNewStage = false;

  protected override willUpdate(): void {
    const room = this.boundRoom;
    const stage = room && stageOf(room);
    this.#isNewStage = stage !== this.#stage;
    this.#stage = stage;
    this.#staging.show(room, this.wording);
  }

  protected override draw(room: JoinedRoom): TemplateResult {
    const stage = stageOf(room);
    const isIn = room.connection !== 'closed';
    return html`<rl-connection></rl-connection>
      <div class="stack" ?hidden=${!isIn}>
        <div class="bar row ${stage}" part="bar">
          <h2 tabindex="-1">${this.say('room', { code: room.code })}</h2>
          ${stage === 'Lobby' ? nothing : html`<rl-players compact></rl-players>`}
          <rl-leave-room exportparts="reason"></rl-leave-room>
        </div>
        ${stage === 'Lobby' ? this.#lobby() : this.#play(room, stage)}
      </div>`;
  }

  /** The button that had the focus may have gone with the last stage. */
  protected override updated(): void {
    const { activeElement, body } = this.ownerDocument;
    if (this.#isNewStage && activeElement === body) this.renderRoot.querySelector('h2')?.focus();
  }

  #lobby(): TemplateResult {
    return html`<div class="columns">
      <section class="card stack" part="card">
        <h3>${this.say('players')}</h3>
        <rl-players></rl-players>
        <rl-add-computer></rl-add-computer>
        <rl-ready></rl-ready>
      </section>
      <div class="stack">
        ${this.#invite()}
        <section class="card stack" part="card">
          <h3>${this.say('settings')}</h3>
          <rl-room-settings></rl-room-settings>
        </section>
      </div>
    </div>`;
  }

  /** A bare room has no lobby, so its link stands under the game. */
  #play(room: JoinedRoom, stage: Stage): TemplateResult {
    return html`${stage === 'Over' ? html`<rl-result></rl-result>` : nothing}
      <div><slot></slot></div>
      ${lobbyOf(room) ? nothing : this.#invite()}`;
  }

  #invite(): TemplateResult {
    return html`<section class="card stack" part="card">
      <h3>${this.say('invite')}</h3>
      <rl-invite .server=${this.server}></rl-invite>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-room': RoomElement;
  }
}
