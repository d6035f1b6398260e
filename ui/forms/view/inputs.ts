// The input for each type of value.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { TypeDescription } from '../../../runtime/description/description.js';
import type { Json } from '../../../runtime/desk/desk.js';
import { blankOf, entryOf, GARBLED, present, type Entry } from '../state/entries.js';
import type { ValueField } from '../state/fields.js';
import { Sending } from '../state/sending.js';
import { WORDS } from '../words.js';
import { caption, faultOf, notes, notesId, removeButton, type Drawing } from './drawing.js';
import { initialText } from './values.js';

/** A field's input, or that of one item of a list. */
interface Input {
  readonly field: ValueField;
  readonly id: string;
  readonly type: TypeDescription;
  readonly entry: Entry;
  /** For an item, which has no label. */
  readonly name: string | null;
  readonly isInvalid: boolean;
  readonly set: (entry: Entry) => void;
}

const INPUT_TYPES: Partial<Record<TypeDescription['kind'], string>> = {
  Integer: 'number',
  Double: 'number',
  Date: 'date',
  Time: 'time',
  Instant: 'datetime-local',
};

function textInput(drawing: Drawing, input: Input): TemplateResult {
  const { field, id, entry, name, isInvalid, set } = input;
  const { kind } = present(input.type);
  const take = ({ target }: Event): void => {
    const { validity, value } = target as HTMLInputElement;
    set(validity.badInput ? GARBLED : value);
  };
  // Half a date fires no `input`.
  const recheck = (event: Event): void => {
    if ((event.target as HTMLInputElement).validity.badInput !== (entry === GARBLED)) take(event);
  };
  const value = live(entry === GARBLED ? '' : entry);
  const placeholder = field.isAutomatic && !name ? initialText(drawing, field) : nothing;
  if (kind === 'Unknown' || (kind === 'String' && field.hasLines)) {
    return html`<textarea
      id=${id}
      part="input"
      class=${kind}
      rows=${kind === 'Unknown' ? 1 : 3}
      spellcheck=${kind === 'String'}
      placeholder=${placeholder}
      aria-label=${name ?? nothing}
      aria-invalid=${isInvalid ? 'true' : nothing}
      aria-describedby=${notesId(field)}
      .value=${value}
      @input=${take}
    ></textarea>`;
  }
  const hasSeconds = /:\d\d:\d\d/.test(String(entry)) && (kind === 'Time' || kind === 'Instant');
  return html`<input
    id=${id}
    part="input"
    class=${kind}
    type=${INPUT_TYPES[kind] ?? 'text'}
    step=${kind === 'Double' || hasSeconds ? 'any' : nothing}
    inputmode=${kind === 'Decimal' ? 'decimal' : nothing}
    autocomplete="off"
    placeholder=${placeholder}
    aria-label=${name ?? nothing}
    aria-required=${field.isRequired ? 'true' : nothing}
    aria-invalid=${isInvalid ? 'true' : nothing}
    aria-describedby=${notesId(field)}
    .value=${value}
    @input=${take}
    @keyup=${recheck}
    @blur=${recheck}
  />`;
}

function checkbox({ field, id, entry, name, isInvalid, set }: Input): TemplateResult {
  return html`<input
    id=${id}
    part="input"
    type="checkbox"
    aria-label=${name ?? nothing}
    aria-invalid=${isInvalid ? 'true' : nothing}
    aria-describedby=${notesId(field)}
    .checked=${live(entry === 'true')}
    @change=${({ target }: Event) => set(String((target as HTMLInputElement).checked))}
  />`;
}

function nameOf({ wording }: Drawing, { field, type }: Input, value: Json, label: string): string {
  const given = present(type);
  if (typeof value === 'boolean') return wording.say(value ? WORDS.yes : WORDS.no);
  if (given.kind !== 'enum' || typeof value !== 'string') return label;
  return given.name
    ? wording.nameIn([given.name], value)
    : wording.name(field.sheet.type.name, field.name, value);
}

function select(drawing: Drawing, input: Input, values: readonly Json[]): TemplateResult {
  const { field, id, type, entry, name, isInvalid, set } = input;
  const options = values
    .filter((value) => value !== null)
    .map((value) => {
      const text = String(entryOf(type, value));
      const label = field.domain?.items.find((choice) => choice.value === value)?.label ?? text;
      return { text, label: nameOf(drawing, input, value, label) };
    });
  // A choice that has left its domain stays, for the model to say why it will not do.
  if (entry && !options.some(({ text }) => text === entry)) {
    options.push({ text: String(entry), label: nameOf(drawing, input, entry, String(entry)) });
  }
  const { wording } = drawing;
  const unset = type.kind === 'optional' ? wording.say(WORDS.unset) : null;
  const blank = field.isAutomatic && !name ? initialText(drawing, field) : unset;
  if (blank !== null || !entry)
    options.unshift({ text: '', label: blank ?? wording.say(WORDS.choose) });
  return html`<select
    id=${id}
    part="input"
    aria-label=${name ?? nothing}
    aria-required=${field.isRequired ? 'true' : nothing}
    aria-invalid=${isInvalid ? 'true' : nothing}
    aria-describedby=${notesId(field)}
    @change=${({ target }: Event) => set((target as HTMLSelectElement).value)}
  >
    ${options.map(
      ({ text, label }) =>
        html`<option value=${text} .selected=${live(text === entry)}>${label}</option>`,
    )}
  </select>`;
}

