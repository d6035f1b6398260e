// What the templates of one form share, and the frame around each field.

import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../base/labels.js';
import type { Fault } from '../state/faults.js';
import type { Field } from '../state/fields.js';
import type { Form } from '../state/form.js';
import type { Sheet } from '../state/sheet.js';
import { WORDS } from '../words.js';
import type { Combobox } from './combobox.js';

export interface Drawing {
  readonly form: Form;
  readonly wording: Wording;
  readonly locale: string | undefined;
  readonly faults: readonly Fault[];
  /** The one that is kept for an input's id. */
  combobox(field: Field, id: string): Combobox;
  sheet(sheet: Sheet): TemplateResult;
  /** Moves the focus to an id, or to the first control within it, once that is drawn. */
  focus(id: string): void;
}

export function faultOf({ faults }: Drawing, field: Field): Fault | undefined {
  return faults.find((fault) => fault.field === field);
}

export function notesId(field: Field): string {
  return `${field.id}-notes`;
}

/** A field's name. Its input says whether it is required, so the mark is only for the eye. */
export function caption({ wording }: Drawing, field: Field): TemplateResult {
  const mark = html`<span class="required" aria-hidden="true"
    >${wording.say(WORDS.required)}</span
  >`;
  return html`<div class="caption">
    <label id="${field.id}-label" for=${field.id} part="label">${field.label(wording)}</label>
    ${field.isRequired && !field.locked ? mark : nothing}
  </div>`;
}

/** Its fault, or else its hint. */
export function notes(drawing: Drawing, field: Field, hint: string | null): TemplateResult {
  const fault = faultOf(drawing, field);
  return html`<div id=${notesId(field)} class="notes" aria-live="polite">
    ${
      fault
        ? html`<p class="message" part="message">${fault.text(drawing.wording)}</p>`
        : hint
          ? html`<p class="hint" part="hint">${hint}</p>`
          : nothing
    }
  </div>`;
}

export function removeButton(wording: Wording, name: string, remove: () => void): TemplateResult {
  const label = wording.say(WORDS.remove, { name });
  return html`<button
    type="button"
    class="quiet cross"
    aria-label=${label}
    @click=${remove}
  ></button>`;
}
