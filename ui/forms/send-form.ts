// `<rl-send-form>`: sends an event through a desk.

import type { PropertyDeclarations } from 'lit';
import { DeskFormElement } from './desk-form.js';

/**
 * An event's button, or its form if it has arguments. It shows why the event would be refused.
 *
 * @internal
 * @tag rl-send-form
 * @attr collapsed - The form stays a button until that is pressed.
 * @fires rl-done - With `{ command, verdict }`, after a success.
 * @fires rl-cancel
 */
export class SendFormElement extends DeskFormElement {
  static readonly tag = 'rl-send-form';
  static override properties: PropertyDeclarations = {
    entityId: { attribute: false },
    event: {},
    collapsed: { type: Boolean },
  };

  declare entityId: number | null;
  declare event: string | null;
  declare collapsed: boolean;

  constructor() {
    super();
    this.entityId = this.event = null;
    this.collapsed = false;
  }

  override render(): unknown {
    const { desk, entityId: id, event, by, wording } = this;
    this.form.use(desk, id !== null && event ? { kind: 'send', id, event } : null, { by });
    return this.form.render({ wording, isCollapsed: this.collapsed });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-send-form': SendFormElement;
  }
}
