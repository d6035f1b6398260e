// Who sits at the table, and which character each plays.

import { html, nothing, svg, type TemplateResult } from 'lit';
import { face } from '../art/face.js';
import { portrait } from '../art/portraits.js';
import { pointAt, RING_BOX, seatsRound, TABLE_RADIUS, tableTop } from '../art/ring.js';
import type { Scene, SeenPlayer } from '../scene.js';

const FATES = ['VotedOut', 'Killed', 'Gone'] as const;

function notesOn({ me, phase, say }: Scene, player: SeenPlayer, withSecrets: boolean): string[] {
  const { isAlive, isOnline, isWatching, choice } = player;
  return [
    ...(player === me ? [say('you')] : []),
    ...FATES.filter((fate) => player.$isIn('life', fate)).map((fate) => say(fate)),
    ...(isAlive && !isOnline ? [say('away')] : []),
    ...(isWatching && phase !== 'Over' ? [say('isWatching')] : []),
    ...(withSecrets && choice ? [say('pointsAt', { name: choice.name })] : []),
  ];
}

function member(scene: Scene, player: SeenPlayer, withSecrets: boolean): TemplateResult {
  const { town, phase, say } = scene;
  const { name, character } = player;
  // The view also has the player's own role and their allies', which are for the card alone.
  const role = withSecrets || player.$isIn('life', 'VotedOut') ? player.role : null;
  const part =
    character && say('playsAs', { name: character.name, occupation: character.occupation });
  const isDescribed = player.isAlive && phase !== 'Over' && !withSecrets;
  const kind = town.winners.includes(player) ? 'winner' : player.isAlive ? '' : 'out';
  return html`<li class=${kind} part="player">
    ${role ? portrait(role) : face(player)}
    <div>
      <p>
        <b class="real-name">${name}</b>
        ${role ? html`<span class="tag ${role}">${say(`${role}Role`)}</span>` : nothing}
        <span class="hint">${notesOn(scene, player, withSecrets).join(' · ')}</span>
      </p>
      <p class="part">${part}</p>
      ${isDescribed && character?.description ? html`<p class="hint">${character.description}</p>` : nothing}
    </div>
  </li>`;
}

export function cast(scene: Scene, { withSecrets }: { withSecrets: boolean }): TemplateResult {
  const { town, phase, say } = scene;
  const isWinner = (player: SeenPlayer): number => Number(town.winners.includes(player));
  const players = town.seats.toSorted((one, other) => isWinner(other) - isWinner(one));
  return html`<section class="card stack" part="card cast">
    <h3>${say(phase === 'Over' ? 'unmasked' : 'table')}</h3>
    <ul class="cast">
      ${players.map((player) => member(scene, player, withSecrets))}
    </ul>
  </section>`;
}

/** The table as the player sees it from their chair, with an arrow for each vote. */
export function seating({ town: { seats }, me, say }: Scene): TemplateResult {
  const turnOf = (index: number): number => 0.5 + (index - seats.indexOf(me)) / seats.length;
  const arrow = ({ vote }: SeenPlayer, index: number): unknown => {
    if (!vote) return nothing;
    const from = pointAt(turnOf(index), TABLE_RADIUS);
    const to = pointAt(turnOf(seats.indexOf(vote)), TABLE_RADIUS);
    return svg`<path class="vote" d="M${from.x} ${from.y}Q0 0 ${to.x} ${to.y}" marker-end="url(#tip)" />`;
  };
  const names = seats.map(({ name }) => name).join(', ');
  return html`<svg
    class="ring"
    part="seating"
    viewBox=${RING_BOX}
    role="img"
    aria-label=${say('seating', { names })}
  >
    <marker
      id="tip"
      viewBox="0 0 8 8"
      refX="5"
      refY="4"
      markerWidth="6"
      markerHeight="6"
      orient="auto"
    >
      <path d="m0 0 8 4-8 4Z" />
    </marker>
    ${tableTop} ${seats.map(arrow)} ${seatsRound(seats, me, turnOf)}
  </svg>`;
}
