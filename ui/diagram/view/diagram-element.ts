// What the two diagram views share: drawing when the subject changes, moving about, and picking.

import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { messageOf } from '../../../runtime/values/message.js';
import { fire } from '../../base/events.js';
import type { Label } from '../../base/labels.js';
import { controls, theme } from '../../base/theme.js';
import { WordedElement } from '../../base/worded-element.js';
import type { Figure, Part, Picked } from '../figure/figure.js';
import { viewButtons } from './buttons.js';
import { Gestures } from './gestures.js';
import { Scene, type Piece } from './scene.js';
import { styles } from './styles.js';
import { Viewport } from './viewport.js';

const KEYS: Label = [
  'diagram.keys',
  'Arrows pan, + and − zoom, 0 fits. Tab, then arrows, to choose a part.',
];
const DRAWING: Label = ['diagram.drawing', 'Drawing…'];
const FAILED: Label = ['diagram.failed', 'The diagram could not be drawn: {reason}'];

const STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowUp', -1],
  ['ArrowRight', 1],
  ['ArrowDown', 1],
  ['Home', -Infinity],
  ['End', Infinity],
]);

export interface Subject {
  /** The view is fitted anew when this changes. */
  readonly name: string;
  /** It is laid out anew when this changes. */
  readonly key: string;
  draw(): Promise<Figure>;
}

export abstract class DiagramElement extends WordedElement {
  static override properties: PropertyDeclarations = { selected: {} };
  static override styles = [theme, controls, styles];

  /** The id of the part that is shown as chosen. Picking one sets it. */
  declare selected: string | null;

  readonly #viewport = new Viewport(() => this.#place());
  readonly #gestures = new Gestures(this.#viewport);
  #scene: Scene | null = null;
  #subject: Subject | null = null;
  #shownName: string | null = null;
  #drawing: Promise<void> | null = null;
  #failure: string | null = null;
  #hovered: Part | null = null;
  #focused: Part | null = null;
  /** The one part that Tab stops at. */
  #stop: Part | null = null;
  #showsKeys = false;
  #resizes: ResizeObserver | null = null;

  constructor() {
    super();
    this.selected = null;
  }

  /** What to draw; `undefined` if that cannot have changed. */
  protected abstract subjectAfter(changed: PropertyValues): Subject | null | undefined;
  /** Shows the live state on the scene, after each update. */
  protected abstract decorate(scene: Scene): void;
  /** The name of the whole, or of a part, for a screen reader and the status line. */
  protected abstract nameOf(part: Part | null): string;
  /** What stands in the place of a drawing when there is no subject. */
  protected abstract get emptyLabel(): Label;

  /** The parts to keep in sight where the whole is too small to read, the most important first. */
  protected get leads(): readonly Part[] {
    return [];
  }

  protected get scene(): Scene | null {
    return this.#scene;
  }

  protected press({ kind, id, source }: Part): void {
    if (kind === 'fold') return;
    this.selected = id;
    fire<Picked>(this, 'rl-pick', { kind, id, source });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
    this.#resizes = null;
  }

