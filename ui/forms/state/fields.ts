// The fields of a form: what the user has entered for one attribute, end or argument.

import type { EndDescription, TypeDescription } from '../../../runtime/description/description.js';
import type { Choice, Json, Page, Ref } from '../../../runtime/desk/desk.js';
import type { Text } from '../words.js';
import { blankOf, classIn, entryOf, present, read, type Entry, type Reading } from './entries.js';
import type { Sheet } from './sheet.js';

let count = 0;

/** Of a field that cannot be changed. */
interface Lock {
  readonly value: Json;
  /** The value in the model's own words. */
  readonly text: string;
  readonly reason: string | null;
}

abstract class BaseField {
  /** For the DOM. */
  readonly id = `field-${++count}`;
  /** The user has changed it, so nothing else may. */
  isEdited = false;
  /** The user has changed it and moved on, so its faults are shown. */
  isTouched = false;
  /** It is drawn under "More". */
  isFolded = false;
  locked: Lock | null = null;
  readonly sheet: Sheet;
  readonly name: string;
  readonly label: Text;
  /** Left blank, it takes its initial value. */
  readonly hasInitial: boolean;

  constructor(sheet: Sheet, name: string, label: Text, hasInitial: boolean) {
    this.sheet = sheet;
    this.name = name;
    this.label = label;
    this.hasInitial = hasInitial;
  }
}

export class ValueField extends BaseField {
  readonly kind = 'value';
  entry: Entry;
  /** The values that an argument may have, if they can be listed. */
  domain: Page<Choice> | null = null;
  /** The world's value in words, if that changed while the user was editing this. */
  meanwhile: string | null = null;
  /** What it starts as if it is left blank, where that is known beforehand. */
  literal: Json = null;
  /** A one-line input would drop its line breaks. */
  hasLines = false;
  #base: Entry;
  readonly type: TypeDescription;

  constructor(sheet: Sheet, name: string, label: Text, hasInitial: boolean, type: TypeDescription) {
    super(sheet, name, label, hasInitial);
    this.type = type;
    this.entry = this.#base = hasInitial ? entryOf(type, null) : blankOf(type);
  }

  get isRequired(): boolean {
    const mayBeBlank = ['String', 'Boolean', 'Unknown', 'list', 'optional'];
    return !this.hasInitial && !mayBeBlank.includes(this.type.kind);
  }

  /** A `lazy` attribute has an initial value too, but that is only its absence. */
  get isAutomatic(): boolean {
    return this.hasInitial && this.type.kind !== 'optional';
  }

  get isChanged(): boolean {
    return this.isEdited && JSON.stringify(this.entry) !== JSON.stringify(this.#base);
  }

  /** Null if it is left to its initial value. */
  get reading(): Reading | null {
    return this.hasInitial && this.entry.length === 0 ? null : read(this.type, this.entry);
  }

  /** Takes a value from the world or the page, unless the user has entered another. */
  follow(value: Json, text: string | null = null): void {
    const entry = entryOf(this.type, value);
    const written = JSON.stringify(entry);
    if (!this.isChanged) this.isEdited = false;
    if (!this.isEdited) this.entry = entry;
    if (written === JSON.stringify(this.entry)) this.meanwhile = null;
    else if (written !== JSON.stringify(this.#base)) this.meanwhile = text;
    this.#base = entry;
    this.hasLines ||= written.includes('\\n');
  }
}

/** An entity that exists, or one that the same form will make. */
export type Partner = Ref | Sheet;

export function isRef(partner: Partner): partner is Ref {
  return 'label' in partner;
}

function sameAs(partner: Partner): (other: Partner) => boolean {
  return (other) => (isRef(other) && isRef(partner) ? other.id === partner.id : other === partner);
}

type Bounds = Pick<EndDescription, 'class' | 'min' | 'max' | 'isList' | 'opposite' | 'isComposite'>;

/** An attribute or argument that holds entities, seen as a one-way end. */
function boundsOf(type: TypeDescription): Bounds | null {
  const target = classIn(type);
  if (target === null) return null;
  const isList = present(type).kind === 'list';
  const min = type.kind === 'entity' ? 1 : 0;
  return { class: target, min, max: isList ? null : 1, isList, opposite: null, isComposite: false };
}

export class LinkField extends BaseField {
  readonly kind = 'link';
  /** All that it holds; or, for a list that exists already, what is added. */
  picks: readonly Partner[] = [];
  /** The sheets that hold this one's sheet in the opposite end. */
  implied: readonly Sheet[] = [];
  /** The start of a list that exists already. */
  held: Page<Ref> = { total: 0, items: [] };
  removed: readonly Ref[] = [];
  /**
   * Whether the user has to meet its lower bound, which a constructor may do instead. Only the
   * model's verdicts tell; until then, it is null.
   */
  isDemanded: boolean | null = null;
  /** Its class is a singleton that has been made. */
  isExhausted = false;
  readonly end: Bounds;
  /** No constructor can stand in for the user, as one may for an end. */
  readonly isPlainValue: boolean;

  constructor(
    sheet: Sheet,
    name: string,
    label: Text,
    hasInitial: boolean,
    end: Bounds,
    isPlainValue: boolean,
  ) {
    super(sheet, name, label, hasInitial);
    this.end = end;
    this.isPlainValue = isPlainValue;
  }

  /** Parts are what constructors usually make, so they are not asked for on suspicion. */
  get isRequired(): boolean {
    return this.end.min > 0 && !this.hasInitial && (this.isDemanded ?? !this.end.isComposite);
  }

  get partners(): readonly Partner[] {
    const isBarred = this.locked && this.sheet.entityId === null;
    const all = [...new Set([...this.implied, ...(isBarred ? [] : this.picks)])];
    return this.end.isList ? all : all.slice(0, 1);
  }

  get count(): number {
    return this.held.total - this.removed.length + this.partners.length;
  }

  /** The sheets that are drawn inside it. */
  get drafts(): readonly Sheet[] {
    return this.picks.filter((pick): pick is Sheet => !isRef(pick) && pick.parent === this);
  }

  add(partner: Partner): void {
    const isSame = sameAs(partner);
    if (!this.end.isList) this.picks = [partner];
    else if (this.removed.some(isSame)) this.removed = this.removed.filter((one) => !isSame(one));
    else if (![...this.held.items, ...this.picks].some(isSame)) {
      this.picks = [...this.picks, partner];
    }
  }

  remove(partner: Partner): void {
    const isSame = sameAs(partner);
    if (this.picks.some(isSame)) this.picks = this.picks.filter((one) => !isSame(one));
    else if (isRef(partner) && !this.removed.some(isSame)) {
      this.removed = [...this.removed, partner];
    }
  }
}

export type Field = ValueField | LinkField;

export function fieldFor(
  sheet: Sheet,
  name: string,
  label: Text,
  type: TypeDescription,
  hasInitial = false,
): Field {
  const bounds = boundsOf(type);
  return bounds
    ? new LinkField(sheet, name, label, hasInitial, bounds, true)
    : new ValueField(sheet, name, label, hasInitial, type);
}
