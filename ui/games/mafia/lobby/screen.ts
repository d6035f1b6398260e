// The lobby: the invitation, the three panels, and being ready.

import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import { isComputer } from '../../../lobby/room/computers.js';
import type { Scene, SeenPlayer } from '../scene.js';
import { characterPanel } from './character.js';
import { Dial } from './dial.js';
import { houseRules } from './house-rules.js';

const PANELS = ['character', 'seats', 'players'] as const;

type Panel = (typeof PANELS)[number];

function isFinished({ character, isSeated, isReady }: SeenPlayer, panel: Panel): boolean {
  return { character: character !== null, seats: isSeated, players: isReady }[panel];
}

function nextPanelFor(me: SeenPlayer): Panel {
  return PANELS.find((panel) => !isFinished(me, panel)) ?? 'players';
}

function playersPanel({ town, me, wording, say }: Scene): TemplateResult {
  const task = town.stillToDo(me as never);
  const notes = (entity: Entity): string[] => {
    const { character, isSeated } = entity as SeenPlayer;
    const part = character ? character.name : say('noCharacter');
    return isComputer(entity) ? [part] : [part, say(isSeated ? 'isSeated' : 'isStanding')];
  };
  return html`<div class="stack">
    <rl-players .notes=${notes}></rl-players>
    <rl-add-computer></rl-add-computer>
    ${task && html`<p class="hint centred">${wording.reason(task)}</p>`}
  </div>`;
}

export class LobbyScreen {
  readonly #host: ReactiveElement;
  readonly #dial: Dial;
  #panel: Panel | null = null;
  #opensInvitation: boolean | null = null;
  /** Where the last event was sent from, and so where a refusal is shown. */
  #asker: Panel | 'rules' | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#dial = new Dial(host);
  }

  draw(scene: Scene, server: string | null): TemplateResult {
    const { town, me, say } = scene;
    const shown = (this.#panel ??= nextPanelFor(me));
    this.#opensInvitation ??= me.isHost && me.character === null;
    const goOn = (): void => this.#show(nextPanelFor(me), { focus: true });
    const panels = {
      character: characterPanel(this.#from('character', scene), goOn),
      seats: this.#dial.draw(this.#from('seats', scene), goOn),
      players: playersPanel(scene),
    };
    const panel = (name: Panel): TemplateResult =>
      html`<div id=${name} role="tabpanel" aria-labelledby="${name}-tab" ?hidden=${name !== shown}>
        ${panels[name]}
      </div>`;
    // Until the player could be ready, the foot of the screen is the panel's own buttons.
    const isPrepared = town.stillToDo(me as never) === null;
    return html`<div class="lobby ${isPrepared ? '' : 'preparing'}">
        <details class="card invitation" part="card" ?open=${this.#opensInvitation}>
          <summary>${say('invite')}</summary>
          <rl-invite .server=${server}></rl-invite>
        </details>
        <section class="card stack panels" part="card">
          <div role="tablist" aria-label=${say('steps')} @keydown=${this.#press}>
            ${PANELS.map((name) => this.#tab(scene, name))}
          </div>
          ${PANELS.map(panel)}
        </section>
        ${houseRules(this.#from('rules', scene))}
      </div>
      ${isPrepared ? html`<div class="dock" part="dock"><rl-ready></rl-ready></div>` : nothing}`;
  }

  #from(asker: Panel | 'rules', scene: Scene): Scene {
    return {
      ...scene,
      complaint: asker === this.#asker ? scene.complaint : null,
      send: (event, args) => scene.send(event, args).finally(() => this.#note(asker)),
    };
  }

  #note(asker: Panel | 'rules'): void {
    this.#asker = asker;
    this.#host.requestUpdate();
  }

  #tab({ me, say }: Scene, name: Panel): TemplateResult {
    const isShown = name === this.#panel;
    const tick = html`<svg class="glyph" viewBox="0 0 24 24" role="img" aria-label=${say('isDone')}>
      <path d="m5 13 5 5 9-11" />
    </svg>`;
    return html`<button
      id="${name}-tab"
      role="tab"
      aria-controls=${name}
      aria-selected=${isShown}
      tabindex=${isShown ? 0 : -1}
      @click=${() => this.#show(name, { focus: false })}
    >
      ${say(name)} ${isFinished(me, name) ? tick : nothing}
    </button>`;
  }

  readonly #press = ({ key }: KeyboardEvent): void => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (!step) return;
    const next = PANELS.at((PANELS.indexOf(this.#panel!) + step) % PANELS.length)!;
    this.#show(next, { focus: true });
  };

  #show(panel: Panel, { focus }: { readonly focus: boolean }): void {
    this.#panel = panel;
    this.#host.requestUpdate();
    if (focus) this.#host.renderRoot.querySelector<HTMLElement>(`#${panel}-tab`)?.focus();
  }
}
