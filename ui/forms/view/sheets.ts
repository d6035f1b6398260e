// A sheet's fields: the choice of its class, those in plain sight, and those under "More".

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { Editing } from '../state/editing.js';
import type { Field } from '../state/fields.js';
import type { Sheet } from '../state/sheet.js';
import { reasonText, WORDS } from '../words.js';
import { caption, notes, notesId, type Drawing } from './drawing.js';
import { valueField } from './inputs.js';
import { linkField } from './links.js';
import { initialText, lockedText } from './values.js';

function lockText({ form, wording }: Drawing, reason: string): string {
  const isFixed = /^The \S+ of \S+#\d+ cannot be changed$/.test(reason);
  if (isFixed && wording.reason(reason) === reason) return wording.say(WORDS.fixed);
  return reasonText(wording, reason, form instanceof Editing ? form.subject : null);
}

function lockedField(drawing: Drawing, field: Field, shared: string | null): TemplateResult {
  const { reason } = field.locked!;
  return html`<div class="field" part="field" data-field=${field.name}>
    ${caption(drawing, field)}
    <input
      id=${field.id}
      part="input"
      readonly
      placeholder=${field.hasInitial ? initialText(drawing, field) : drawing.wording.say(WORDS.none)}
      aria-describedby=${notesId(field)}
      .value=${lockedText(drawing, field)}
    />
    ${notes(drawing, field, reason && reason !== shared ? lockText(drawing, reason) : null)}
  </div>`;
}

function kindField({ form, wording }: Drawing, sheet: Sheet): TemplateResult {
  const change = ({ target }: Event): void => {
    form.change(null, () =>
      sheet.become(sheet.kinds[(target as HTMLSelectElement).selectedIndex]!),
    );
    void form.refresh();
  };
  return html`<div class="field" part="field">
    <div class="caption">
      <label for="${sheet.id}-kind" part="label">${wording.say(WORDS.kind)}</label>
    </div>
    <select id="${sheet.id}-kind" part="input" class="kind" @change=${change}>
      ${sheet.kinds.map(
        ({ name }) =>
          html`<option value=${name} .selected=${live(name === sheet.type.name)}>
            ${wording.name(name)}
          </option>`,
      )}
    </select>
  </div>`;
}

export function sheetFields(drawing: Drawing, sheet: Sheet): TemplateResult {
  const { form, wording } = drawing;
  const shown = form.shown(sheet);
  // A reason that locks every field is said once.
  const reasons = new Set(shown.map(({ locked }) => locked?.reason ?? null));
  const shared = reasons.size === 1 && shown.length > 1 ? [...reasons][0]! : null;
  const draw = (fields: readonly Field[]): unknown =>
    repeat(
      fields,
      ({ id }) => id,
      (field) => {
        if (field.locked) return lockedField(drawing, field, shared);
        return field.kind === 'value' ? valueField(drawing, field) : linkField(drawing, field);
      },
    );
  const folded = shown.filter((field) => form.isFolded(field));
  const toggle = (event: Event): void => {
    event.preventDefault();
    sheet.isUnfolded = !sheet.isUnfolded;
    form.redraw();
  };
  return html`<div id="${sheet.id}-fields" class="fields">
    ${shared ? html`<p class="hint" part="hint">${lockText(drawing, shared)}</p>` : nothing}
    ${sheet.kinds.length > 1 ? kindField(drawing, sheet) : nothing}
    ${draw(shown.filter((field) => !form.isFolded(field)))}
    ${
      folded.length > 0
        ? html`<details part="more" ?open=${sheet.isUnfolded}>
            <summary @click=${toggle}>
              ${wording.say(WORDS.more)}
              <small>${folded.map((field) => field.label(wording)).join(', ')}</small>
            </summary>
            <div class="fields">${sheet.isUnfolded ? draw(folded) : nothing}</div>
          </details>`
        : nothing
    }
  </div>`;
}
