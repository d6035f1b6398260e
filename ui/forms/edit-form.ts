// `<rl-edit-form>`: changes an entity through a desk.

import type { PropertyDeclarations } from 'lit';
import { DeskFormElement } from './desk-form.js';

/**
 * A form for an entity's attributes and links.
 *
 * @internal
 * @tag rl-edit-form
 * @fires rl-done - With `{ command, verdict }`, after a success.
 * @fires rl-cancel
 */
export class EditFormElement extends DeskFormElement {
  static readonly tag = 'rl-edit-form';
  static override properties: PropertyDeclarations = { entityId: { attribute: false } };

  declare entityId: number | null;

  constructor() {
    super();
    this.entityId = null;
  }

  override render(): unknown {
    const { desk, entityId: id, by, wording } = this;
    this.form.use(desk, id === null ? null : { kind: 'edit', id }, { by });
    return this.form.render({ wording, hasCancel: true });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-edit-form': EditFormElement;
  }
}
