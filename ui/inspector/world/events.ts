// `<rl-inspector-events>`: an object's events, to be sent as any sender.

import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { EventView } from '../../../runtime/desk/desk.js';
import type { Registrable } from '../../base/element.js';
import { PickerElement } from '../../forms/picker.js';
import { SendFormElement } from '../../forms/send-form.js';
import { Answer } from '../parts/answer.js';
import { link } from '../parts/buttons.js';
import { shared } from '../parts/styles.js';
import { PaneElement } from './pane.js';

export class EventsElement extends PaneElement {
  static readonly tag = 'rl-inspector-events';
  static override properties = { entityId: { attribute: false } };
  static override styles = [
    shared,
    css`
      :host,
      ul {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
      }
      li {
        display: flex;
        align-items: start;
        gap: 8px;
      }
      rl-picker::part(field) {
        grid-template-columns: auto minmax(0, 1fr);
        align-items: center;
        gap: 10px;
      }
      rl-picker::part(label) {
        color: var(--faint);
        font: inherit;
      }
      .rule {
        flex: none;
        line-height: var(--control);
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [PickerElement, SendFormElement];
  }

  declare entityId: number;

  readonly #events = new Answer<readonly EventView[]>(this);

  protected override willUpdate(): void {
    const { desk, revision, outlook } = this.visit;
    const { entityId } = this;
    const { sender } = outlook;
    this.#events.follow([desk, entityId, sender], revision, () => desk.events(entityId, sender));
  }

  protected override render(): TemplateResult {
    const { visit } = this;
    const { value = [], error } = this.#events;
    const pick = (event: Event): void =>
      visit.look({ sender: (event.currentTarget as PickerElement).value });
    return html`<rl-picker
        label="Send as"
        placeholder="Nobody in particular"
        .desk=${visit.desk}
        .value=${visit.outlook.sender}
        @change=${pick}
      ></rl-picker>
      ${error ? html`<p class="problem">${error}</p>` : nothing}
      <ul>
        ${repeat(
          value,
          ({ name }) => name,
          (event) => this.#event(event),
        )}
      </ul>`;
  }

  #event({ name, problem }: EventView): TemplateResult {
    const { visit } = this;
    const rule = problem?.source && link(problem.source, () => visit.showProblem(problem));
    return html`<li data-event=${name}>
      <rl-send-form
        class="grow"
        collapsed
        .desk=${visit.desk}
        .entityId=${this.entityId}
        .event=${name}
        .by=${visit.outlook.sender}
      ></rl-send-form>
      ${rule ? html`<span class="rule mono">${rule}</span>` : nothing}
    </li>`;
  }
}
