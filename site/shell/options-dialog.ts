// The dialog of options. Each takes effect as it is changed.

import { html, type TemplateResult } from 'lit';
import { humanised } from '../../ui/base/labels.js';
import { rememberedName, rememberName } from '../../ui/lobby/name.js';
import { showDialog } from './dialog.js';
import { SCHEMES, setOptions, storedOptions, type Options } from './options.js';

function save({ currentTarget }: Event): void {
  const values = new FormData(currentTarget as HTMLFormElement);
  rememberName(values.get('name') as string);
  setOptions({ scheme: values.get('scheme') as Options['scheme'], isStill: values.has('still') });
}

export function showOptions(): void {
  const { scheme, isStill } = storedOptions();
  const choice = (one: Options['scheme']): TemplateResult =>
    html`<label>
      <input type="radio" name="scheme" value=${one} ?checked=${one === scheme} /> ${humanised(one)}
    </label>`;
  void showDialog(
    html`<form method="dialog" @input=${save}>
      <h2 id="dialog-title">Options</h2>
      <div class="field">
        <label for="name">Your name</label>
        <input
          id="name"
          name="name"
          type="text"
          autocomplete="nickname"
          aria-describedby="name-hint"
          value=${rememberedName()}
        />
        <p id="name-hint" class="hint">For the next room that you join.</p>
      </div>
      <fieldset>
        <legend>Colours</legend>
        <div class="choices">${SCHEMES.map(choice)}</div>
      </fieldset>
      <label class="check"
        ><input type="checkbox" name="still" ?checked=${isStill} /> Reduce motion</label
      >
      <div class="buttons"><button class="primary">Done</button></div>
    </form>`,
  );
}
