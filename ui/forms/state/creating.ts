// A form that makes an entity, and any new partners, in one step.

import type { ModelDescription } from '../../../runtime/description/description.js';
import type { Command, Desk, Values } from '../../../runtime/desk/desk.js';
import type { Collecting } from './collecting.js';
import { Form } from './form.js';
import { Sheet } from './sheet.js';

export class Creating extends Form {
  readonly className: string;

  constructor(desk: Desk, redraw: () => void, className: string) {
    super(desk, redraw);
    this.className = className;
  }

  protected override async load(model: ModelDescription): Promise<void> {
    const root = this.root ?? Sheet.draft(model, this.className, null);
    await this.preset(root);
    this.root = root;
  }

  protected override command(values: Values, collecting: Collecting, root: Sheet): Command {
    // What the page gives is not the user's doing, so no lock keeps it out.
    const presets = Object.entries(this.options.presets ?? {});
    const given = Object.fromEntries(presets.filter(([name]) => root.field(name)?.locked));
    const own = { class: root.type.name, values: { ...values, ...given } };
    const drafts = collecting.drafts().with(0, own);
    return { kind: 'create', by: this.options.by ?? null, drafts };
  }
}
