// `<rl-inspector-objects>`: the classes with their counts, and the objects of the chosen one.

import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Ref } from '../../../runtime/desk/desk.js';
import type { Registrable } from '../../base/element.js';
import { button } from '../parts/buttons.js';
import { ListElement, rowsOf, type Rows } from '../parts/list.js';
import { column, shared } from '../parts/styles.js';
import { counted, numeral } from '../parts/words.js';
import { totalsOf } from './opening.js';
import { PaneElement } from './pane.js';

/** `Book#7`, unless the label says just that. */
export function codeOf({ id, label, class: className }: Ref): string {
  return label === `${className}#${id}` ? '' : `${className}#${id}`;
}

export class ObjectsElement extends PaneElement {
  static readonly tag = 'rl-inspector-objects';
  static override styles = [
    shared,
    column,
    css`
      :host {
        container-type: inline-size;
      }
      .bar {
        padding-inline-start: 6px;
      }
      .lists {
        display: flex;
        flex: 1;
        flex-direction: column;
        min-height: 0;
      }
      .classes {
        flex: none;
        max-height: 42%;
        border-bottom: 1px solid var(--line);
        background: var(--chrome);
      }
      .found {
        flex: 1 1 0;
      }
      @container (width >= 330px) {
        .lists {
          flex-direction: row;
        }
        .classes {
          width: 42%;
          max-height: none;
          border-inline-end: 1px solid var(--line);
          border-bottom: 0;
        }
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [ListElement];
  }

  override focus(): void {
    this.renderRoot.querySelector('input')?.select();
    this.renderRoot.querySelector('input')?.focus();
  }

  protected override render(): TemplateResult {
    const { visit } = this;
    const create = (): void => visit.look({ task: 'create', pane: 'details' });
    return html`<div class="bar">
        <input
          class="grow"
          type="search"
          aria-label="Search the objects"
          aria-keyshortcuts="/"
          placeholder="Search ${visit.outlook.filter ?? 'objects'}"
          autocomplete="off"
          spellcheck="false"
          .value=${live(visit.outlook.text)}
          @input=${(event: Event) => visit.look({ text: (event.target as HTMLInputElement).value })}
          @keydown=${this.#leaveSearch}
        />
        ${button({ icon: 'plus', text: 'New', label: 'New object', key: 'n', act: create })}
      </div>
      <div class="lists">
        <rl-inspector-list class="classes" .rows=${this.#classes()}></rl-inspector-list>
        <rl-inspector-list class="found" .rows=${this.#objects()}></rl-inspector-list>
      </div>`;
  }

  readonly #leaveSearch = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    this.renderRoot.querySelector<ListElement>('.found')?.focus();
  };

  #classes(): Rows<unknown> {
    const { visit } = this;
    const { model, status, outlook } = visit;
    const totals = totalsOf(model, status.counts);
    const all = Object.values(status.counts).reduce((sum, count) => sum + count, 0);
    const names = [null, ...model.classes.map(({ name }) => name).sort()];
    return rowsOf<string | null>({
      label: 'Classes',
      question: [model.name],
      revision: model,
      current: Math.max(0, names.indexOf(outlook.filter)),
      load: (offset, limit) =>
        Promise.resolve({ total: names.length, items: names.slice(offset, offset + limit) }),
      draw: (name) =>
        html`<span class="cut grow">${name ?? 'All objects'}</span>
          <span class="figure">${numeral(name === null ? all : (totals.get(name) ?? 0))}</span>`,
      isChosen: (name) => name === outlook.filter,
      choose: (name) => visit.chooseClass(name),
    });
  }

  #objects(): Rows<unknown> {
    const { visit } = this;
    const { probe, model, outlook } = visit;
    const { filter } = outlook;
    const text = outlook.text.trim();
    return rowsOf<Ref>({
      label: 'Objects',
      question: [model.name, filter, text],
      revision: visit.revision,
      caption: (total) => (text ? counted(total, 'match', 'matches') : counted(total, 'object')),
      empty: `No ${filter ?? 'object'} ${text ? `matches “${text}”` : 'yet'}.`,
      load: (offset, limit) =>
        probe.search({ ...(filter === null ? {} : { class: filter }), text, offset, limit }),
      draw: (entity) =>
        html`<span class="cut grow" title=${entity.label}>${entity.label}</span>
          <span class="figure">${codeOf(entity)}</span>`,
      isChosen: ({ id }) => id === outlook.entity?.id,
      choose: (entity, final) => visit.choose(entity, final ? { pane: 'details' } : {}),
    });
  }
}
