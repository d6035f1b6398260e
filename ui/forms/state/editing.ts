// A form that changes an entity. It follows the world, and sends only what the user has changed.

import type {
  ClassDescription,
  ModelDescription,
} from '../../../runtime/description/description.js';
import type { Command, Desk, MemberView, Ref, Values } from '../../../runtime/desk/desk.js';
import { WORDS } from '../words.js';
import type { Collecting } from './collecting.js';
import { fieldFor, isRef, LinkField, ValueField, type Field } from './fields.js';
import { Form } from './form.js';
import { classNamed, labelFor, Sheet } from './sheet.js';

function sheetOf(type: ClassDescription, id: number): Sheet {
  const sheet = new Sheet(type, id);
  sheet.fields = [
    ...type.attributes.map((one) => fieldFor(sheet, one.name, labelFor(type, one.name), one.type)),
    ...type.ends.map(
      (end) => new LinkField(sheet, end.name, labelFor(type, end.name), false, end, false),
    ),
    ...type.derived.map(
      (one) => new ValueField(sheet, one.name, labelFor(type, one.name), false, one.type),
    ),
  ];
  return sheet;
}

function follow(field: Field, { kind, value, text, links, lock }: MemberView): void {
  field.locked = kind === 'derived' || lock !== null ? { value, text, reason: lock } : null;
  if (field.kind === 'value') return field.follow(value, text);
  if (field.end.isList) field.held = links ?? { total: 0, items: [] };
  else if (!field.isEdited) field.picks = links?.items ?? [];
}

export class Editing extends Form {
  /** The entity as it was last read. */
  subject: Ref | null = null;
  #values = new Map<string, unknown>();
  readonly entityId: number;

  constructor(desk: Desk, redraw: () => void, entityId: number) {
    super(desk, redraw);
    this.entityId = entityId;
  }

  override shown(sheet: Sheet): readonly Field[] {
    if (sheet !== this.root || this.options.fields) return super.shown(sheet);
    const { attributes, ends } = sheet.type;
    const members = [...attributes, ...ends].filter(({ writable }) => writable !== 'never');
    return members.flatMap(({ name }) => sheet.field(name) ?? []);
  }

  protected override async load(model: ModelDescription): Promise<void> {
    const view = await this.desk.read(this.entityId, this.options.by ?? null);
    this.subject = view;
    if (!view) {
      // What was typed is kept, since an undo may bring the entity back.
      this.failure = (wording) => wording.say(WORDS.gone);
      return;
    }
    if (this.root?.type.name !== view.class) {
      this.root = sheetOf(classNamed(model, view.class), view.id);
    }
    this.#values = new Map(view.members.map(({ name, value }) => [name, value]));
    for (const member of view.members) {
      const field = this.root.field(member.name);
      if (field) follow(field, member);
    }
  }

  protected override given(root: Sheet): readonly Field[] {
    return root.fields.filter((field) => {
      if (!field.isEdited || field.locked) return false;
      if (field.kind === 'value') return field.isChanged;
      const [pick] = field.picks;
      const id = pick && isRef(pick) ? pick.id : (pick ?? null);
      return !field.end.isList && id !== this.#values.get(field.name);
    });
  }

  protected override command(values: Values, collecting: Collecting, root: Sheet): Command {
    const lists = root.links.filter(({ end, locked }) => end.isList && !locked);
    const listed = (key: 'picks' | 'removed'): Values =>
      Object.fromEntries(
        lists
          .filter((field) => field[key].length > 0)
          .map((field) => [field.name, field[key].map((one) => collecting.partner(one))]),
      );
    return {
      kind: 'edit',
      id: this.entityId,
      by: this.options.by ?? null,
      drafts: collecting.drafts(),
      values,
      add: listed('picks'),
      remove: listed('removed'),
    };
  }

  /** The inputs stay, and so does the focus. What was typed during the wait is still unsaved. */
  protected override succeeded(isOvertaken: boolean): void {
    for (const field of this.root?.fields ?? []) {
      if (field.kind === 'value' && isOvertaken) continue;
      field.isEdited = field.isTouched = false;
      if (field.kind === 'link') field.picks = field.removed = [];
    }
  }
}
