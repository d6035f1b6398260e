// `<rl-room-settings>`.

import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Entity } from 'ruleloom/runtime';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import type { Registrable } from '../../base/element.js';
import { Wording } from '../../base/labels.js';
import { EventElement } from '../../forms/event.js';
import { lobbyStyles } from '../styles.js';
import { SETTING_NAMES } from '../words.js';
import { classOf, gameEvents, lobbyOf } from './reading.js';
import { RoomPart } from './room-part.js';
import { switchesOf, type Switch } from './switches.js';

const styles = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: none;
  }
  legend {
    margin-bottom: 0.35rem;
    padding: 0;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: var(--control);
  }
  input {
    flex: none;
    width: 1.15rem;
    height: 1.15rem;
    margin: 0;
  }
  fieldset label {
    flex: 1;
    padding-inline: 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  fieldset label:has(:checked) {
    border-color: var(--accent);
    background: var(--tint);
  }
`;

/**
 * What can be changed in the lobby. An event that only sets a Boolean or an enum of the root is a
 * checkbox or a choice, which everyone sees. Any other that the player could send to the root, or
 * to themselves, is a button or a form.
 *
 * @tag rl-room-settings
 * @csspart setting - Each checkbox, choice and event.
 * @csspart reason - Why the model refused.
 */
export class RoomSettingsElement extends RoomPart {
  static readonly tag = 'rl-room-settings';
  static override styles = [lobbyStyles, styles];

  protected static override get uses(): readonly Registrable[] {
    return [EventElement];
  }

  protected override draw(room: JoinedRoom): TemplateResult {
    const { root, me } = room;
    const host = lobbyOf(room)?.host;
    const switches = switchesOf(classOf(root)).filter(
      ({ attribute }) => Reflect.get(root, attribute) !== undefined,
    );
    const others = gameEvents(room, root).filter(
      (name) => !switches.some(({ event }) => event === name),
    );
    const isHostOnly =
      host && host !== me && !switches.some(({ event }) => this.offers(room, event));
    return html`<div class="stack">
      ${switches.map((one) => this.#switch(room, one))} ${this.#events(root, others)}
      ${this.#events(me, gameEvents(room, me))}
      ${isHostOnly ? html`<p class="hint">${this.say('hostChooses', { name: host.name })}</p>` : nothing}
      ${this.complaint}
    </div>`;
  }

  #switch(room: JoinedRoom, { event, parameter, attribute, values }: Switch): TemplateResult {
    const { root } = room;
    const wording = new Wording(this.wording.labels, SETTING_NAMES);
    const title = wording.name(root.$class, attribute);
    const present: unknown = Reflect.get(root, attribute);
    const input = (type: string, isChecked: boolean, value: unknown): TemplateResult =>
      html`<input
        type=${type}
        name=${event}
        .checked=${live(isChecked)}
        ?disabled=${!this.offers(room, event)}
        @change=${() => this.send(room, event, { [parameter]: value })}
      />`;
    if (!values) {
      return html`<label part="setting">${input('checkbox', !!present, !present)} ${title}</label>`;
    }
    const choice = (value: string): TemplateResult =>
      html`<label
        >${input('radio', value === present, value)} ${wording.name(attribute, value)}</label
      >`;
    return html`<fieldset part="setting">
      <legend>${title}</legend>
      <div class="row">${values.map(choice)}</div>
    </fieldset>`;
  }

  #events(entity: Entity, names: readonly string[]): unknown {
    return repeat(
      names,
      (name) => name,
      (name) => html`<rl-event part="setting" collapsed name=${name} .entity=${entity}></rl-event>`,
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-room-settings': RoomSettingsElement;
  }
}
