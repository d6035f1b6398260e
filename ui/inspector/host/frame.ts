// `<rl-inspector-frame>`: the inspector as a docked, resizable panel, or as a whole window.

import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { RuleloomElement, type Registrable } from '../../base/element.js';
import { InspectorElement } from '../inspector.js';
import { windowOf } from '../parts/answer.js';
import { button } from '../parts/buttons.js';
import { prefer, preferences, type Side } from '../parts/preferences.js';
import { shared } from '../parts/styles.js';
import type { Subject } from '../subject.js';
import { Room } from './room.js';

const SIZES = { right: { least: 340, share: 0.42 }, bottom: { least: 280, share: 0.52 } };
const LARGEST_SHARE = 0.9;
const KEY_STEP = 32;
/** A narrower window has no room for a panel beside its page. */
const NARROW = 760;

export interface FrameActions {
  readonly close: () => void;
  /** Goes from the panel to a window or back, showing that subject. False if it is blocked. */
  readonly move: (chosen: string | null) => boolean;
}

export class FrameElement extends RuleloomElement {
  static readonly tag = 'rl-inspector-frame';
  static override properties = {
    subjects: { attribute: false },
    chosen: { attribute: false },
    place: { reflect: true },
  };
  static override styles = [
    shared,
    css`
      :host {
        all: initial;
        position: fixed;
        z-index: 2147483000;
        inset: 0;
        display: block;
      }
      :host([place='right']) {
        left: auto;
        width: var(--size);
      }
      :host([place='bottom']) {
        top: auto;
        height: var(--size);
      }
      :host(:not([place='window'])) {
        box-shadow:
          0 0 0 1px #8886,
          0 0 18px #0002;
      }
      [role='main'],
      [role='complementary'] {
        height: 100%;
      }
      .actions {
        --control: var(--rl-control-height);

        display: flex;
        gap: 2px;
      }
      [role='separator'] {
        position: absolute;
        z-index: 1;
        outline: none;
        touch-action: none;
      }
      :host([place='right']) [role='separator'] {
        inset: 0 auto 0 -4px;
        width: 7px;
        cursor: col-resize;
      }
      :host([place='bottom']) [role='separator'] {
        inset: -6px 0 auto;
        height: 9px;
        cursor: row-resize;
      }
      [role='separator']:is(:hover, :focus-visible) {
        background: #3f9c86;
        outline: 1px solid transparent;
      }
      .blocked {
        color: var(--danger);
      }
      @media print {
        :host(:not([place='window'])) {
          display: none;
        }
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [InspectorElement];
  }

  declare subjects: readonly Subject[];
  declare chosen: string | null;
  declare place: Side | 'window';
  declare actions: FrameActions;

  #side = preferences().side;
  #share = preferences().share;
  #room: Room | null = null;
  #isBlocked = false;

  constructor() {
    super();
    this.subjects = [];
    this.chosen = null;
    this.place = 'right';
  }

  override focus(): void {
    void this.updateComplete.then(async () => {
      await this.#inspector?.updateComplete;
      this.#inspector?.focus();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.place === 'window') return;
    this.#room = new Room(this.ownerDocument);
    windowOf(this).addEventListener('resize', this.#resized);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#room?.giveBack();
    this.#room = null;
    windowOf(this).removeEventListener('resize', this.#resized);
  }

  get #inspector(): InspectorElement | null {
    return this.renderRoot.querySelector('rl-inspector');
  }

  get #whole(): number {
    const { innerWidth, innerHeight } = windowOf(this);
    return this.place === 'right' ? innerWidth : innerHeight;
  }

  get #size(): number {
    const { least, share } = SIZES[this.place === 'right' ? 'right' : 'bottom'];
    const whole = this.#whole;
    const wanted = Math.max(least, (this.#share ?? share) * whole);
    return Math.round(Math.min(wanted, LARGEST_SHARE * whole));
  }

  get #isNarrow(): boolean {
    return windowOf(this).innerWidth < NARROW;
  }

  protected override willUpdate(): void {
    if (this.place === 'window') return;
    const { innerWidth, innerHeight } = windowOf(this);
    const natural = innerWidth > innerHeight ? 'right' : 'bottom';
    this.place = this.#isNarrow ? 'bottom' : (this.#side ?? natural);
    this.style.setProperty('--size', `${this.#size}px`);
    this.#room?.make(this.place, this.#size);
  }

  protected override render(): TemplateResult {
    const isWindow = this.place === 'window';
    return html`<div role=${isWindow ? 'main' : 'complementary'} aria-label="Inspector">
      ${isWindow ? html`<h1 class="visually-hidden">Inspector</h1>` : this.#grip()}
      <rl-inspector .subjects=${this.subjects}>
        <span slot="actions" class="blocked cut" role="alert">
          ${this.#isBlocked ? 'Pop-ups are blocked' : nothing}
        </span>
        <span slot="actions" class="actions"
          >${isWindow ? this.#docking() : this.#panelButtons()}</span
        >
      </rl-inspector>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    // Only when it changes, since the user may have chosen another since.
    if (changed.has('chosen')) this.#inspector!.chosen = this.chosen;
  }

  #docking(): TemplateResult {
    return button({ icon: 'right', label: 'Dock in the page', act: () => this.#move() });
  }

  #panelButtons(): TemplateResult {
    const side = this.place === 'right' ? 'bottom' : 'right';
    const turn = (): void => {
      this.#side = side;
      prefer({ side });
      this.requestUpdate();
    };
    return html`${this.#isNarrow ? nothing : button({ icon: side, label: `Dock at the ${side}`, act: turn })}
    ${button({ icon: 'window', label: 'Open in a window', act: () => this.#move() })}
    ${button({ icon: 'close', label: 'Close the inspector', act: this.actions.close })}`;
  }

  #grip(): TemplateResult {
    return html`<div
      role="separator"
      tabindex="0"
      aria-label="Size of the inspector"
      aria-orientation=${this.place === 'right' ? 'vertical' : 'horizontal'}
      aria-valuenow=${Math.round((100 * this.#size) / this.#whole)}
      @pointerdown=${this.#grab}
      @pointermove=${this.#drag}
      @lostpointercapture=${() => prefer({ share: this.#share })}
      @keydown=${this.#nudge}
    ></div>`;
  }

  #move(): void {
    this.#isBlocked = !this.actions.move(this.#inspector?.chosen ?? null);
    this.requestUpdate();
  }

  #resize(pixels: number): void {
    this.#share = Math.min(Math.max(pixels / this.#whole, 0.1), LARGEST_SHARE);
    this.requestUpdate();
  }

  readonly #resized = (): void => this.requestUpdate();

  readonly #grab = (event: PointerEvent): void => {
    event.preventDefault();
    (event.target as Element).setPointerCapture(event.pointerId);
  };

  readonly #drag = (event: PointerEvent): void => {
    if (!(event.target as Element).hasPointerCapture(event.pointerId)) return;
    const { right, bottom } = this.getBoundingClientRect();
    this.#resize(this.place === 'right' ? right - event.clientX : bottom - event.clientY);
  };

  readonly #nudge = (event: KeyboardEvent): void => {
    const direction = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    this.#resize(this.#size + direction * KEY_STEP);
    prefer({ share: this.#share });
  };
}
