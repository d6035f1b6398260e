// The fields of one entity or event. A new partner is a sheet within a field, to any depth.

import type {
  ClassDescription,
  EndDescription,
  ModelDescription,
} from '../../../runtime/description/description.js';
import { nounOf, WORDS, type Text } from '../words.js';
import { fieldFor, isRef, LinkField, type Field } from './fields.js';

/** The classes that can be made where a class or interface is wanted, itself first. */
export function kindsOf(model: ModelDescription, name: string): readonly ClassDescription[] {
  return model.classes.filter(({ kind, lineage }) => kind === 'class' && lineage.includes(name));
}

export function classNamed(model: ModelDescription, name: string): ClassDescription {
  const found = model.classes.find((one) => one.name === name);
  if (found) return found;
  const known = model.classes.map((one) => one.name).join(', ') || 'none';
  throw new TypeError(`The model ${model.name} has no class "${name}". It has ${known}`);
}

export function labelFor(type: ClassDescription, ...path: [...string[], string]): Text {
  return (wording) => wording.nameIn(type.lineage.toReversed(), ...path);
}

let count = 0;

export class Sheet {
  /** For the DOM. */
  readonly id = `sheet-${++count}`;
  fields: readonly Field[] = [];
  /** Its "More" is open. */
  isUnfolded = false;
  /** The classes among which the user may choose. */
  kinds: readonly ClassDescription[] = [];
  #classes: readonly ClassDescription[] = [];
  type: ClassDescription;
  /** The entity that it is about; null for one that is to be made. */
  readonly entityId: number | null;
  /** The field in which it is drawn. */
  readonly parent: LinkField | null;

  constructor(type: ClassDescription, entityId: number | null, parent: LinkField | null = null) {
    this.type = type;
    this.entityId = entityId;
    this.parent = parent;
  }

  static draft(model: ModelDescription, className: string, parent: LinkField | null): Sheet {
    const kinds = kindsOf(model, classNamed(model, className).name);
    if (!kinds[0]) throw new TypeError(`No class that can be made is a kind of ${className}`);
    const sheet = new Sheet(kinds[0], null, parent);
    sheet.kinds = kinds;
    sheet.#classes = model.classes;
    sheet.become(kinds[0]);
    return sheet;
  }

  /** Changes a draft's class, keeping what was entered for the members that both have. */
  become(type: ClassDescription): void {
    const former = [...this.type.attributes, ...this.type.ends];
    const kept = ({ name, owner }: { name: string; owner: string }): Field | undefined =>
      former.some((one) => one.name === name && one.owner === owner) ? this.field(name) : undefined;
    const attributes = type.attributes
      .filter(({ writable }) => writable !== 'never')
      .map((one) => {
        const field = fieldFor(this, one.name, labelFor(type, one.name), one.type, one.hasInitial);
        if (field.kind === 'value') field.literal = one.literal ?? null;
        return kept(one) ?? field;
      });
    const ends = type.ends
      .filter(({ writable }) => writable !== 'never')
      .map((end) => {
        const field = new LinkField(
          this,
          end.name,
          labelFor(type, end.name),
          end.hasInitial,
          end,
          false,
        );
        field.isFolded = !field.isRequired && (!!this.parent || this.#comesLater(end));
        return kept(end) ?? field;
      });
    this.type = type;
    this.fields = [...attributes, ...ends];
  }

  /** Lists, parts, and whatever needs this one are mostly added once it exists. */
  #comesLater(end: EndDescription): boolean {
    const target = this.#classes.find(({ name }) => name === end.class);
    const back = target?.ends.find(({ name }) => name === end.opposite);
    return end.isList || end.isComposite || (back?.min ?? 0) > 0;
  }

  field(name: string): Field | undefined {
    return this.fields.find((field) => field.name === name);
  }

  get links(): readonly LinkField[] {
    return this.fields.filter((field) => field.kind === 'link');
  }

  /** Itself, and all the sheets within it, in the order drawn. */
  get all(): readonly Sheet[] {
    const open = this.links.filter(({ locked }) => !locked);
    return [this, ...open.flatMap((field) => field.drafts.flatMap((draft) => draft.all))];
  }

  /** The sheets to be made. */
  get drafts(): readonly Sheet[] {
    return this.all.filter(({ entityId }) => entityId === null);
  }

  /** What another field calls a draft. */
  get title(): Text {
    const first = this.fields.find(
      (field) => field.kind === 'value' && field.type.kind === 'String' && field.entry,
    );
    const name = first?.kind === 'value' ? String(first.entry) : '';
    return (wording) =>
      wording.say(name ? WORDS.draftNamed : WORDS.draft, {
        name,
        class: nounOf(wording, this.type.name),
      });
  }

  /** Forgets the drafts that have been removed or no longer fit, and fills in each way back. */
  reconcile(): void {
    const sheets = new Set(this.all);
    const links = [...sheets].flatMap((sheet) => sheet.links);
    for (const field of links) {
      field.implied = [];
      field.picks = field.picks.filter(
        (pick) => isRef(pick) || (sheets.has(pick) && pick.type.lineage.includes(field.end.class)),
      );
    }
    for (const field of links) {
      for (const pick of field.picks) {
        const back = isRef(pick) ? null : pick.field(field.end.opposite ?? '');
        if (back?.kind === 'link' && back !== field) back.implied = [...back.implied, field.sheet];
      }
    }
  }
}
