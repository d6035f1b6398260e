// `<rl-refusal>`.

import { css, html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Step, World } from 'ruleloom/runtime';
import { fire, type RefusalNotice } from '../base/events.js';
import type { Label } from '../base/labels.js';
import { neighbourhoodOf } from '../base/surroundings.js';
import { controls, theme } from '../base/theme.js';
import { icon, iconStyles } from './icons.js';
import { faultStyles, ModelElement } from './model-element.js';

const DISMISS: Label = ['refusal.dismiss', 'Dismiss'];

const styles = css`
  :host {
    display: block;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.25rem;
    padding-inline: 0.8rem 0.25rem;
    border: 1px solid color-mix(in srgb, var(--danger) 40%, var(--panel));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--danger) 9%, var(--panel));
    animation: arrive 150ms ease-out;
  }
  p {
    flex: 1;
    margin: 0;
    padding-block: 0.25rem;
    overflow-wrap: anywhere;
  }
  code {
    color: var(--faint);
    font: 0.85em var(--mono);
  }
  button {
    padding: 0;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
`;

/** A model that ticks would otherwise wipe every notice before it could be read. */
function isTimed({ kind, events }: Step): boolean {
  return kind === 'do' && (events[0]?.event.startsWith('$timer') ?? false);
}

function placeOf(notice: RefusalNotice): string | null {
  const { file, line } = notice as { file?: string; line?: number };
  return notice.source ?? (file ? `${file}:${line}` : null);
}

/**
 * The latest refusal from the elements in its `<rl-world>`, or else in its document or shadow root.
 * The next step clears it, unless a timer made that step.
 *
 * @tag rl-refusal
 * @fires {CustomEvent<null>} rl-dismiss - The user dismissed it.
 * @csspart notice - The box.
 * @csspart message - The reason.
 * @csspart source - The rule's file and line.
 * @csspart dismiss - The button.
 */
export class RefusalElement extends ModelElement {
  static readonly tag = 'rl-refusal';
  static override properties: PropertyDeclarations = {
    refusal: { attribute: false },
    showSource: { attribute: 'show-source', type: Boolean },
  };
  static override styles = [theme, controls, iconStyles, faultStyles, styles];

  #refusal: RefusalNotice | null = null;
  #neighbourhood: Node | null = null;
  #watched: { readonly world: World; readonly stop: () => void } | null = null;
  /** Where the focus was before it came to the button, which is about to go. */
  #cameFrom: HTMLElement | null = null;

  /** Also shows where the rule is written. */
  declare showSource: boolean;

  constructor() {
    super();
    this.showSource = false;
  }

  /** What it shows: a `Refusal`, or any `{ message }`. */
  get refusal(): RefusalNotice | null {
    return this.#refusal;
  }

  set refusal(refusal: RefusalNotice | null) {
    this.#refusal = refusal ?? null;
    // At once, for the next step may come before the next drawing.
    this.#watch();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#neighbourhood = neighbourhoodOf(this);
    this.#neighbourhood.addEventListener('rl-refusal', this.#hear);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#neighbourhood?.removeEventListener('rl-refusal', this.#hear);
    this.#neighbourhood = null;
    this.#watch();
  }

  protected override draw(): unknown {
    this.#watch();
    const { refusal } = this;
    // A new node for each, so that the same reason twice is announced twice.
    return html`<div role="alert">${refusal && keyed(refusal, this.#notice(refusal))}</div>`;
  }

  #notice(refusal: RefusalNotice): unknown {
    const place = this.showSource && placeOf(refusal);
    return html`<div class="notice" part="notice" @keydown=${this.#press}>
      <p>
        <span part="message">${this.wording.reason(refusal.message)}</span>
        ${place ? html`<code part="source">${place}</code>` : nothing}
      </p>
      <button
        type="button"
        class="quiet"
        part="dismiss"
        aria-label=${this.wording.say(DISMISS)}
        @focus=${({ relatedTarget }: FocusEvent) => (this.#cameFrom = relatedTarget as HTMLElement)}
        @click=${this.#dismiss}
      >
        ${icon('close')}
      </button>
    </div>`;
  }

  readonly #hear = (event: Event): void => {
    const notice = (event as CustomEvent<RefusalNotice>).detail;
    const world = this.boundWorld;
    if (world && notice.entity && notice.entity.$world !== world) return;
    this.refusal = notice;
    event.preventDefault();
  };

  readonly #press = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') this.#dismiss();
  };

  readonly #dismiss = (): void => {
    this.#cameFrom?.focus({ preventScroll: true });
    this.#cameFrom = this.refusal = null;
    fire(this, 'rl-dismiss', null);
  };

  #watch(): void {
    const refusal = this.#neighbourhood && this.#refusal;
    const world = refusal && (refusal.entity?.$world ?? this.boundWorld);
    if (world === this.#watched?.world) return;
    this.#watched?.stop();
    this.#watched = world && {
      world,
      stop: world.subscribe((step) => {
        if (!isTimed(step)) this.refusal = null;
      }),
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-refusal': RefusalElement;
  }
  interface GlobalEventHandlersEventMap {
    'rl-dismiss': CustomEvent<null>;
  }
}
