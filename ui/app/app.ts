// `<rl-app>`.

import { nothing, type PropertyDeclarations } from 'lit';
import type { Model, World } from 'ruleloom/runtime';
import { untracked } from '../../runtime/tracking/tracker.js';
import { messageOf } from '../../runtime/values/message.js';
import type { Registrable } from '../base/element.js';
import { fire } from '../base/events.js';
import { faultStyles, ModelElement } from '../elements/model-element.js';
import { RefusalElement } from '../elements/refusal.js';
import { StateElement } from '../elements/state.js';
import { TableElement } from '../elements/table/table.js';
import { UndoElement } from '../elements/undo.js';
import { WorldElement } from '../elements/world.js';
import { CreateFormElement } from '../forms/create-form.js';
import { EditFormElement } from '../forms/edit-form.js';
import { PickerElement } from '../forms/picker.js';
import { SendFormElement } from '../forms/send-form.js';
import { fileButtons, storageNotices } from './notices.js';
import { modelFrom, watchModels } from './registry.js';
import { Keeping } from './storage/keeping.js';
import { appStyles } from './styles.js';
import { Workspace } from './workspace.js';

/** The `detail` of `rl-open`. */
export interface OpenedWorld {
  readonly world: World;
  /** Nothing was saved, so it is empty: the moment to add first data. */
  readonly isNew: boolean;
}

/**
 * A whole app for any model: lists, details, forms, events and undo, kept in the browser's storage.
 *
 * @tag rl-app
 * @fires {CustomEvent<OpenedWorld>} rl-open - It has made or opened a world of its `model`.
 * @fires {CustomEvent<RefusalNotice>} rl-refusal - A deletion was refused, or a timer failed.
 * @csspart header - The line with its name, the sender, and undo.
 * @csspart lists - The classes, beside the page.
 * @csspart page - The page that the user is on.
 * @csspart heading - That page's heading.
 * @csspart card - Each class on the first page.
 * @csspart files - The buttons there that download the data and open a file.
 * @csspart table - A class's table.
 * @csspart empty - What stands in for an empty table.
 * @csspart form - The form that creates or edits.
 * @csspart field - Each of its fields.
 * @csspart label - Each of its labels.
 * @csspart input - Each of its inputs.
 * @csspart message - Each of its faults.
 * @csspart events - An entity's events.
 * @csspart details - An entity's values.
 * @csspart link - Each link to another entity.
 * @csspart status - What it says after a change.
 * @csspart notice - What it says of trouble with storage.
 * @csspart dialog - The question before a deletion takes others with it, or a file replaces the data.
 * @cssprop [--rl-app-height=30rem] - Its least height.
 */
export class AppElement extends ModelElement {
  static readonly tag = 'rl-app';
  static override styles = [appStyles, faultStyles];
  static override properties: PropertyDeclarations = {
    model: {},
    storageKey: { attribute: 'storage-key' },
    heading: {},
  };

  protected static override get uses(): readonly Registrable[] {
    const general = [WorldElement, StateElement, RefusalElement, UndoElement, TableElement];
    return [...general, CreateFormElement, EditFormElement, SendFormElement, PickerElement];
  }

  /**
   * Generated code's `model`, or the name of one given to `provideModel`. The app then sets `world`
   * itself. Without a model it shows the world that it is given or inherits, and stores nothing.
   */
  declare model: Model | string | null;
  /** Its key in `localStorage`, if not one from the model's name. Empty, it stores nothing. */
  declare storageKey: string | null;
  /** Its name, if not the model's. */
  declare heading: string | null;

  readonly #workspace = new Workspace(this);
  readonly #keeping = new Keeping(this, {
    opened: (world, isNew) => {
      this.world = this.#owned = world;
      fire<OpenedWorld>(this, 'rl-open', { world, isNew });
    },
    replaced: () => {
      this.#workspace.reset();
      this.#workspace.open();
    },
    failed: (error) => this.#workspace.refuse(messageOf(error)),
  });
  #owned: World | null = null;
  /** What the pages are about: a keeper, whose worlds follow on from one another, or a world. */
  #source: unknown = null;
  #stopWatching: (() => void) | null = null;

  constructor() {
    super();
    this.model = this.storageKey = this.heading = null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = watchModels(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  protected override draw(): unknown {
    const { model, wording } = this;
    // A listener for `rl-open` may change the world, which is not this drawing's doing.
    untracked(() => this.#keeping.use(model ? modelFrom(model) : null, this.storageKey));
    const { keeper } = this.#keeping;
    if (this.#owned && !keeper?.world) {
      if (this.world === this.#owned) this.world = null;
      this.#owned = null;
    }
    const world = keeper ? keeper.world : this.boundWorld;
    const source = world && (keeper ?? world);
    if (source !== this.#source) this.#workspace.reset();
    this.#source = source;

    const notice = storageNotices(this.#keeping, wording);
    if (world) {
      const { boundSender: sender, heading: title } = this;
      const foot = keeper ? fileButtons(this.#keeping, wording) : nothing;
      return this.#workspace.render({ world, wording, sender, title, notice, foot });
    }
    if (keeper?.trouble || !this.isConnected) return notice;
    throw new TypeError('It needs a model or a world, as in model="library"');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-app': AppElement;
  }
  interface GlobalEventHandlersEventMap {
    'rl-open': CustomEvent<OpenedWorld>;
  }
}
