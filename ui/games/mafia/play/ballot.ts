// The buttons by which a player picks another, by day or by night, and the count of the votes.

import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { face } from '../art/face.js';
import { namesOf, type Scene, type SeenPlayer } from '../scene.js';

/** With more, they stand three abreast on a phone, so that all are in sight. */
const MOST_WITH_ROOM = 10;

export interface Ballot {
  readonly isOpenTo: (player: SeenPlayer) => boolean;
  readonly marked: SeenPlayer | null | undefined;
  readonly pick: (player: SeenPlayer) => void;
}

function votesFor({ say }: Scene, { voters: { length: count } }: SeenPlayer): string {
  return say(count === 1 ? 'oneVote' : 'someVotes', { count });
}

export function ballot(scene: Scene, { isOpenTo, marked, pick }: Ballot): TemplateResult {
  const { living } = scene.town;
  const tile = (player: SeenPlayer): TemplateResult => {
    const { name, character, voters } = player;
    // A tap that waited for the connection might count in a later turn.
    const isOpen = scene.isConnected && isOpenTo(player);
    const count = html`<span class="count" role="img" aria-label=${votesFor(scene, player)}
      >${voters.length}</span
    >`;
    return html`<button
      class="tile"
      part="choice"
      aria-pressed=${player === marked}
      aria-disabled=${!isOpen}
      @click=${isOpen ? () => pick(player) : nothing}
    >
      ${face(player)}
      <span class="names"><b>${name}</b> <span>${character?.name}</span></span>
      ${voters.length > 0 ? count : nothing}
    </button>`;
  };
  return html`<div
    class="ballot ${living.length > MOST_WITH_ROOM ? 'crowded' : ''}"
    role="group"
    aria-labelledby="question"
  >
    ${repeat(living, (player) => player, tile)}
  </div>`;
}

export function tally(scene: Scene): TemplateResult {
  const { town, say } = scene;
  const suspects = town.seats
    .filter(({ voters }) => voters.length > 0)
    .toSorted((one, other) => other.voters.length - one.voters.length);
  const line = (player: SeenPlayer): TemplateResult =>
    html`<li>
      <b>${player.name}</b> <span class="tag">${votesFor(scene, player)}</span>
      <span class="hint">${say('votersOf', { names: namesOf(scene, player.voters) })}</span>
    </li>`;
  return html`<section class="card stack" part="card votes" ?hidden=${suspects.length === 0}>
    <h3>${say('votes')}</h3>
    <ul class="tally">
      ${suspects.map(line)}
    </ul>
  </section>`;
}
