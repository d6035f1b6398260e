// Turns what was entered into the values of a command.

import type { Draft, Json, Values } from '../../../runtime/desk/desk.js';
import { WORDS } from '../words.js';
import { standIn } from './entries.js';
import { boundsText, type Fault } from './faults.js';
import { isRef, type Field, type LinkField, type Partner, type ValueField } from './fields.js';
import type { Sheet } from './sheet.js';

/** One pass over a form. A faulty field gives a stand-in, and adds to `faults`. */
export class Collecting {
  readonly faults: Fault[] = [];
  readonly #drafts: readonly Sheet[];

  constructor(root: Sheet) {
    this.#drafts = root.drafts;
  }

  drafts(): Draft[] {
    return this.#drafts.map(({ type, fields }) => ({
      class: type.name,
      values: this.values(fields),
    }));
  }

  values(fields: readonly Field[]): Values {
    return Object.fromEntries(
      fields.flatMap((field) => {
        if (field.locked) return [];
        const value = field.kind === 'value' ? this.#value(field) : this.#link(field);
        return value === undefined ? [] : [[field.name, value]];
      }),
    );
  }

  partner(partner: Partner): Json {
    if (isRef(partner)) return partner.id;
    return partner.entityId ?? { draft: this.#drafts.indexOf(partner) };
  }

  #value(field: ValueField): Json | undefined {
    const { reading } = field;
    if (!reading?.fault) return reading?.value;
    const label = field.entry === '' && field.domain ? WORDS.needsChoice : reading.fault;
    this.faults.push({ field, text: (wording) => wording.say(label), item: reading.item });
    return standIn(field.type);
  }

  #link(field: LinkField): Json | undefined {
    // The desk leads one draft back to another by itself, and is then free to choose their order.
    const isNamed = (one: Partner): boolean =>
      isRef(one) || one.entityId !== null || !field.implied.includes(one);
    const values = field.partners.filter(isNamed).map((partner) => this.partner(partner));
    if (values.length === 0) {
      const isLeftToModel = field.hasInitial || !field.isPlainValue;
      if (field.sheet.entityId === null && isLeftToModel) return undefined;
      if (field.isPlainValue && field.isRequired) {
        this.faults.push({ field, text: boundsText(field) });
      }
    }
    return field.end.isList ? values : (values[0] ?? null);
  }
}
