// Draws what stands beside the board: the turn, the players, messages, draws and the moves.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { notationOf } from '../../../games/checkers/notation.js';
import {
  Color,
  type GameEvents,
  type Move,
  type Player,
} from '../../../generated/checkers/index.js';
import type { Wording } from '../../base/labels.js';
import { button } from '../parts/buttons.js';
import type { Complaint } from '../parts/referee.js';
import { statusLines } from '../parts/status.js';
import type { Scene } from './scene.js';
import { duty, headline, standing, story } from './wording.js';

/** Sends the game an event that has no arguments. */
export type Declare = (event: Exclude<keyof GameEvents, 'move'>) => void;

export function status(scene: Scene): TemplateResult {
  return statusLines(headline(scene), story(scene));
}

function card(scene: Scene, player: Player): TemplateResult {
  const { game, say } = scene;
  const opposing = game.pieces.filter(({ color }) => color !== player.color);
  const count = opposing.filter(({ square }) => !square).length;
  const moving = !game.ending && player === game.toMove;
  return html`<div
    class=${classMap({ player: true, moving, winner: game.winners.includes(player) })}
    part="player"
    role="group"
    aria-label=${player.name}
    data-color=${player.color}
  >
    <span class="name">${player.name}</span>
    <span class="aside">${standing(scene, player)}</span>
    <span class="spoils" aria-hidden="true" data-color=${opposing[0]?.color ?? nothing}>
      ${Array.from({ length: count }, () => html`<i></i>`)}
    </span>
    <span class="aside count">${say('taken', { count })}</span>
  </div>`;
}

export function players(scene: Scene): TemplateResult {
  return html`<div class="players">${scene.game.players.map((one) => card(scene, one))}</div>`;
}

function hint({ game, targets, chosen, say }: Scene): TemplateResult | string {
  if (game.ending) return say('overHint');
  if (targets.size === 0) return say('waiting', { name: game.toMove.name });
  return html`<span class="for-mouse">${say(chosen ? 'clickToMove' : 'clickToChoose')}</span>
    <span class="for-touch">${say(chosen ? 'tapToMove' : 'tapToChoose')}</span>`;
}

/** `advice` is a hint, or what the computer is doing. */
export function messages(
  scene: Scene,
  wording: Wording,
  complaint: Complaint | null,
  advice: TemplateResult | null,
): TemplateResult {
  const must = duty(scene);
  const news = advice ?? (must && html`<p class="duty">${must}</p>`);
  // A new node for each complaint has the same reason announced again.
  const reason =
    complaint && keyed(complaint, html`<p class="reason">${wording.reason(complaint.reason)}</p>`);
  return html`<div class=${classMap({ messages: true, idle: !news })} part="messages">
    <div role="alert">${reason}</div>
    <div aria-live="polite">${complaint ? nothing : news}</div>
    <p class="hint">${complaint || news ? nothing : hint(scene)}</p>
    <p id="keys">${scene.say('keys')}</p>
  </div>`;
}

export function draws({ game, viewer, offered, say }: Scene, declare: Declare): TemplateResult {
  const { drawOffer } = game;
  const offer =
    drawOffer && say(drawOffer === viewer ? 'youOffered' : 'offered', { name: drawOffer.name });
  const canAnswer = offered.has('acceptDraw');
  const canClaim = offered.has('claimDraw');
  // The computer takes no offers.
  const canOffer = !viewer || game.$world.isView;
  // Both buttons stay in place, and so keep the focus. One that is refused says why.
  const [first, second] = canAnswer
    ? [
        button({ text: say('decline'), act: () => declare('declineDraw') }),
        button({ text: say('accept'), primary: true, act: () => declare('acceptDraw') }),
      ]
    : [
        button({
          text: say('offerDraw'),
          enabled: canOffer && !game.ending && !drawOffer,
          act: () => declare('offerDraw'),
        }),
        button({
          text: say('claimDraw'),
          enabled: !game.ending,
          primary: canClaim,
          act: () => declare('claimDraw'),
        }),
      ];
  return html`<div class=${classMap({ draws: true, offered: !!offer })} part="draws">
    <p role="status">${offer}</p>
    <div class="actions">${first}${second}</div>
  </div>`;
}

export function record({ game, say }: Scene): TemplateResult {
  const last = game.moves.at(-1);
  // Black's moves have the first column, also when Red began.
  const moves = game.moves[0]?.color === Color.Red ? [null, ...game.moves] : game.moves;
  const rounds = Array.from({ length: Math.ceil(moves.length / 2) }, (_, round) =>
    moves.slice(round * 2, round * 2 + 2),
  );
  const entry = (move: Move | null): TemplateResult =>
    html`<span data-color=${move?.color ?? nothing} aria-current=${move === last ? 'step' : nothing}
      >${move && notationOf(move)}</span
    > `;
  return html`<div class="record" part="moves">
    <div class="steps"><span id="moves">${say('moves')}</span></div>
    ${
      last
        ? html`<ol tabindex="0" aria-labelledby="moves">
            ${rounds.map((round) => html`<li>${round.map(entry)}</li>`)}
          </ol>`
        : html`<p class="empty">${say('noMoves')}</p>`
    }
  </div>`;
}

/** `status` says the same to a screen reader. */
export function result(scene: Scene, close: () => void): TemplateResult {
  const { game, say } = scene;
  const colors = game.winners.length > 0 ? game.winners : game.players;
  return html`<div class="result" part="result">
    <div class="emblem">${colors.map(({ color }) => html`<i data-color=${color}></i>`)}</div>
    <p class="headline" aria-hidden="true">${headline(scene)}</p>
    <p aria-hidden="true">${story(scene)}</p>
    <slot name="result"></slot>
    ${button({ icon: 'close', label: say('showBoard'), act: close })}
  </div>`;
}
