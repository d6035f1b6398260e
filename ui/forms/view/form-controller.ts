// Keeps a form in an element: it follows the desk, draws the form, and moves the focus.

import { nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Command, Desk, Problem } from '../../../runtime/desk/desk.js';
import type { Label, Wording } from '../../base/labels.js';
import { localeOf } from '../../base/surroundings.js';
import { Creating } from '../state/creating.js';
import { Editing } from '../state/editing.js';
import type { Field } from '../state/fields.js';
import type { Form, FormOptions, Success } from '../state/form.js';
import { Sending } from '../state/sending.js';
import { WORDS } from '../words.js';
import { Combobox } from './combobox.js';
import type { Drawing } from './drawing.js';
import { formFrame, type Frame } from './frame.js';
import { sheetFields } from './sheets.js';

export type Purpose =
  | { readonly kind: 'create'; readonly className: string }
  | { readonly kind: 'edit'; readonly id: number }
  | { readonly kind: 'send'; readonly id: number; readonly event: string };

export interface FormListener {
  /** Called just before the step. */
  sending?(command: Command): void;
  done(success: Success): void;
  refused?(problem: Problem): void;
  cancelled(): void;
}

export type WhenRefused = 'explain' | 'dim' | 'hide';

export interface Looks {
  readonly wording: Wording;
  readonly hasCancel?: boolean;
  /** An event's form is a button until that is pressed. */
  readonly isCollapsed?: boolean;
  readonly whenRefused?: WhenRefused;
}

const CONTROL = 'input:not([readonly]), select, textarea, button, summary';

function formFor(desk: Desk, purpose: Purpose, redraw: () => void): Form {
  switch (purpose.kind) {
    case 'create':
      return new Creating(desk, redraw, purpose.className);
    case 'edit':
      return new Editing(desk, redraw, purpose.id);
    case 'send':
      return new Sending(desk, redraw, purpose.id, purpose.event);
  }
}

/** Whether an event is not for this state or sender. What the user has typed is never hidden. */
function isOutOfPlace(form: Form): boolean {
  if (!(form instanceof Sending) || form.isEdited) return false;
  return !form.root || form.obstacle?.kind === 'state' || form.obstacle?.kind === 'sender';
}

export class FormController implements ReactiveController {
  readonly #host: LitElement;
  readonly #listener: FormListener;
  readonly #comboboxes = new WeakMap<Field, Map<string, Combobox>>();
  readonly #redraw = (): void => this.#host.requestUpdate();
  #form: Form | null = null;
  #purpose = '';
  #unsubscribe: (() => void) | null = null;
  /** A selector for what takes the focus once it is drawn. */
  #focus: string | null = null;
  #focused: Element | null = null;
  #isExpanded = false;
  #status: Label | null = null;

  constructor(host: LitElement, listener: FormListener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
    // The focus can move only once all is drawn, and the field that it leaves is then checked.
    (host.constructor as typeof LitElement).disableWarning?.('change-in-update');
  }

