// `<rl-undo>`.

import { css, html, type PropertyDeclarations } from 'lit';
import type { Label } from '../base/labels.js';
import { neighbourhoodOf } from '../base/surroundings.js';
import { controls, theme } from '../base/theme.js';
import { icon, iconStyles } from './icons.js';
import { faultStyles, ModelElement } from './model-element.js';

type Direction = 'undo' | 'redo';

const LABELS: Record<Direction, Label> = {
  undo: ['undo.undo', 'Undo'],
  redo: ['undo.redo', 'Redo'],
};

const styles = css`
  :host {
    display: inline-flex;
    gap: 0.35rem;
  }
`;

function directionOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Direction | null {
  if (altKey || !(ctrlKey || metaKey)) return null;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return ctrlKey && key.toLowerCase() === 'y' ? 'redo' : null;
}

/** A field of text has an undo of its own. */
function isTyping(event: Event): boolean {
  return (event.composedPath()[0] as Partial<Element>).matches?.(':read-write') ?? false;
}

/**
 * Buttons that undo and redo a world's steps.
 *
 * @tag rl-undo
 * @csspart button - Both buttons.
 * @csspart undo - The first.
 * @csspart redo - The second.
 * @csspart label - Their words. Hide it to leave only the arrows.
 */
export class UndoElement extends ModelElement {
  static readonly tag = 'rl-undo';
  static override properties: PropertyDeclarations = { keys: { type: Boolean } };
  static override styles = [theme, controls, iconStyles, faultStyles, styles];

  /** Also takes Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y (or ⌘) while the focus is in its `<rl-world>`. */
  declare keys: boolean;

  #neighbourhood: Node | null = null;

  constructor() {
    super();
    this.keys = false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#neighbourhood = neighbourhoodOf(this);
    this.#neighbourhood.addEventListener('keydown', this.#press);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#neighbourhood?.removeEventListener('keydown', this.#press);
    this.#neighbourhood = null;
  }

  protected override draw(): unknown {
    const world = this.boundWorld;
    return [this.#button('undo', world?.canUndo), this.#button('redo', world?.canRedo)];
  }

  /** Never `disabled`, which would drop the focus with the last step. */
  #button(direction: Direction, isPossible = false): unknown {
    const label = this.wording.say(LABELS[direction]);
    return html`<button
      type="button"
      part="button ${direction}"
      aria-label=${label}
      aria-disabled=${isPossible ? 'false' : 'true'}
      @click=${() => this.boundWorld?.[direction]()}
    >
      ${icon(direction)}<span part="label">${label}</span>
    </button>`;
  }

  readonly #press = (event: Event): void => {
    const direction = this.keys && directionOf(event as KeyboardEvent);
    if (!direction || event.defaultPrevented || isTyping(event)) return;
    event.preventDefault();
    this.boundWorld?.[direction]();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-undo': UndoElement;
  }
}
