// A whole form: its fields, the faults at its foot, and its buttons.

import { html, nothing, type TemplateResult } from 'lit';
import type { Label } from '../../base/labels.js';
import { Editing } from '../state/editing.js';
import { Sending } from '../state/sending.js';
import { WORDS } from '../words.js';
import type { Drawing } from './drawing.js';

export interface Frame {
  /** An event's form may be drawn as just its button, or as a button that opens it. */
  readonly shape: 'form' | 'opened' | 'button' | 'opener';
  /** The reason for a refusal is only a tooltip, and for screen readers. */
  readonly isTerse: boolean;
  readonly status: Label | null;
  readonly submit: () => void;
  readonly cancel: (() => void) | null;
}

/** Leaving an input can show its fault, which would move a button from under the pointer. */
function keepFocus(event: Event): void {
  if ((event.target as Element).closest('button, summary')) event.preventDefault();
}

export function formFrame(drawing: Drawing, frame: Frame): TemplateResult {
  const { form, wording } = drawing;
  const { shape, isTerse, status, cancel } = frame;
  const { root } = form;
  const isBare = shape === 'button' || shape === 'opener';
  const event = form instanceof Sending ? form : null;
  const reason = form.failure ?? form.impasse ?? event?.reason;
  const foot = reason ? [] : drawing.faults.filter(({ field }) => !field);
  const isLocked = form instanceof Editing && root && form.shown(root).every((one) => one.locked);
  const text =
    event?.title(wording) ?? wording.say(form instanceof Editing ? WORDS.save : WORDS.create);
  const submit = (submission: Event): void => {
    submission.preventDefault();
    frame.submit();
  };
  return html`<form
    part="form"
    class=${shape}
    novalidate
    aria-busy=${form.isBusy}
    @submit=${submit}
    @mousedown=${isBare ? nothing : keepFocus}
  >
    ${shape === 'opened' ? html`<p class="draft-title">${text}</p>` : nothing}
    ${root && !isBare ? drawing.sheet(root) : nothing}
    <div id="foot" class="notes" role="alert" tabindex="-1">
      ${foot.map((fault) => html`<p class="message" part="message">${fault.text(wording)}</p>`)}
    </div>
    <div class="actions" part="actions">
      <button
        id="submit"
        class=${isBare ? '' : 'primary'}
        part="button submit"
        ?hidden=${!event && (!root || !!isLocked)}
        aria-disabled=${reason ? 'true' : nothing}
        aria-describedby=${reason ? 'reason' : nothing}
        title=${reason && isTerse ? reason(wording) : nothing}
        aria-expanded=${shape === 'opener' ? 'false' : nothing}
      >
        <slot>${text}</slot
        >${shape === 'opener' ? html`<span aria-hidden="true">…</span>` : nothing}
      </button>
      ${
        cancel
          ? html`<button type="button" part="button cancel" @click=${cancel}>
              ${wording.say(WORDS.cancel)}
            </button>`
          : nothing
      }
      ${reason ? html`<p id="reason" class=${isTerse ? 'visually-hidden' : 'hint'} part="reason">${reason(wording)}</p>` : nothing}
      <span class="hint" part="status" role="status">${status && wording.say(status)}</span>
    </div>
  </form>`;
}
