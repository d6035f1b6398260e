// `<rl-add-computer>`, and how a list of players marks those that are computers.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import type { Label } from '../../base/labels.js';
import { lobbyStyles } from '../styles.js';
import { RoomPart } from './room-part.js';

const ADD: Label = ['lobby.addComputer', 'Add a computer'];
const STRENGTH: Label = ['lobby.strength', 'Strength of the computer'];
export const COMPUTER: Label = ['lobby.computer', 'Bot'];

/** Stands in the place of a person's initial. */
export const computerFace = html`<svg viewBox="0 0 24 24" fill="none" stroke-linejoin="round">
  <rect x="4" y="8" width="16" height="12" rx="3" />
  <path d="M12 8V4M9 13v2M15 13v2M1 14h3M20 14h3" />
</svg>`;

export function isComputer(player: Entity): boolean {
  return Reflect.get(player, 'isComputer') === true;
}

const styles = css`
  :host {
    display: contents;
  }
  select {
    padding-inline-end: 1.25rem;
  }
  button {
    flex: 1;
  }
`;

/**
 * Lets the host of a `LobbyWithComputers` seat a computer player, with a choice of strength if the
 * game has several. It is empty for anyone else, and when the room is full.
 *
 * @tag rl-add-computer
 * @csspart strength - The choice of strength.
 * @csspart button - The button that adds it.
 * @csspart reason - Why the model refused.
 */
export class AddComputerElement extends RoomPart {
  static readonly tag = 'rl-add-computer';
  static override styles = [lobbyStyles, styles];

  #chosen: string | null = null;

  protected override draw(room: JoinedRoom): unknown {
    if (!('playedByServer' in room.root) || !('addComputer' in room.root)) return nothing;
    const strengths = room.world
      .options(room.root, { event: 'addComputer' })
      .map(({ args }) => String(args['strength']));
    if (strengths.length === 0) return nothing;
    const strength = (): string | undefined =>
      strengths.find((one) => one === this.#chosen) ?? strengths[strengths.length >> 1];
    const add = (): void => this.send(room, 'addComputer', { strength: strength() });
    return html`<div class="stack">
      <div class="row">
        ${strengths.length > 1 ? this.#choice(strengths, strength()) : nothing}
        <button part="button" @click=${add}>${this.wording.say(ADD)}</button>
      </div>
      ${this.complaint}
    </div>`;
  }

  #choice(strengths: readonly string[], chosen: string | undefined): TemplateResult {
    const choose = ({ target }: Event): void => {
      this.#chosen = (target as HTMLSelectElement).value;
    };
    const option = (value: string): TemplateResult =>
      html`<option value=${value} .selected=${value === chosen}>
        ${this.wording.name('Strength', value)}
      </option>`;
    return html`<select part="strength" aria-label=${this.wording.say(STRENGTH)} @change=${choose}>
      ${strengths.map(option)}
    </select>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-add-computer': AddComputerElement;
  }
}
