// The screens before a room: the first one, and a new room's settings.

import { html, type TemplateResult } from 'lit';
import { model, Role } from '../../../generated/mafia/index.js';
import { portrait } from './art/portraits.js';
import type { Say } from './labels.js';

const SETTINGS = `debateSeconds voteSeconds nightSeconds announcementSeconds countdownSeconds
  mafiaCount hasDetective hasBodyguard deadMayWatch`;

export interface Door {
  readonly say: Say;
  readonly game: string;
  readonly server: string | null;
  readonly showSettings: (isShown: boolean) => void;
}

export function mainScreen({ say, server, showSettings }: Door): TemplateResult {
  const role = (one: Role): TemplateResult => html`<li>${portrait(one)} ${say(`${one}Role`)}</li>`;
  return html`<div class="columns">
    <section class="card stack" part="card">
      <p>${say('pitch')}</p>
      <button class="primary large" @click=${() => showSettings(true)}>${say('create')}</button>
      <h3 class="rule">${say('invited')}</h3>
      <rl-code-form .server=${server}></rl-code-form>
    </section>
    <section class="card stack" part="card">
      <h3>${say('howTo')}</h3>
      <ul class="roles">
        ${Object.values(Role).map(role)}
      </ul>
      <p>${say('byDay')}</p>
      <p>${say('byNight')}</p>
      <p>${say('toWin')}</p>
    </section>
  </div>`;
}

export function settingsScreen({ say, game, server, showSettings }: Door): TemplateResult {
  return html`<section class="card narrow stack" part="card">
    <rl-room-form .model=${model} .game=${game} .server=${server} fields=${SETTINGS}
      >${say('openRoom')}</rl-room-form
    >
    <button @click=${() => showSettings(false)}>${say('back')}</button>
  </section>`;
}
