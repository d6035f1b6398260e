// Draws what stands beside the board: the turn, the players, the pieces to take, and messages.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { wallText } from '../../../games/quoridor/notation.js';
import { Orientation, type User } from '../../../generated/quoridor/index.js';
import type { Wording } from '../../base/labels.js';
import { button } from '../parts/buttons.js';
import type { Complaint } from '../parts/referee.js';
import { statusLines } from '../parts/status.js';
import type { Hand, Piece } from './hand.js';
import type { Scene } from './scene.js';
import { headline, standing, story, walls } from './wording.js';

export function status(scene: Scene): TemplateResult {
  return statusLines(headline(scene), story(scene));
}

function card(scene: Scene, player: User): TemplateResult {
  const { position, mover, winners, say } = scene;
  const all = player.stock.length + player.placedWalls.length;
  const left = all - position.wallsOf(player).length;
  const winner = winners.includes(player);
  return html`<div
    class=${classMap({ player: true, moving: player === mover, winner })}
    part="player"
    role="group"
    aria-label=${player.name}
    data-color=${player.pawn?.color ?? nothing}
  >
    <span class="name">${player.name}</span>
    <span class="aside">${standing(scene, player)}</span>
    <span class="stock" aria-hidden="true">
      ${Array.from({ length: all }, (_, n) => html`<i class=${n < left ? '' : 'spent'}></i>`)}
    </span>
    <span class="aside count">${walls(left, say)}</span>
  </div>`;
}

export function players(scene: Scene): TemplateResult {
  return html`<div class="players">
    ${scene.game.players.map((player) => card(scene, player))}
  </div>`;
}

export function tools({ canMove, preview, say }: Scene, hand: Hand): TemplateResult {
  const choice = (piece: Piece) => ({
    enabled: canMove,
    pressed: canMove && hand.piece === piece,
    act: () => hand.take(piece),
  });
  const holding = preview !== null && hand.piece !== 'Pawn';
  return html`<div class="tools">
    <div class="choices" role="group" aria-label=${say('pieces')}>
      ${button({ icon: 'pawn', text: say('pawn'), ...choice('Pawn') })}
      ${button({ icon: 'across', text: say('wall'), label: say('horizontal'), ...choice(Orientation.Horizontal) })}
      ${button({ icon: 'upright', text: say('wall'), label: say('vertical'), ...choice(Orientation.Vertical) })}
    </div>
    ${button({ text: say('place'), label: say('placeWall'), primary: holding, enabled: holding, act: () => hand.confirm() })}
  </div>`;
}

function hint(scene: Scene): TemplateResult | string {
  const { game, playing, canMove, reviewing, preview, say } = scene;
  if (preview) {
    const name = wallText(preview.tile, preview.orientation);
    return preview.isRefused
      ? html`<span class="doubt">${name}: ${preview.reason}</span>`
      : html`${say('wallAt', { move: name })} <span class="for-mouse">${say('clickToPlace')}</span>
          <span class="for-touch">${say('dragToPlace')}</span>`;
  }
  if (reviewing) return say('reviewHint');
  if (!playing) return say(game.$world.isView ? 'overInRoomHint' : 'overHint');
  if (!canMove) return say('waiting', { name: game.toMove.name });
  return html`<span class="for-mouse">${say('clickToMove')}</span>
    <span class="for-touch">${say('tapToMove')}</span>`;
}

/** `advice` is a hint, or what the computer is doing. */
export function messages(
  scene: Scene,
  hand: Hand,
  wording: Wording,
  complaint: Complaint | null,
  advice: TemplateResult | null,
): TemplateResult {
  const news = complaint || scene.preview ? null : advice;
  // A new node for each complaint has the same reason announced again.
  const reason =
    complaint && keyed(complaint, html`<p class="reason">${wording.reason(complaint.reason)}</p>`);
  return html`<div
    class=${classMap({ messages: true, idle: !scene.preview && !news })}
    part="messages"
  >
    <div role="alert">${reason}</div>
    <div aria-live="polite">${news}</div>
    <p class="hint" aria-live=${hand.piece === 'Pawn' ? 'off' : 'polite'}>
      ${complaint || news ? nothing : hint(scene)}
    </p>
    <p id="keys">${scene.say('keys')}</p>
  </div>`;
}
