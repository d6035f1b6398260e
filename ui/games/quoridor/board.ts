// Draws the board. It is SVG placed by attributes, so a strict Content-Security-Policy allows it.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { wallText } from '../../../games/quoridor/notation.js';
import { Orientation, type Tile, type User } from '../../../generated/quoridor/index.js';
import type { Hand } from './hand.js';
import { FRAME, GROOVE, PITCH, TILE, type Layout, type Point, type WallSpot } from './layout.js';
import { isHinted, type Scene } from './scene.js';
import { tileLabel } from './wording.js';

const WALL_LENGTH = TILE + PITCH;
const WALL_WIDTH = GROOVE - 2;

/**
 * Despite `touch-action: none`, Chrome takes a quick drag for a fling that scrolls nothing, and
 * spends the next tap on stopping it. That tap would be the one on Place.
 */
const NO_FLING = {
  passive: false,
  handleEvent(event: TouchEvent): void {
    if (event.cancelable) event.preventDefault();
  },
};

const at = ({ x, y }: Point): string => `translate(${x} ${y})`;

function coordinates(layout: Layout): TemplateResult {
  const { columns, rows, height } = layout;
  return svg`<g class="coordinates" aria-hidden="true">
    ${columns.map((name) => svg`<text x=${layout.xOf(name)} y=${height - FRAME / 2}>${name}</text>`)}
    ${rows.map((row) => svg`<text x=${FRAME / 2} y=${layout.yOf(row)}>${row}</text>`)}
  </g>`;
}

function cell(scene: Scene, tile: Tile, isCursor: boolean, holding: boolean): TemplateResult {
  const { game, layout, targets } = scene;
  const goalOf = game.pawns.find((pawn) => pawn.goalRow === tile.row);
  const isTarget = !holding && targets.includes(tile);
  return svg`<g
    class=${classMap({ tile: true, target: isTarget, hinted: isHinted(scene, tile) })}
    role="gridcell"
    aria-label=${tileLabel(scene, tile)}
    tabindex=${isCursor ? 0 : -1}
    data-tile=${tile.name}
    data-goal=${goalOf?.color ?? nothing}
    transform=${at(layout.centreOf(tile))}
  >
    <rect class="side" x=${-TILE / 2} y=${2 - TILE / 2} width=${TILE} height=${TILE} rx="8" />
    <rect class="face" x=${-TILE / 2} y=${-TILE / 2} width=${TILE} height=${TILE} rx="8" />
    ${goalOf && !isTarget ? svg`<path class="goal" d="M0-6 6 0 0 6-6 0Z" />` : nothing}
    ${isTarget ? svg`<circle class="mark" r="8" />` : nothing}
  </g>`;
}

function wall(layout: Layout, spot: WallSpot, kinds: Record<string, boolean>): TemplateResult {
  const isAcross = spot.orientation === Orientation.Horizontal;
  const [width, height] = isAcross ? [WALL_LENGTH, WALL_WIDTH] : [WALL_WIDTH, WALL_LENGTH];
  return svg`<g
    class=${classMap(kinds)}
    data-wall=${wallText(spot.tile, spot.orientation)}
    transform=${at(layout.cornerOf(spot.tile))}
  >
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="4" />
    ${kinds['refused'] ? svg`<circle r="12" /><path d="M-4.5-4.5 4.5 4.5M4.5-4.5-4.5 4.5" />` : nothing}
  </g>`;
}

function pawn(
  { layout, position, mover, winners }: Scene,
  player: User,
): TemplateResult | typeof nothing {
  const tile = position.tileOf(player);
  if (!tile) return nothing;
  return svg`<g
    class=${classMap({ pawn: true, moving: player === mover, winner: winners.includes(player) })}
    data-color=${player.pawn?.color ?? nothing}
    transform=${at(layout.centreOf(tile))}
  >
    <circle class="halo" r="22.5" />
    <circle class="body" r="18" />
    <circle class="crown" r="10.5" />
  </g>`;
}

function pieces(scene: Scene): TemplateResult {
  const { game, layout, position, lastMove, preview, hinted } = scene;
  // A player's list grows only at its end, so just the new wall is drawn, and seen to land.
  const placed = game.players.map((player) =>
    position.wallsOf(player).map((one) => {
      const { tile, orientation } = one;
      const kinds = { wall: true, last: one === lastMove?.token };
      return tile && orientation ? wall(layout, { tile, orientation }, kinds) : nothing;
    }),
  );
  return svg`<g class="pieces" aria-hidden="true">
    ${placed}
    ${game.players.map((player) => pawn(scene, player))}
    ${hinted?.orientation ? wall(layout, { ...hinted, orientation: hinted.orientation }, { advised: true }) : nothing}
    ${preview ? wall(layout, preview, { preview: true, refused: preview.isRefused }) : nothing}
  </g>`;
}

export function board(scene: Scene, hand: Hand): TemplateResult {
  const { layout, mover, preview, reviewing } = scene;
  const { cursor, piece } = hand;
  const holding = preview !== null && piece !== 'Pawn';
  return html`<svg
    class=${classMap({ board: true, reviewing, aiming: preview !== null, holding })}
    part="board"
    role="grid"
    tabindex="-1"
    aria-label=${scene.say('board')}
    aria-describedby="keys"
    viewBox="0 0 ${layout.width} ${layout.height}"
    data-color=${mover?.pawn?.color ?? nothing}
    @pointerdown=${hand.onPoint}
    @pointermove=${hand.onPoint}
    @touchmove=${holding ? NO_FLING : nothing}
    @pointerleave=${hand.onLeave}
    @click=${hand.onClick}
    @keydown=${hand.onKey}
  >
    ${coordinates(layout)}
    ${layout.rows.map(
      (row) => svg`<g role="row">
        ${layout.tilesIn(row).map((tile) => cell(scene, tile, tile === cursor, holding))}
      </g>`,
    )}
    ${pieces(scene)}
  </svg>`;
}
