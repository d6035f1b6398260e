// The lobby's panel in which a player makes up a character.

import { html, type TemplateResult } from 'lit';
import { CHARACTERS } from '../../../../games/mafia/characters.js';
import { reasonLine, type Scene } from '../scene.js';

const FIELDS = ['name', 'occupation', 'description'] as const;

function inputOf(form: HTMLFormElement, field: string): HTMLInputElement {
  return form.elements.namedItem(field) as HTMLInputElement;
}

/** A page translates a suggestion by its text, as it does a reason. */
function suggest({ town, wording }: Scene, form: HTMLFormElement): void {
  const taken = [inputOf(form, 'name').value, ...town.players.map((one) => one.character?.name)];
  const free = CHARACTERS.filter(({ name }) => !taken.includes(wording.reason(name)));
  const idea = free[Math.floor(Math.random() * free.length)];
  if (idea) for (const field of FIELDS) inputOf(form, field).value = wording.reason(idea[field]);
}

export function characterPanel(scene: Scene, done: () => void): TemplateResult {
  const { me, say, send } = scene;
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = Object.fromEntries(new FormData(event.target as HTMLFormElement));
    void send('playAs', typed).then((isTaken) => isTaken && done());
  };
  const surprise = ({ target }: Event): void => suggest(scene, (target as HTMLButtonElement).form!);
  const line = (field: 'name' | 'occupation'): TemplateResult =>
    html`<label class="field">
      ${say(field)}
      <input name=${field} autocomplete="off" .defaultValue=${me.character?.[field] ?? ''} />
    </label>`;
  return html`<form class="stack" @submit=${submit}>
    <p class="hint">${say('characterHint')}</p>
    ${line('name')} ${line('occupation')}
    <label class="field">
      ${say('description')}
      <textarea
        name="description"
        rows="2"
        .defaultValue=${me.character?.description ?? ''}
      ></textarea>
    </label>
    <div class="actions">
      ${reasonLine(scene)}
      <button type="button" @click=${surprise}>${say('suggest')}</button>
      <button class="primary">${say('playAs')}</button>
    </div>
  </form>`;
}
