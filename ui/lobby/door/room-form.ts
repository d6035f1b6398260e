// `<rl-room-form>`.

import { css, html, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Model } from 'ruleloom/runtime';
import { messageOf } from '../../../runtime/values/message.js';
import { createRoom } from '../../../rooms/client/api.js';
import type { Command, Desk, Verdict } from '../../../runtime/desk/desk.js';
import { Wording } from '../../base/labels.js';
import { namesIn } from '../../elements/model-element.js';
import { FormController } from '../../forms/view/form-controller.js';
import { formStyles } from '../../forms/view/styles.js';
import { LobbyPart } from '../part.js';
import { SETTING_NAMES } from '../words.js';
import { blueprintOf, settingsIn, type Blueprint } from './blueprint.js';
import { choose } from './choice.js';

const styles = css`
  :host {
    --control: var(--rl-control-height, 2.75rem);
    --radius: var(--rl-radius, 0.6rem);
    display: block;
  }
  /* Nearly every setting starts filled in. */
  .required {
    display: none;
  }
  #submit {
    padding-inline: 1rem;
    font-weight: 560;
  }
`;

/**
 * Creates a room. It has a field for each attribute of the model's root that may be set, and the
 * model's own rules check what is entered.
 *
 * @tag rl-room-form
 * @fires {CustomEvent<ChosenRoom>} rl-room - The room has been made. Unless this is cancelled, the page goes to its link.
 * @slot - The text of the button.
 * @csspart form - The form.
 * @csspart field - Each field, with its label and message.
 * @csspart submit - The button.
 */
export class RoomFormElement extends LobbyPart {
  static readonly tag = 'rl-room-form';
  static override styles = [formStyles, styles];
  static override properties: PropertyDeclarations = {
    model: { attribute: false },
    game: {},
    fields: {},
  };

  /** The `model` that a generated `index.js` exports. */
  declare model: Model | null;
  /** What the server calls the game, if not by the model's name. */
  declare game: string | null;
  /** The settings to show, in order, if not all. */
  declare fields: string | null;

  readonly #form = new FormController(this, { done: () => {}, cancelled: () => {} });
  #blueprint: Blueprint | null = null;
  #fault: string | null = null;

  constructor() {
    super();
    this.model = this.game = this.fields = null;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('model')) return;
    this.#blueprint = this.#fault = null;
    if (this.model) void this.#prepare(this.model);
  }

  protected override render(): unknown {
    const blueprint = this.#blueprint;
    if (!blueprint) return this.#fault && html`<p class="message" role="alert">${this.#fault}</p>`;
    const { desk, className, fields, initial } = blueprint;
    this.#form.use(
      desk,
      { kind: 'create', className },
      { fields: this.fields === null ? fields : namesIn(this.fields), presets: initial },
    );
    return this.#form.render({ wording: new Wording(this.wording.labels, SETTING_NAMES) });
  }

  async #prepare(model: Model): Promise<void> {
    const found = await blueprintOf(model).catch(messageOf);
    if (model !== this.model) return;
    if (typeof found === 'string') this.#fault = found;
    else {
      // The form tries its values here, and the server alone carries them out.
      const desk: Desk = { ...found.desk, perform: (command) => this.#create(command, found) };
      this.#blueprint = { ...found, desk };
    }
    this.requestUpdate();
  }

  async #create(command: Command, blueprint: Blueprint): Promise<Verdict> {
    const verdict = await blueprint.desk.attempt(command);
    if (!verdict.ok) return verdict;
    const game = this.game ?? this.model?.name ?? '';
    const settings = settingsIn(command.drafts?.at(-1)?.values ?? {}, blueprint);
    try {
      const { code } = await createRoom({ url: this.url, game, settings });
      choose(this, { code, game, isNew: true }, this.linkTo(code));
      return verdict;
    } catch (error) {
      const place = { source: null, entity: null, draft: null, about: [] };
      return { ok: false, problem: { kind: 'veto', message: messageOf(error), ...place } };
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-room-form': RoomFormElement;
  }
}
