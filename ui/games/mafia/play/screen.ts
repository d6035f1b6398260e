// The screens of a game, from the deal to the final reveal. Until a secret is asked for, all that
// they draw is the same for every role.

import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Text } from '../labels.js';
import {
  isNightTurn,
  offered,
  offers,
  reasonLine,
  type NightTurn,
  type Scene,
  type SeenPlayer,
} from '../scene.js';
import { afterlife } from './afterlife.js';
import { ballot, tally } from './ballot.js';
import { cast, seating } from './cast.js';
import { chronicle, crier, headline } from './news.js';
import { Peek, type Secret } from './peek.js';
import { cardBack, cardFace, whisperOf } from './secrets.js';

function question(text: string, hint: string): TemplateResult {
  return html`<div class="question">
    <p id="question">${text}</p>
    <p class="hint" role="status">${hint}</p>
  </div>`;
}

function progress(
  { town: { living }, say }: Scene,
  text: Text,
  counts: (player: SeenPlayer) => unknown,
): string {
  return say(text, { count: living.filter(counts).length, total: living.length });
}

/** One that is not offered keeps its place, and the focus. */
function action(scene: Scene, event: string, text: Text, kind = ''): TemplateResult {
  const isOffered = offers(scene, event);
  return html`<button
    class=${kind}
    aria-disabled=${!isOffered}
    @click=${isOffered ? () => scene.send(event) : nothing}
  >
    ${scene.say(text)}
  </button>`;
}

export class PlayScreen {
  readonly #peek: Peek;
  /** Whom the player tapped in this turn of the night, whatever the model made of it. */
  #tapped: SeenPlayer | null = null;

  constructor(host: ReactiveElement) {
    this.#peek = new Peek(host);
  }

  /** Call it when the phase changes. */
  reset(): void {
    this.#peek.cover();
    this.#tapped = null;
  }

  draw(scene: Scene): TemplateResult {
    const { me, phase } = scene;
    if (phase === 'Over') {
      return html`<div class="play">
          <div class="stack">${cast(scene, { withSecrets: true })}</div>
          <div class="stack">${chronicle(scene, { withSecrets: true })}</div>
        </div>
        <div class="dock" part="dock"><rl-result></rl-result></div>`;
    }
    const withSecrets = this.#peek.shown === 'everything';
    const isChoosing = me.isAlive && (phase === 'Vote' || isNightTurn(phase));
    return html`<div class="play">
        <div class="stack">
          ${withSecrets ? nothing : this.#events(scene)}
          ${isChoosing ? nothing : cast(scene, { withSecrets })}
        </div>
        <div class="stack">${seating(scene)} ${chronicle(scene, { withSecrets })}</div>
      </div>
      ${crier(scene)} ${this.#dock(scene)}`;
  }

  #events(scene: Scene): TemplateResult {
    const { me, phase } = scene;
    return html`${phase === 'Verdict' || phase === 'Dawn' ? headline(scene) : nothing}
    ${me.isAlive ? this.#task(scene) : afterlife(scene)} ${tally(scene)}`;
  }

  #task(scene: Scene): unknown {
    const { me, phase, say, send } = scene;
    if (isNightTurn(phase)) return this.#nightTurn(scene, phase);
    if (phase === 'Vote') {
      const suspects = offered(scene, 'vote', 'suspect');
      return html`${question(
        say('VoteHint'),
        progress(scene, 'voteCount', ({ vote }) => vote),
      )}
      ${ballot(scene, {
        isOpenTo: (player) => suspects.includes(player),
        marked: me.vote,
        pick: (suspect) => void send('vote', { suspect }),
      })}
      ${reasonLine(scene)}`;
    }
    if (phase !== 'Reveal' && phase !== 'Debate') return nothing;
    return html`${question(
      say(`${phase}Hint`),
      progress(scene, 'doneCount', ({ isDone }) => isDone),
    )}
    ${phase === 'Reveal' ? this.#deal(scene) : nothing} ${reasonLine(scene)}`;
  }

  #deal(scene: Scene): TemplateResult {
    const isShown = this.#peek.shown === 'role';
    return html`<button class="deal" aria-live="polite" @click=${() => this.#peek.toggle('role')}>
      ${isShown ? cardFace(scene) : cardBack(scene)}
    </button>`;
  }

  /**
   * Whom the model offers depends on the role, so greying out the rest would tell it. Every other
   * player looks alike and takes the mark, and the whisper says if the model refused.
   */
  #nightTurn(scene: Scene, turn: NightTurn): TemplateResult {
    const { town, me, say, send } = scene;
    const { awake } = town;
    const { shown } = this.#peek;
    const targets = offered(scene, 'point', 'target');
    const chosen = this.#tapped ?? me.choice;
    const pick = (target: SeenPlayer): void => {
      this.#tapped = target;
      this.#peek.show(shown === 'whisper' ? shown : 'choice');
      void send('point', { target, turn: awake });
    };
    return html`${question(say(`${turn}Hint`), say(chosen ? 'hasChosen' : 'tapAnyone'))}
    ${ballot(scene, {
      isOpenTo: (player) => player !== me || targets.includes(me),
      marked: shown === 'choice' || shown === 'whisper' ? chosen : null,
      pick,
    })}`;
  }

  #dock(scene: Scene): TemplateResult {
    const { phase, say } = scene;
    const { shown, cover } = this.#peek;
    const secret =
      shown === 'whisper'
        ? html`<p class="whisper" part="whisper">${whisperOf(scene)}</p>`
        : shown === 'role' && phase !== 'Reveal' && cardFace(scene);
    return html`<div class="dock" part="dock">
      <div class="uncovered" aria-live="polite" @click=${cover}>${secret || nothing}</div>
      <div class="actions">
        ${phase === 'Reveal' ? nothing : this.#uncover('role', say('myRole'))} ${this.#act(scene)}
      </div>
    </div>`;
  }

  #act(scene: Scene): unknown {
    const { town, me, phase, say } = scene;
    if (!me.isAlive) return me.isWatching ? this.#uncover('everything', say('seeAll')) : nothing;
    if (town.$isIn('phase', 'Night')) return this.#uncover('whisper', say('whisper'));
    if (phase === 'Vote') return action(scene, 'retract', 'retract');
    if (phase !== 'Reveal' && phase !== 'Debate') return nothing;
    return action(scene, phase === 'Reveal' ? 'acceptRole' : 'callVote', `${phase}Done`, 'primary');
  }

  #uncover(secret: Secret, text: string): TemplateResult {
    return html`<button
      aria-expanded=${this.#peek.shown === secret}
      @click=${() => this.#peek.toggle(secret)}
    >
      <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M2 12q10-14 20 0-10 14-20 0Z" />
        <circle cx="12" cy="12" r="2.5" />
      </svg>
      ${text}
    </button>`;
  }
}
