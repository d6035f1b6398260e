// `<rl-picker>`: a searchable choice of one entity, through a desk.

import { html, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Desk, Page, Ref } from '../../runtime/desk/desk.js';
import { refText } from '../base/labels.js';
import { WordedElement } from '../base/worded-element.js';
import type { Query } from './state/form.js';
import { Rerun } from './state/rerun.js';
import { Combobox, type Suggestion } from './view/combobox.js';
import { pickerStyles } from './view/styles.js';
import { WORDS } from './words.js';

/**
 * A combobox for one entity. Its `className` names a class or interface in the model, in place of
 * the `class` attribute; without one, any entity may be chosen.
 *
 * @internal
 * @tag rl-picker
 * @attr label
 * @attr placeholder - Shown while nothing is chosen.
 * @fires change - When the user has changed `value`.
 * @csspart field
 * @csspart label
 * @csspart input
 * @csspart popup
 * @csspart option
 */
export class PickerElement extends WordedElement {
  static readonly tag = 'rl-picker';
  static override styles = pickerStyles;
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };
  static override properties: PropertyDeclarations = {
    desk: { attribute: false },
    className: { attribute: false },
    value: { attribute: false },
    label: {},
    placeholder: {},
  };

  declare desk: Desk | null;
  declare className: string;
  /** The chosen entity's id. */
  declare value: number | null;
  declare label: string;
  declare placeholder: string | null;

  readonly #combobox = new Combobox(() => this.requestUpdate());
  readonly #naming = new Rerun(() => this.#name());
  #chosen: Ref | null = null;
  #unsubscribe: (() => void) | undefined;

  constructor() {
    super();
    this.desk = this.value = this.placeholder = null;
    this.label = '';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#follow();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('desk') || changed.has('value')) this.#follow();
  }

  override render(): unknown {
    const { label, wording } = this;
    return html`<div class="field" part="field">
      <label for="input" part="label">${label}</label>
      ${this.#combobox.render({
        id: 'input',
        name: label,
        wording,
        text: this.#chosen?.id === this.value ? refText(wording, this.#chosen) : '',
        placeholder: this.placeholder ?? wording.say(WORDS.search),
        clear: () => this.#choose(null),
        search: (query) => this.#search(query),
      })}
    </div>`;
  }

  #follow(): void {
    this.#unsubscribe?.();
    const desk = this.isConnected && this.value !== null ? this.desk : null;
    this.#unsubscribe = desk?.subscribe(() => void this.#naming.request());
    if (desk) void this.#naming.request();
  }

  async #name(): Promise<void> {
    const { desk, value } = this;
    if (!desk || value === null) return;
    // While the desk does not answer, the last name stands.
    const found = await desk.read(value).catch(() => this.#chosen);
    if (desk !== this.desk || value !== this.value) return;
    this.#chosen = found;
    this.requestUpdate();
  }

  async #search(query: Query): Promise<Page<Suggestion>> {
    const { desk, className } = this;
    const page = await desk?.search(className ? { class: className, ...query } : query);
    const items = (page?.items ?? []).map((ref) => ({
      label: refText(this.wording, ref),
      detail: `${this.wording.name(ref.class)} #${ref.id}`,
      isChosen: ref.id === this.value,
      choose: () => this.#choose(ref),
    }));
    return { total: page?.total ?? 0, items };
  }

  #choose(ref: Ref | null): void {
    this.#chosen = ref;
    this.value = ref?.id ?? null;
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-picker': PickerElement;
  }
}