/** For a domain that is too long for a `<select>`. */
function domainSearch(drawing: Drawing, input: Input, form: Sending): TemplateResult {
  const { field, id, type, entry, isInvalid, set } = input;
  const { wording } = drawing;
  return drawing.combobox(field, id).render({
    id,
    wording,
    isInvalid,
    name: field.label(wording),
    text: String(entry),
    placeholder: wording.say(WORDS.search),
    isRequired: field.isRequired,
    describedBy: notesId(field),
    clear: () => set(''),
    search: async (query) => {
      const page = await form.choices(field, query);
      const items = (page?.items ?? []).map(({ value, label }) => ({
        label: nameOf(drawing, input, value, label),
        choose: () => set(entryOf(type, value)),
      }));
      return { total: page?.total ?? 0, items };
    },
  });
}

function list(drawing: Drawing, input: Input, itemType: TypeDescription): TemplateResult {
  const { wording } = drawing;
  const { field, id, set } = input;
  const entries = input.entry as readonly Entry[];
  const listName = input.name ?? field.label(wording);
  const faulty = faultOf(drawing, field)?.item;
  const items = entries.map((entry, index) => {
    const name = wording.say(WORDS.item, { name: listName, number: index + 1 });
    const item: Input = {
      field,
      id: `${id}-${index}`,
      type: itemType,
      entry,
      name,
      isInvalid: input.isInvalid && (faulty ?? 0) === index,
      set: (changed) => set(entries.with(index, changed)),
    };
    const remove = (): void => {
      set(entries.toSpliced(index, 1));
      drawing.focus(`${id}-add`);
    };
    return html`<div class="row">
      ${control(drawing, item)}${removeButton(wording, name, remove)}
    </div>`;
  });
  const add = (): void => {
    set([...entries, blankOf(itemType)]);
    drawing.focus(`${id}-${entries.length}`);
  };
  return html`<div id=${id} class="items" role="group" aria-label=${listName}>
    ${items}
    <button
      id="${id}-add"
      type="button"
      class="plus"
      part="button"
      aria-label=${wording.say(WORDS.addTo, { name: listName })}
      aria-describedby=${notesId(field)}
      @click=${add}
    >
      ${wording.say(WORDS.add)}
    </button>
  </div>`;
}

function isCheckbox({ field, type, name }: Pick<Input, 'field' | 'type' | 'name'>): boolean {
  return type.kind === 'Boolean' && (name !== null || !field.hasInitial);
}

function control(drawing: Drawing, input: Input): TemplateResult {
  const type = present(input.type);
  const domain = input.name === null ? input.field.domain : null;
  if (type.kind === 'list') return list(drawing, input, type.of);
  if (isCheckbox(input)) return checkbox(input);
  if (domain && drawing.form instanceof Sending) {
    if (domain.total > domain.items.length) return domainSearch(drawing, input, drawing.form);
    const values = domain.items.map(({ value }) => value);
    return select(drawing, input, values);
  }
  if (type.kind === 'Boolean') return select(drawing, input, [true, false]);
  return type.kind === 'enum' ? select(drawing, input, type.values) : textInput(drawing, input);
}

export function valueField(drawing: Drawing, field: ValueField): TemplateResult {
  const { form, wording } = drawing;
  const { id, type, entry, meanwhile } = field;
  const input: Input = {
    field,
    id,
    type,
    entry,
    name: null,
    isInvalid: faultOf(drawing, field) !== undefined,
    set: (changed) => form.change(field, () => (field.entry = changed)),
  };
  const hidesPlaceholder = ['Date', 'Time', 'Instant'].includes(present(type).kind);
  const initial =
    field.isAutomatic && hidesPlaceholder && !entry ? initialText(drawing, field) : null;
  const hint = meanwhile === null ? initial : wording.say(WORDS.meanwhile, { value: meanwhile });
  return html`<div
    class=${isCheckbox(input) ? 'field check' : 'field'}
    part="field"
    data-field=${field.name}
    @focusout=${() => form.leave(field)}
  >
    ${caption(drawing, field)}${control(drawing, input)}${notes(drawing, field, hint)}
  </div>`;
}
