// Draws the list of moves, and the buttons that step through it.

import { html, type TemplateResult } from 'lit';
import { notationOf } from '../../../games/quoridor/notation.js';
import { Wall, type Move } from '../../../generated/quoridor/index.js';
import { button } from '../parts/buttons.js';
import type { Scene } from './scene.js';
import { moveStory } from './wording.js';

export function record(
  { game, movesShown, say }: Scene,
  show: (count: number) => void,
): TemplateResult {
  const { moves, players } = game;
  const rounds = Array.from({ length: Math.ceil(moves.length / players.length) }, (_, round) =>
    moves.slice(round * players.length, (round + 1) * players.length),
  );
  // The step buttons reach every move, so only one entry is a stop for the Tab key.
  const entry = (move: Move): TemplateResult =>
    html`<button
      type="button"
      class=${move.token instanceof Wall ? 'walled' : ''}
      data-color=${move.user.pawn?.color ?? ''}
      tabindex=${move.number === Math.max(movesShown, 1) ? 0 : -1}
      aria-label=${say('move', { number: move.number, story: moveStory(move, say) })}
      aria-current=${move.number === movesShown ? 'step' : 'false'}
      @click=${() => show(move.number)}
    >
      ${notationOf(move)}
    </button>`;
  const stepTo = (count: number) => ({
    enabled: count !== movesShown && count >= 0 && count <= moves.length,
    act: () => show(count),
  });
  return html`<div class="record" part="moves" role="group" aria-label=${say('moves')}>
    <div class="steps">
      <span aria-hidden="true">${say('moves')}</span>
      ${button({ icon: 'first', label: say('start'), ...stepTo(0) })}
      ${button({ icon: 'previous', label: say('previous'), ...stepTo(movesShown - 1) })}
      ${button({ icon: 'next', label: say('next'), ...stepTo(movesShown + 1) })}
      ${button({ icon: 'latest', label: say('latest'), ...stepTo(moves.length) })}
    </div>
    ${
      moves.length === 0
        ? html`<p class="empty">${say('noMoves')}</p>`
        : html`<ol>
            ${rounds.map((round) => html`<li>${round.map(entry)}</li>`)}
          </ol>`
    }
  </div>`;
}

/** Scrolls the list alone: `scrollIntoView` would also pull the page away from the board. */
export function revealShownMove(root: ParentNode): void {
  const list = root.querySelector('ol');
  const entry = list?.querySelector<HTMLElement>('[tabindex="0"]');
  if (!list || !entry) return;
  list.scrollTop = entry.offsetTop - (list.clientHeight - entry.offsetHeight) / 2;
}
