// Draws what lies on the board: the start, the toss, and the result of a round or the tournament.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Level, Side, type Tournament } from '../../../generated/duell/index.js';
import { button } from '../parts/buttons.js';
import { emblem, flatDie } from './die.js';
import type { Say } from './labels.js';
import type { Scene } from './scene.js';
import { headline, story } from './wording.js';

export interface Start {
  /** Null for a second person. */
  readonly computer: Level | null;
  /** The tournament that could be resumed. */
  readonly saved: Tournament | null;
  choose(computer: Level | null): void;
  readonly begin: () => void;
  readonly resume: () => void;
  readonly open: () => void;
}

function resumption({ saved, resume }: Start, say: Say): unknown {
  if (!saved) return nothing;
  const { south, north, southScore, northScore, roundNumber } = saved;
  return html`<button type="button" class="primary resume" @click=${resume}>
    ${say('resume', { round: roundNumber })}
    <small
      >${say('resumeScore', { south: south.name, north: north.name, southScore, northScore })}</small
    >
  </button>`;
}

export function startCard(start: Start, say: Say): TemplateResult {
  const { computer, saved, begin, open } = start;
  const option = (level: Level | null): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name="opponent"
        .checked=${level === computer}
        @change=${() => start.choose(level)}
      />
      ${say(level ?? 'Person')}
    </label>`;
  return html`<section class="card start" part="start" aria-label=${say('title')}>
    ${emblem()}
    <p class="pitch">${say('pitch')}</p>
    ${resumption(start, say)}
    <fieldset>
      <legend>${say('opponent')}</legend>
      <div class="segments">${[...Object.values(Level), null].map(option)}</div>
      <p aria-live="polite">${say(`about${computer ?? 'Person'}`)}</p>
    </fieldset>
    <div class="actions">
      ${button({ icon: 'plus', text: say('newTournament'), primary: !saved, act: begin })}
      ${button({ icon: 'open', text: say('openSave'), act: open })}
    </div>
  </section>`;
}

/** `status` says the same to a screen reader. */
export function tossCard({ tournament, round, viewer, say }: Scene): unknown {
  const { southThrows, northThrows, toMove } = round;
  if (southThrows.length === 0 || round.moves.length > 0) return nothing;
  const thrown = (side: Side, throws: readonly number[]): TemplateResult =>
    html`<div class=${side === round.turn ? 'throw higher' : 'throw'}>
      ${flatDie(throws.at(-1)!, side)} <span>${tournament.playerOn(side).name}</span>
    </div>`;
  return keyed(
    round,
    html`<div class="toss" part="toss" aria-hidden="true">
      ${thrown(Side.South, southThrows)}
      <p>
        <small>${say('toss')}</small>
        ${say(toMove === viewer ? 'youOpen' : 'opens', { name: toMove.name })}
      </p>
      ${thrown(Side.North, northThrows)}
    </div>`,
  );
}

function scoreboard({ tournament, say }: Scene): TemplateResult {
  const { south, north, southScore, northScore } = tournament;
  return html`<dl class="scoreboard" aria-label=${say('score')}>
    <div data-side=${Side.South}>
      <dt>${south.name}</dt>
      <dd>${southScore}</dd>
    </div>
    <div data-side=${Side.North}>
      <dt>${north.name}</dt>
      <dd>${northScore}</dd>
    </div>
  </dl>`;
}

export interface Sequel {
  readonly playOn: () => void;
  readonly finish: () => void;
  /** Null in a room, whose lobby offers the rematch. */
  readonly restart: (() => void) | null;
  readonly close: () => void;
}

function sequels({ tournament, viewer, say }: Scene, { playOn, finish, restart }: Sequel): unknown {
  if (tournament.isOver) {
    return (
      restart &&
      html`<div class="actions">
        ${button({ icon: 'plus', text: say('newTournament'), primary: true, act: restart })}
      </div>`
    );
  }
  const [willing] = tournament.willing;
  const other = tournament.players.find((player) => player !== willing)!;
  const hasAsked = willing === viewer;
  const note = hasAsked
    ? say('waiting', { name: other.name })
    : willing && say('willing', { name: willing.name });
  return html`<div class="actions">
      ${button({ text: say('nextRound'), primary: !hasAsked, enabled: !hasAsked, act: playOn })}
      ${button({ text: say('finish'), act: finish })}
    </div>
    <p role="status">${note}</p>`;
}

/** `status` says the same to a screen reader. */
export function resultCard(scene: Scene, sequel: Sequel): TemplateResult {
  return html`<div
    class=${scene.tournament.isOver ? 'card outcome final' : 'card outcome'}
    part="result"
  >
    <p class="headline" aria-hidden="true">${headline(scene)}</p>
    <p aria-hidden="true">${story(scene)}</p>
    ${scoreboard(scene)} ${sequels(scene, sequel)}
    <slot name="result"></slot>
    ${button({ icon: 'close', label: scene.say('showBoard'), act: sequel.close })}
  </div>`;
}