  /** Says what the form is for. It starts afresh only when the desk or the purpose changes. */
  use(desk: Desk | null, purpose: Purpose | null, options: FormOptions): void {
    const key = JSON.stringify(purpose);
    if (desk !== (this.#form?.desk ?? null) || key !== this.#purpose) {
      this.hostDisconnected();
      this.#form = desk && purpose && formFor(desk, purpose, this.#redraw);
      this.#purpose = key;
      this.#isExpanded = false;
      this.#status = null;
      if (this.#host.isConnected) this.hostConnected();
    }
    this.#form?.configure(options);
  }

  hostConnected(): void {
    const form = this.#form;
    if (!form) return;
    this.#unsubscribe ??= form.desk.subscribe(() => void form.refresh());
    void form.refresh();
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = null;
  }

  hostUpdate(): void {
    this.#focused = (this.#host.renderRoot as ShadowRoot).activeElement;
  }

  hostUpdated(): void {
    // A field that is locked or freed under the user's hands gets another input, with the same id.
    const lost = this.#focused?.isConnected === false ? this.#focused.id : '';
    if (lost) (this.#host.renderRoot as ShadowRoot).getElementById(lost)?.focus();
    this.#focused = null;
    if (!this.#focus || !this.#form?.root) return;
    const found = this.#host.renderRoot.querySelector<HTMLElement>(this.#focus);
    this.#focus = null;
    const control = found?.matches(CONTROL) ? null : found?.querySelector<HTMLElement>(CONTROL);
    (control ?? found)?.focus();
  }

  /** Moves the focus to the first field, once there is one. */
  focus(selector = 'form'): void {
    this.#focus = selector;
    this.#redraw();
  }

  reset(): void {
    this.#status = null;
    this.#form?.reset();
  }

  render({
    wording,
    hasCancel = false,
    isCollapsed = false,
    whenRefused = 'explain',
  }: Looks): TemplateResult | typeof nothing {
    const form = this.#form;
    if (!form || (!form.root && !form.failure && !(form instanceof Sending))) return nothing;
    const shape = form instanceof Sending ? this.#shapeOf(form, isCollapsed) : 'form';
    if (whenRefused === 'hide' && isOutOfPlace(form)) return nothing;
    const submit = (): void => {
      if (form instanceof Sending && form.obstacle) this.#listener.refused?.(form.obstacle);
      else if (shape === 'opener') this.#expand(true);
      else if (!form.failure && !form.impasse) void this.#submit(form);
    };
    const cancel = hasCancel || shape === 'opened' ? this.#cancel : null;
    const status = form.isEdited ? null : this.#status;
    const isTerse = whenRefused === 'dim' && (shape === 'button' || shape === 'opener');
    return formFrame(this.#drawing(form, wording), { shape, isTerse, status, submit, cancel });
  }

  /** Fields that the user has opened or filled in stay, even while the event would be refused. */
  #shapeOf(form: Sending, isCollapsed: boolean): Frame['shape'] {
    if (form.isButton) return 'button';
    if (this.#isExpanded) return 'opened';
    if (isCollapsed) return 'opener';
    return form.obstacle && !form.isEdited ? 'button' : 'form';
  }

  #drawing(form: Form, wording: Wording): Drawing {
    const drawing: Drawing = {
      form,
      wording,
      locale: localeOf(this.#host),
      faults: form.faults,
      sheet: (sheet) => sheetFields(drawing, sheet),
      focus: (id) => this.focus(`#${id}`),
      combobox: (field, id) => {
        const kept = this.#comboboxes.get(field) ?? new Map<string, Combobox>();
        if (!kept.has(id)) this.#comboboxes.set(field, kept.set(id, new Combobox(this.#redraw)));
        return kept.get(id)!;
      },
    };
    return drawing;
  }

  #expand(isExpanded: boolean): void {
    this.#isExpanded = isExpanded;
    this.focus(isExpanded ? 'form' : '#submit');
  }

  readonly #cancel = (): void => {
    this.reset();
    if (this.#isExpanded) this.#expand(false);
    else if (this.#host.matches(':focus-within')) this.focus();
    this.#listener.cancelled();
  };

  async #submit(form: Form): Promise<void> {
    if (form.isBusy) return;
    this.#status = null;
    const hadFocus = this.#host.matches(':focus-within');
    const submission = await form.submit((command) => this.#listener.sending?.(command));
    if (submission.kind === 'done') {
      if (form === this.#form) this.#celebrate(form, hadFocus);
      this.#listener.done({ command: submission.command, verdict: submission.verdict });
      return;
    }
    if (submission.kind === 'refused') this.#listener.refused?.(submission.problem);
    if (form !== this.#form || (form instanceof Sending && form.isButton)) return;
    const faulty = form.faults.flatMap(({ field }) => (field ? [`#${field.id}-add`] : []));
    this.focus(['[aria-invalid]', ...faulty, '#foot:has(p)'].join(', '));
  }

  /** A fresh form has new inputs, so the focus has to be put back. */
  #celebrate(form: Form, hadFocus: boolean): void {
    this.#isExpanded = false;
    if (form instanceof Creating) this.#status = WORDS.created;
    if (form instanceof Editing) this.#status = WORDS.saved;
    else if (hadFocus) this.focus(form instanceof Creating ? 'form' : '#submit');
    this.#redraw();
  }
}
