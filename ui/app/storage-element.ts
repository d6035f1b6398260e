// `<rl-storage>`.

import { ContextProvider } from '@lit/context';
import { css, html, nothing, type PropertyDeclarations } from 'lit';
import type { Model, World } from 'ruleloom/runtime';
import { messageOf } from '../../runtime/values/message.js';
import { worldContext } from '../base/context.js';
import { announceRefusal, fire } from '../base/events.js';
import { controls, theme } from '../base/theme.js';
import { WordedElement } from '../base/worded-element.js';
import { faultStyles } from '../elements/model-element.js';
import type { OpenedWorld } from './app.js';
import { noticeStyles } from './notice-styles.js';
import { storageNotices } from './notices.js';
import { modelFrom, watchModels } from './registry.js';
import { Keeping } from './storage/keeping.js';

const styles = css`
  :host {
    display: contents;
    color: inherit;
  }
  .trouble {
    color: var(--ink);
  }
`;

/**
 * Keeps a model's world in the browser's storage, as `<rl-app>` does, and hands it down to the
 * elements within it. If the save does not open, it asks the user what to do in their place.
 *
 * @tag rl-storage
 * @fires {CustomEvent<OpenedWorld>} rl-open - It has made or opened a world: at first, and whenever another tab has saved.
 * @fires {CustomEvent<RefusalNotice>} rl-refusal - A timer or an activity failed.
 * @slot - Any content, shown while there is a world.
 * @csspart notice - What it says of trouble with storage.
 * @csspart dialog - The question before a file replaces a save that did not open.
 * @csspart fault - What is wrong with its markup, shown in its place.
 */
export class StorageElement extends WordedElement {
  static readonly tag = 'rl-storage';
  static override styles = [theme, controls, noticeStyles, faultStyles, styles];
  static override properties: PropertyDeclarations = {
    model: {},
    storageKey: { attribute: 'storage-key' },
  };

  /** Generated code's `model`, or the name of one given to `provideModel`. */
  declare model: Model | string | null;
  /** Its key in `localStorage`, if not one from the model's name. Empty, it stores nothing. */
  declare storageKey: string | null;

  readonly #provider = new ContextProvider(this, { context: worldContext, initialValue: null });
  readonly #keeping = new Keeping(this, {
    opened: (world, isNew) => {
      this.#provider.setValue(world);
      fire<OpenedWorld>(this, 'rl-open', { world, isNew });
    },
    replaced: () => {},
    failed: (error) => {
      if (!announceRefusal(this, { message: messageOf(error) })) console.error(error);
    },
  });
  #stopWatching: (() => void) | null = null;

  constructor() {
    super();
    this.model = this.storageKey = null;
  }

  /** The world that is open, if any. Read-only. */
  get world(): World | null {
    return this.#keeping.keeper?.world ?? null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = watchModels(() => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  protected override render(): unknown {
    try {
      this.#keeping.use(this.model ? modelFrom(this.model) : null, this.storageKey);
    } catch (error) {
      const fault = `<${this.localName}>: ${messageOf(error)}`;
      return html`<span class="fault" part="fault" role="alert">${fault}</span>`;
    }
    const { world } = this;
    this.#provider.setValue(world);
    return [storageNotices(this.#keeping, this.wording), world ? html`<slot></slot>` : nothing];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-storage': StorageElement;
  }
}
