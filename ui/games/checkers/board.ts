// Draws the board: a grid of the dark squares, the pieces above it, and the result above those.

import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Piece, Square } from '../../../generated/checkers/index.js';
import type { Hand } from './hand.js';
import { placeOf, statusOf, type Scene } from './scene.js';
import { squareLabel } from './wording.js';

const CROWN = 'M4 17 2.5 7.5l5.2 4L12 4.5l4.3 7 5.2-4L20 17Zm.3 1.4h15.4v1.9H4.3Z';

function cell(scene: Scene, hand: Hand, square: Square, isCursor: boolean): TemplateResult {
  const statuses = statusOf(scene, square);
  const names = ['square', ...statuses].join(' ');
  return html`<div
    class=${names}
    part=${names}
    role="gridcell"
    tabindex=${isCursor ? 0 : -1}
    data-square=${square.number}
    aria-label=${squareLabel(scene, square, statuses)}
    aria-selected=${statuses.includes('chosen')}
    @click=${() => hand.activate(scene, square)}
    @keydown=${(event: KeyboardEvent) => hand.press(event, scene, square)}
    @pointerdown=${(event: PointerEvent) => hand.grip(event, square)}
  ></div>`;
}

function rows(scene: Scene, hand: Hand): TemplateResult[] {
  const { game, viewer, targets } = scene;
  const [movable] = targets.keys();
  const cursor = hand.cursor?.game === game ? hand.cursor : (movable?.square ?? game.squares[0]);
  return Array.from({ length: 8 }, (_, row) => {
    const squares = game.squares
      .filter((square) => placeOf(square, viewer).row === row)
      .sort((a, b) => placeOf(a, viewer).column - placeOf(b, viewer).column);
    return html`<div class="rank" role="row">
      ${squares.map((square) => cell(scene, hand, square, square === cursor))}
    </div>`;
  });
}

function disc(scene: Scene, hand: Hand, piece: Piece): TemplateResult {
  const { square, color, isKing } = piece;
  const place = square && placeOf(square, scene.viewer);
  const statuses = square ? statusOf(scene, square) : ['taken'];
  const lifted = hand.lifted?.piece === piece ? ['lifted'] : [];
  return html`<div
    class=${['piece', ...statuses, ...lifted].join(' ')}
    data-id=${piece.$id}
    data-color=${color}
    data-row=${place?.row ?? nothing}
    data-column=${place?.column ?? nothing}
  >
    <div class="disc" part="piece ${color.toLowerCase()} ${isKing ? 'king' : 'man'}">
      ${isKing ? html`<svg class="crown" viewBox="0 0 24 24"><path d=${CROWN} /></svg>` : nothing}
    </div>
  </div>`;
}

export function board(scene: Scene, hand: Hand, above: unknown): TemplateResult {
  return html`<div class="board" part="board" data-turn=${scene.game.turn}>
    <div class="field">
      <div
        class="squares"
        role="grid"
        aria-label=${scene.say('board')}
        aria-describedby="keys"
        @pointermove=${(event: PointerEvent) => hand.drag(event, scene)}
        @pointerup=${(event: PointerEvent) => hand.drop(event, scene)}
        @pointercancel=${() => hand.cancel()}
      >
        ${rows(scene, hand)}
      </div>
      <div class="pieces" aria-hidden="true">
        ${repeat(
          scene.game.pieces,
          (piece) => piece,
          (piece) => disc(scene, hand, piece),
        )}
      </div>
      ${above}
    </div>
  </div>`;
}

/** What a template cannot do under a strict policy: follow the pointer, and move the focus. */
export function followHand(root: ParentNode, { lifted }: Hand): void {
  const style = root.querySelector<HTMLElement>('.lifted')?.style;
  if (lifted) style?.setProperty('--lifted', `${lifted.column * 100}% ${lifted.row * 100}%`);
  if (root.querySelector('.squares:focus-within')) {
    root.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus({ preventScroll: true });
  }
}
