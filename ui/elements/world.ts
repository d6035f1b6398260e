// `<rl-world>`.

import { ContextProvider } from '@lit/context';
import { css, html, type PropertyDeclarations } from 'lit';
import type { Model, World } from 'ruleloom/runtime';
import { entityContext, labelsContext, senderContext, worldContext } from '../base/context.js';
import type { Wording } from '../base/labels.js';
import { theme } from '../base/theme.js';
import { faultStyles, ModelElement } from './model-element.js';
import { StandbyClock } from './standby-clock.js';

/**
 * Hands a world, an entity, a sender and labels down to the elements within it. What it is not
 * given, it inherits from the one round it.
 *
 * @tag rl-world
 * @slot - Any content.
 */
export class WorldElement extends ModelElement {
  static readonly tag = 'rl-world';
  static override properties: PropertyDeclarations = { model: { attribute: false } };
  static override styles = [
    theme,
    faultStyles,
    css`
      :host {
        display: contents;
        color: inherit;
      }
    `,
  ];

  readonly #world = new ContextProvider(this, { context: worldContext });
  readonly #entity = new ContextProvider(this, { context: entityContext });
  readonly #sender = new ContextProvider(this, { context: senderContext });
  readonly #labels = new ContextProvider(this, { context: labelsContext });
  readonly #clock = new StandbyClock();
  #model: Model | null = null;
  #owned: World | null = null;
  #handedDown: Wording | null = null;

  /** Makes an empty `world` of this model at once. Its timers wait while the element is removed. */
  get model(): Model | null {
    return this.#model;
  }

  set model(model: Model | null) {
    if (model === this.#model) return;
    if (model && typeof model.createWorld !== 'function') {
      throw new TypeError('<rl-world>: model takes the `model` that a generated index.js exports');
    }
    if (this.world === this.#owned) this.world = null;
    this.#disown();
    this.#model = model;
    if (model) this.world = this.#owned = model.createWorld({ clock: this.#clock });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#clock.wake();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#clock.sleep();
  }

  protected override willUpdate(): void {
    if (this.world !== this.#owned) this.#disown();
  }

  protected override draw(): unknown {
    const { wording } = this;
    if (wording !== this.#handedDown) this.#labels.setValue(wording.labels);
    this.#handedDown = wording;
    this.#world.setValue(this.boundWorld);
    this.#sender.setValue(this.boundSender);
    this.#entity.setValue(this.boundEntity);
    return html`<slot></slot>`;
  }

  #disown(): void {
    this.#owned?.dispose();
    this.#owned = null;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-world': WorldElement;
  }
}
