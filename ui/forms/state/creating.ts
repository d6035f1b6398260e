// A form that makes an entity, and any new partners, in one step.

import type { ModelDescription } from '../../../runtime/description/description.js';
import type { Command, Desk, Json, Values } from '../../../runtime/desk/desk.js';
import { draftIn } from '../../../runtime/desk/json.js';
import type { Collecting } from './collecting.js';
import { Form, type Success } from './form.js';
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
    const drafts = collecting.drafts().with(-1, { class: root.type.name, values });
    return { kind: 'create', by: this.options.by ?? null, drafts };
  }

  /** The form's own entity is made last, but listeners are told of it first. */
  protected override told({ command, verdict }: Success): Success {
    const { created } = verdict;
    const rotated = <Item>(items: readonly Item[]): Item[] => [
      items.at(-1)!,
      ...items.slice(0, -1),
    ];
    const renumbered = (value: Json): Json => {
      if (Array.isArray(value)) return value.map(renumbered);
      const index = draftIn(value);
      return index === null ? value : { draft: (index + 1) % created.length };
    };
    const drafts = rotated(command.drafts!).map((draft) => ({
      ...draft,
      values: Object.fromEntries(
        Object.entries(draft.values).map(([name, value]) => [name, renumbered(value)]),
      ),
    }));
    return { command: { ...command, drafts }, verdict: { ok: true, created: rotated(created) } };
  }
}
