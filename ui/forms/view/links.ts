// The field for an association, or for an argument that is an entity.

import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Page, Ref } from '../../../runtime/desk/desk.js';
import { refText } from '../../base/labels.js';
import { boundsText } from '../state/faults.js';
import { isRef, type LinkField, type Partner } from '../state/fields.js';
import type { Sheet } from '../state/sheet.js';
import { nounOf, WORDS } from '../words.js';
import type { Suggestion } from './combobox.js';
import { caption, faultOf, notes, notesId, removeButton, type Drawing } from './drawing.js';

/** Of a longer list, the rest are found by searching. */
const MOST_CHIPS = 12;

function nameOf({ wording }: Drawing, partner: Partner): string {
  if (isRef(partner)) return refText(wording, partner);
  return partner.entityId === null ? partner.title(wording) : wording.name(partner.type.name);
}

function suggestions(
  { wording }: Drawing,
  page: Page<Ref>,
  chosen: readonly Partner[],
  choose: (ref: Ref) => void,
): Page<Suggestion> {
  const items = page.items.map((ref): Suggestion => ({
    label: refText(wording, ref),
    detail: `#${ref.id}`,
    isChosen: chosen.some((one) => isRef(one) && one.id === ref.id),
    choose: () => choose(ref),
  }));
  return { total: page.total, items };
}

function remover(drawing: Drawing, field: LinkField, partner: Partner): () => void {
  return () => {
    drawing.form.change(field, () => field.remove(partner));
    drawing.focus(field.id);
  };
}

function heldBy({ held, removed }: LinkField): readonly Ref[] {
  return held.items.filter(({ id }) => !removed.some((one) => one.id === id));
}

function picker(drawing: Drawing, field: LinkField): TemplateResult {
  const { form, wording } = drawing;
  const { id, end } = field;
  const name = field.label(wording);
  const [only] = end.isList ? [] : field.picks;
  const add = (partner: Partner): void => {
    form.change(field, () => field.add(partner));
    form.leave(field);
  };
  const blank = field.hasInitial ? WORDS.initial : end.isList ? WORDS.searchToAdd : WORDS.search;
  const combobox = drawing.combobox(field, id).render({
    id,
    name,
    wording,
    text: only ? nameOf(drawing, only) : '',
    placeholder: wording.say(blank),
    isRequired: field.isRequired,
    isInvalid: faultOf(drawing, field) !== undefined,
    describedBy: notesId(field),
    clear: only ? () => form.change(field, () => field.remove(only)) : null,
    first: form
      .draftsFor(field)
      .map((draft) => ({ label: draft.title(wording), choose: () => add(draft) })),
    search: async (query) =>
      suggestions(
        drawing,
        await form.candidates(field, query),
        [...heldBy(field), ...field.picks],
        add,
      ),
  });
  const create = html`<button
    type="button"
    class="plus"
    part="button new"
    aria-label=${wording.say(WORDS.newFor, { class: nounOf(wording, end.class), name })}
    @click=${() => drawing.focus(`${form.addDraft(field).id}-fields`)}
  >
    ${wording.say(WORDS.new)}
  </button>`;
  return html`<div class="row">${combobox}${form.canDraft(field) ? create : nothing}</div>`;
}

function removalSearch(drawing: Drawing, field: LinkField, entityId: number): TemplateResult {
  const { form, wording } = drawing;
  const id = `${field.id}-remove`;
  const name = wording.say(WORDS.findToRemove, { count: field.held.total.toLocaleString() });
  const within = { id: entityId, member: field.name };
  const remove = (ref: Ref): void => form.change(field, () => field.remove(ref));
  return html`<label class="visually-hidden" for=${id}>${name}</label> ${drawing
      .combobox(field, id)
      .render({
        id,
        name,
        wording,
        text: '',
        placeholder: name,
        search: async (query) =>
          suggestions(drawing, await form.desk.search({ within, ...query }), field.removed, remove),
      })}`;
}

function chips(drawing: Drawing, field: LinkField): TemplateResult | typeof nothing {
  const { wording } = drawing;
  const fixed: readonly Partner[] = field.implied;
  const loose = field.end.isList
    ? field.picks.filter((one) => isRef(one) || one.parent !== field)
    : [];
  const all = [...new Set([...heldBy(field).slice(0, MOST_CHIPS), ...fixed, ...loose])];
  if (all.length === 0) return nothing;
  return html`<ul class="chips" aria-labelledby="${field.id}-label">
    ${all.map((partner) => {
      const name = nameOf(drawing, partner);
      const remove = removeButton(wording, name, remover(drawing, field, partner));
      return html`<li part="chip">
        <span>${name}</span>${fixed.includes(partner) ? nothing : remove}
      </li>`;
    })}
  </ul>`;
}

function draft(drawing: Drawing, field: LinkField, sheet: Sheet): TemplateResult {
  const { wording } = drawing;
  const title = wording.say(WORDS.draft, { class: nounOf(wording, sheet.type.name) });
  return html`<div class="draft" part="draft" role="group" aria-labelledby="${sheet.id}-title">
    <div class="draft-title">
      <span id="${sheet.id}-title">${title}</span>
      ${removeButton(wording, sheet.title(wording), remover(drawing, field, sheet))}
    </div>
    ${drawing.sheet(sheet)}
  </div>`;
}

export function linkField(drawing: Drawing, field: LinkField): TemplateResult {
  const { end, drafts, count, sheet } = field;
  const isSettled = !end.isList && drafts.length + field.implied.length > 0;
  const isShort = end.isList && field.isRequired && count < end.min;
  const hint = isShort ? boundsText(field)(drawing.wording) : null;
  const isLong = field.held.total > MOST_CHIPS && sheet.entityId !== null;
  return html`<div class="field" part="field" data-field=${field.name}>
    ${caption(drawing, field)}${chips(drawing, field)}
    ${isLong ? removalSearch(drawing, field, sheet.entityId) : nothing}
    ${repeat(
      drafts,
      ({ id }) => id,
      (one) => draft(drawing, field, one),
    )}
    ${isSettled ? nothing : picker(drawing, field)}${notes(drawing, field, hint)}
  </div>`;
}
