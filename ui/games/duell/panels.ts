// Draws what stands beside the board: the turn, the players and their score, messages and moves.

import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { notationOf } from '../../../games/duell/notation.js';
import { Side, type Move, type Player } from '../../../generated/duell/index.js';
import type { Wording } from '../../base/labels.js';
import { statusLines } from '../parts/status.js';
import { flatDie } from './die.js';
import type { Hand } from './hand.js';
import type { Complaint } from '../parts/referee.js';
import type { Choice, Scene } from './scene.js';
import { headline, standing, story } from './wording.js';

export function status(scene: Scene): TemplateResult {
  return statusLines(headline(scene), story(scene));
}

function card(scene: Scene, player: Player): TemplateResult {
  const { tournament, round, say } = scene;
  const { side, name } = player;
  const count = side === Side.South ? tournament.southScore : tournament.northScore;
  const spoils = round.moves.flatMap(({ die, captured }) => (die.side === side && captured) || []);
  const moving = !round.ending && player === round.toMove;
  const winner = (tournament.isOver ? tournament : round).winners.includes(player);
  return html`<div
    class=${classMap({ player: true, moving, winner })}
    part="player"
    role="group"
    aria-label=${name}
    data-side=${side}
  >
    <span class="name">${name}</span>
    <span class="wins" part="score" role="img" aria-label=${say('wins', { count })}>${count}</span>
    <span class="below">
      <span class="aside">${standing(scene, player)}</span>
      <span class="spoils" role="img" aria-label=${say('taken', { count: spoils.length })}>
        ${spoils.map((die) => flatDie(die.top, die.side))}
      </span>
    </span>
  </div>`;
}

export function players(scene: Scene): TemplateResult {
  return html`<div class="players">
    ${scene.tournament.players.map((one) => card(scene, one))}
  </div>`;
}

function routes({ reach, say }: Scene, hand: Hand): TemplateResult {
  const option = (choice: Choice): TemplateResult => {
    const { die, route, top } = choice;
    return html`<button type="button" data-route=${route} @click=${() => hand.roll(choice)}>
      ${flatDie(top, die.side)}
      <span>${say(route)} <small>${say('leaves', { faces: top })}</small></span>
    </button>`;
  };
  return html`<div class="actions routes" part="routes">${reach.map(option)}</div>`;
}

function prompt({ round, choices, chosen, reach, isAtFork, say }: Scene): unknown {
  if (round.ending) return nothing;
  if (choices.length === 0) return say('waiting', { name: round.toMove.name });
  if (isAtFork)
    return html`<span role="alert">${say('whichRoute', { square: reach[0]!.to.name })}</span>`;
  return html`<span class="for-mouse">${say(chosen ? 'clickToMove' : 'clickToChoose')}</span>
    <span class="for-touch">${say(chosen ? 'tapToMove' : 'tapToChoose')}</span>`;
}

export interface Messages {
  readonly complaint: Complaint | null;
  readonly hint: string | null;
  /** Why the classic player made its last move. */
  readonly remark: string | null;
  /** That the computer is thinking, or why it cannot. */
  readonly thinking: TemplateResult | null;
}

export function messages(
  scene: Scene,
  hand: Hand,
  wording: Wording,
  shown: Messages,
): TemplateResult {
  const { complaint, hint, remark, thinking } = shown;
  const { isAtFork, say } = scene;
  // A new node for each complaint has the same reason announced again.
  const reason =
    complaint && keyed(complaint, html`<p class="reason">${wording.reason(complaint.reason)}</p>`);
  const counsel = hint
    ? html`<p class="advice" part="hint">${hint}</p>`
    : remark && html`<p class="remark" part="remark">${remark}</p>`;
  return html`<div class=${classMap({ messages: true, idle: !isAtFork })} part="messages">
    ${isAtFork ? routes(scene, hand) : nothing}
    <div role="alert">${reason}</div>
    <div aria-live="polite" class=${complaint || (isAtFork && !hint) ? 'unseen' : ''}>
      ${counsel}
    </div>
    <p class="hint">${thinking ?? prompt(scene)}</p>
    <p id="keys">${say('keys')}</p>
  </div>`;
}

function toss({ round: { southThrows, northThrows }, say }: Scene): unknown {
  const [south, north] = [southThrows.at(-1), northThrows.at(-1)];
  if (!south || !north) return nothing;
  return html`<div class="thrown" role="img" aria-label="${say('toss')} ${south}, ${north}">
    ${say('toss')} ${flatDie(south, Side.South)} ${flatDie(north, Side.North)}
  </div>`;
}

export function record(scene: Scene): TemplateResult {
  const { tournament, round, say } = scene;
  const last = round.moves.at(-1);
  // South's moves have the first column, also when North opened.
  const moves = round.moves[0]?.die.side === Side.North ? [null, ...round.moves] : round.moves;
  const pairs = Array.from({ length: Math.ceil(moves.length / 2) }, (_, pair) =>
    moves.slice(pair * 2, pair * 2 + 2),
  );
  const entry = (move: Move | null): TemplateResult =>
    html`<span aria-current=${move === last ? 'step' : nothing}
      >${move && [flatDie(move.top, move.die.side), notationOf(move), move.captured && ' ×']}</span
    > `;
  return html`<div class="record" part="moves">
    <div class="steps">
      <span>${say('round', { round: tournament.roundNumber })}</span> ${toss(scene)}
    </div>
    ${
      last
        ? html`<ol tabindex="0" aria-label=${say('moves')}>
            ${pairs.map((pair) => html`<li>${pair.map(entry)}</li>`)}
          </ol>`
        : html`<p class="empty">${say('noMoves')}</p>`
    }
  </div>`;
}