  /** `updateComplete` waits for the layout too. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isSettled = await super.getUpdateComplete();
    if (!this.#drawing) return isSettled;
    await this.#drawing;
    return this.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const subject = this.subjectAfter(changed);
    if (subject === undefined || subject?.key === this.#subject?.key) return;
    this.#subject = subject;
    this.#failure = null;
    if (subject) this.#drawing ??= this.#draw();
    else this.#scene = null;
  }

  /** One layout at a time: subjects that come and go meanwhile are never laid out. */
  async #draw(): Promise<void> {
    for (let subject = this.#subject; subject; subject = this.#subject) {
      const outcome = await subject.draw().catch(messageOf);
      if (subject !== this.#subject) continue;
      if (typeof outcome === 'string') [this.#scene, this.#failure] = [null, outcome];
      else this.#show(outcome, subject.name);
      break;
    }
    this.#drawing = null;
    this.requestUpdate();
  }

  #show(figure: Figure, name: string): void {
    const focused = this.#focused;
    const scene = (this.#scene = new Scene(figure, this.ownerDocument));
    const again = (part: Part | null): Piece | undefined =>
      part ? scene.find(part.kind, part.id) : undefined;
    this.#hovered = this.#focused = null;
    this.#stop = again(this.#stop)?.part ?? null;
    if (name !== this.#shownName) this.#viewport.reset();
    this.#shownName = name;
    this.#viewport.show(figure);
    if (!focused) return;
    void this.updateComplete.then(() =>
      (again(focused)?.element ?? this.#frame)?.focus({ preventScroll: true }),
    );
  }

  get #frame(): HTMLElement | null {
    return this.renderRoot.querySelector('.frame');
  }

  #place(): void {
    const { x, y, scale } = this.#viewport.view;
    this.#scene?.root.setAttribute('transform', `translate(${x} ${y}) scale(${scale})`);
    this.#frame?.toggleAttribute('data-automatic', this.#viewport.isAutomatic);
    const follow = this.renderRoot.querySelector('.follow');
    follow?.toggleAttribute('hidden', !this.#viewport.canFollow);
    follow?.setAttribute('aria-pressed', String(this.#viewport.isFollowing));
  }

  #isSelected({ kind, id }: Part): boolean {
    return kind !== 'fold' && id === this.selected;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.isConnected && !this.#resizes) this.#watchSize();
    const scene = this.#scene;
    if (!scene) return;
    const selected = scene.pieces.find(({ part }) => this.#isSelected(part))?.part;
    this.#viewport.lead(this.leads.map(({ box }) => box));
    if (changed.has('selected')) this.#viewport.pick(selected?.box ?? null);
    if (selected && changed.has('selected') && selected !== this.#hovered)
      this.#viewport.reveal(selected.box);
    scene.mark('selected', (part) => part === selected);
    scene.mark('hovered', (part) => part === this.#hovered);
    const stop = this.#stop ?? selected ?? scene.pieces[0]?.part;
    for (const { part, element, words } of scene.pieces) {
      const name = this.nameOf(part);
      element.setAttribute('tabindex', part === stop ? '0' : '-1');
      element.setAttribute('aria-label', name.includes(words) ? name : `${name}. ${words}`);
      element.setAttribute('aria-current', String(part === selected));
    }
    this.decorate(scene);
  }

  #watchSize(): void {
    const frame = this.#frame!;
    const measure = (): void =>
      this.#viewport.resize({ width: frame.clientWidth, height: frame.clientHeight });
    this.#resizes = new this.ownerDocument.defaultView!.ResizeObserver(measure);
    this.#resizes.observe(frame);
  }

  #onHover(event: PointerEvent): void {
    const part = event.type === 'pointerleave' ? null : (this.#scene?.at(event)?.part ?? null);
    if (part === this.#hovered) return;
    this.#hovered = part;
    this.requestUpdate();
  }

  #onFocus(event: FocusEvent): void {
    const isIn = event.type === 'focusin';
    const isByKey = isIn && (event.target as Element).matches(':focus-visible');
    this.#focused = (isIn && this.#scene?.at(event)?.part) || null;
    this.#stop = this.#focused ?? this.#stop;
    this.#showsKeys = isByKey && !this.#focused;
    if (isByKey && this.#focused) {
      this.#hovered = null;
      this.#viewport.reveal(this.#focused.box);
    }
    this.requestUpdate();
  }

  #onClick(event: MouseEvent): void {
    const piece = this.#scene?.at(event);
    // A screen reader's click follows no press.
    if (piece && (event.detail === 0 || !this.#gestures.hasDragged)) this.press(piece.part);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const piece = this.#scene?.at(event);
    const step = event.shiftKey ? undefined : STEPS.get(event.key);
    if (piece && step) {
      const { pieces } = this.#scene!;
      const index = Math.min(Math.max(pieces.indexOf(piece) + step, 0), pieces.length - 1);
      pieces[index]!.element.focus({ preventScroll: true });
    } else if (piece && (event.key === 'Enter' || event.key === ' ')) this.press(piece.part);
    else if (!this.#gestures.key(event)) return;
    event.preventDefault();
  }

  #status(): TemplateResult {
    if (this.#showsKeys) return html`<span>${this.wording.say(KEYS)}</span>`;
    const part =
      this.#hovered ??
      this.#focused ??
      this.#scene?.pieces.find((one) => this.#isSelected(one.part))?.part;
    if (!part) return html``;
    const { source } = part;
    return html`${source ? html`<code>${source}</code>` : nothing}
      <span>${this.nameOf(part)}</span>`;
  }

  #notice(): string {
    if (this.#failure !== null) return this.wording.say(FAILED, { reason: this.#failure });
    return this.wording.say(this.#subject ? DRAWING : this.emptyLabel);
  }

  protected override render(): TemplateResult {
    const [gestures, scene] = [this.#gestures, this.#scene];
    return html`
      <div
        class="frame"
        part="frame"
        role="application"
        tabindex=${scene ? 0 : -1}
        aria-label=${this.nameOf(null)}
        aria-describedby="keys"
        aria-busy=${this.#drawing !== null}
        @pointerdown=${gestures.press}
        @pointermove=${gestures.move}
        @pointerup=${gestures.release}
        @pointercancel=${gestures.release}
        @wheel=${gestures.wheel}
        @pointerover=${(event: PointerEvent) => this.#onHover(event)}
        @pointerleave=${(event: PointerEvent) => this.#onHover(event)}
        @focusin=${(event: FocusEvent) => this.#onFocus(event)}
        @focusout=${(event: FocusEvent) => this.#onFocus(event)}
        @click=${(event: MouseEvent) => this.#onClick(event)}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      >
        <svg role="none">${scene?.root}</svg>
      </div>
      <span id="keys" hidden>${this.wording.say(KEYS)}</span>
      ${scene ? nothing : html`<p class="notice" part="notice" role="status">${this.#notice()}</p>`}
      <div class="bar" part="bar" ?hidden=${!scene}>
        <p class="status" part="status">${this.#status()}</p>
        ${viewButtons(this.#viewport, this.wording)}
      </div>
    `;
  }
}

declare global {
  interface HTMLElementEventMap {
    'rl-pick': CustomEvent<Picked>;
  }
}
