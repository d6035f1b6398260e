// The first page: a card for each class.

import { html, nothing, type TemplateResult } from 'lit';
import { entitiesOf } from '../../../runtime/desk/names.js';
import { WORDS } from '../words.js';
import { canCreate, countOf, heading, listedClasses, newText, type Scene } from './page.js';

export function homePage(scene: Scene): TemplateResult {
  const { world, model, wording } = scene;
  const classes = listedClasses(model, wording);
  const isEmpty = classes.every(({ name }) => entitiesOf(world, name).length === 0);
  const advice = classes.length === 0 ? WORDS.noClasses : WORDS.welcome;
  const card = (name: string): TemplateResult =>
    html`<li part="card">
      <button class="quiet open" @click=${() => scene.go({ kind: 'list', class: name })}>
        <span>${wording.name(name)}</span> <span class="figure">${countOf(scene, name)}</span>
      </button>
      ${
        canCreate(scene, name)
          ? html`<button
              class="quiet plus"
              aria-label=${newText(scene, name)}
              title=${newText(scene, name)}
              @click=${() => scene.go({ kind: 'create', class: name })}
            ></button>`
          : nothing
      }
    </li>`;
  return html`${heading(wording.say(WORDS.overview))}
    ${isEmpty ? html`<p class="faint">${wording.say(advice)}</p>` : nothing}
    <ul class="cards">
      ${classes.map(({ name }) => card(name))}
    </ul>`;
}
