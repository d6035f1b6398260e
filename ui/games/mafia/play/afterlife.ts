// What a player who is out is told, and their way to watch.

import { html, nothing, type TemplateResult } from 'lit';
import { offers, reasonLine, type Scene } from '../scene.js';

export function afterlife(scene: Scene): TemplateResult {
  const { say, send } = scene;
  // There is no way back, so it takes two taps.
  const offer = html`<details>
    <summary>${say('watch')}</summary>
    <div class="stack">
      <p>${say('askWatch')}</p>
      <button class="primary" @click=${() => send('watch')}>${say('confirmWatch')}</button>
      ${reasonLine(scene)}
    </div>
  </details>`;
  return html`<section class="card stack afterlife" part="card">
    <div class="epitaph">
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <path d="M9 44V21a15 15 0 0 1 30 0v23l-5-4-5 4-5-4-5 4-5-4Z" />
        <path d="M19 20v3m10-3v3m-7 8h4" />
      </svg>
      <p><b>${say('youAreOut')}</b> ${say('outHint')}</p>
    </div>
    ${offers(scene, 'watch') ? offer : nothing}
  </section>`;
}
