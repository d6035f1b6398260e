// The base of the forms that work on a desk, whether its world is in this page or far away.

import type { PropertyDeclarations } from 'lit';
import type { Desk } from '../../runtime/desk/desk.js';
import { WordedElement } from '../base/worded-element.js';
import type { Success } from './state/form.js';
import { FormController } from './view/form-controller.js';
import { formStyles } from './view/styles.js';

export type DoneEvent = CustomEvent<Success>;

export class DeskFormElement extends WordedElement {
  static override styles = formStyles;
  static override properties: PropertyDeclarations = {
    desk: { attribute: false },
    by: { attribute: false },
  };

  declare desk: Desk | null;
  /** The sender's id. */
  declare by: number | null;

  protected readonly form = new FormController(this, {
    done: (detail) => this.dispatchEvent(new CustomEvent('rl-done', { detail, bubbles: true })),
    cancelled: () => this.dispatchEvent(new CustomEvent('rl-cancel', { bubbles: true })),
  });

  constructor() {
    super();
    this.desk = this.by = null;
  }

  /** Moves the focus to the first field, once there is one. */
  override focus(): void {
    this.form.focus();
  }
}
