// `<rl-create-form>`: makes an entity through a desk.

import type { PropertyDeclarations } from 'lit';
import type { Values } from '../../runtime/desk/desk.js';
import { DeskFormElement } from './desk-form.js';

/**
 * A form for a new entity, and any new partners that it needs. Its `className` names the class in
 * the model, in place of the `class` attribute.
 *
 * @internal
 * @tag rl-create-form
 * @fires rl-done - With `{ command, verdict }`, after a success.
 * @fires rl-cancel
 */
export class CreateFormElement extends DeskFormElement {
  static readonly tag = 'rl-create-form';
  static override properties: PropertyDeclarations = {
    className: { attribute: false },
    values: { attribute: false },
  };

  declare className: string;
  /** What its fields start with. */
  declare values: Values | undefined;

  override render(): unknown {
    const { desk, className, by, wording } = this;
    this.form.use(desk, className ? { kind: 'create', className } : null, {
      by,
      presets: this.values ?? null,
    });
    return this.form.render({ wording, hasCancel: true });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-create-form': CreateFormElement;
  }
}
