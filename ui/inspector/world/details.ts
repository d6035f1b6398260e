// `<rl-inspector-details>`: the chosen object, or the form that edits it or creates another.

import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { EntityView, MemberView, Problem, Verdict } from '../../../runtime/desk/desk.js';
import type { Registrable } from '../../base/element.js';
import { CreateFormElement } from '../../forms/create-form.js';
import { EditFormElement } from '../../forms/edit-form.js';
import { button, link } from '../parts/buttons.js';
import { column, shared } from '../parts/styles.js';
import { EventsElement } from './events.js';
import { LinksElement } from './links.js';
import { codeOf } from './objects.js';
import { classNamed, isEmpty } from './opening.js';
import { PaneElement } from './pane.js';

const GROUPS = { attribute: 'Values', end: 'Links', derived: 'Derived' } as const;

/** A long path breaks after its dots. */
function stateTag(path: string): TemplateResult {
  const names = path.split(/(?<=\.)/).map((name) => html`${name}<wbr />`);
  return html`<span class="tag">${names}</span>`;
}

export class DetailsElement extends PaneElement {
  static readonly tag = 'rl-inspector-details';
  static override styles = [
    shared,
    column,
    css`
      .bar .figure {
        margin-inline-start: 4px;
      }
      .bar > button:first-child {
        margin-inline-start: -6px;
      }
      .bar select {
        margin-inline-start: 4px;
      }
      dl {
        display: grid;
        grid-template-columns: minmax(72px, 32%) minmax(0, 1fr);
        align-items: baseline;
        gap: 5px 10px;
      }
      dt {
        color: var(--faint);
      }
      dt,
      dd {
        overflow-wrap: anywhere;
      }
      .value {
        white-space: pre-wrap;
      }
      .states {
        display: flex;
        flex-wrap: wrap;
        gap: 4px;
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [CreateFormElement, EditFormElement, EventsElement, LinksElement];
  }

  /** The class that the user chose to create, if not the one in view. */
  #creating: string | null = null;
  #undeleted: { readonly id: number; readonly problem: Problem } | null = null;
  #shown = '';
  #hadFocus = false;

  override focus(): void {
    this.renderRoot.querySelector('h2')?.focus();
    this.renderRoot.querySelector<HTMLElement>('rl-create-form, rl-edit-form')?.focus();
  }

  protected override willUpdate(): void {
    this.#hadFocus ||= this.matches(':focus-within');
    if (this.visit.outlook.task !== 'create') this.#creating = null;
  }

  protected override render(): unknown {
    const { entity, outlook } = this.visit;
    if (outlook.task === 'create') return this.#creation();
    if (!entity) return this.#absence();
    return html`${this.#heading(entity)}
    ${keyed(
      `${entity.id} ${outlook.task}`,
      html`<div class="scroll" role="group" aria-label="Details" tabindex="0">
        ${outlook.task === 'edit' ? this.#editing(entity) : this.#facts(entity)}
      </div>`,
    )}`;
  }

  /** A followed link or a finished form is gone, and would take the focus with it. */
  protected override updated(): void {
    const { entity, outlook } = this.visit;
    if (entity === undefined && outlook.task !== 'create') return;
    const shown = `${entity?.id ?? ''} ${outlook.task}`;
    const opensForm = outlook.task !== 'view' && !this.#shown.endsWith(outlook.task);
    const isLost = this.#hadFocus && this.ownerDocument.activeElement === this.ownerDocument.body;
    if (this.#shown && shown !== this.#shown && (opensForm || isLost)) this.focus();
    this.#shown = shown;
    this.#hadFocus = false;
  }

  #back(): unknown {
    const { visit } = this;
    const from = visit.outlook.trail.at(-1);
    const act = (): void => visit.goBack();
    return from ? button({ icon: 'back', label: `Back to ${from.label}`, key: 'b', act }) : nothing;
  }

  #heading(entity: EntityView): TemplateResult {
    const { visit } = this;
    const isOpen = ({ kind, lock }: MemberView): boolean => kind !== 'derived' && lock === null;
    const canEdit = entity.members.some(isOpen);
    const edit = (): void => visit.look({ task: visit.outlook.task === 'edit' ? 'view' : 'edit' });
    return html`<div class="bar">
      ${this.#back()}
      <h2 class="cut" tabindex="-1" title=${entity.label}>${entity.label}</h2>
      <span class="figure">${codeOf(entity)}</span><span class="grow"></span>
      ${button({
        icon: 'edit',
        label: 'Edit',
        key: 'e',
        enabled: canEdit,
        hint: canEdit ? null : 'Nothing in it can be changed now',
        act: edit,
      })}
      ${button({ icon: 'bin', label: 'Delete', act: () => this.#delete(entity) })}
    </div>`;
  }

  #facts(entity: EntityView): TemplateResult {
    const { visit } = this;
    const section = (title: string, content: TemplateResult): TemplateResult =>
      html`<div class="section">
        <h3>${title}</h3>
        ${content}
      </div>`;
    const states = entity.machines.map(
      ({ name, text }) =>
        html`<dt>${name}</dt>
          <dd class="states">${text.split(' and ').map(stateTag)}</dd>`,
    );
    const events = html`<rl-inspector-events
      .visit=${visit}
      .entityId=${entity.id}
    ></rl-inspector-events>`;
    // A sender also binds edits, so one that is named stays in sight.
    const hasEvents = Boolean(classNamed(visit.model, entity.class)?.events.length);
    const groups = Object.entries(GROUPS).map(([kind, title]) => {
      const members = entity.members.filter((member) => member.kind === kind);
      const rows = members.map((member) => this.#member(entity, member));
      return rows.length > 0 ? section(title, html`<dl>${rows}</dl>`) : nothing;
    });
    return html`${this.#refusal(entity)}
    ${states.length > 0 ? section('State', html`<dl>${states}</dl>`) : nothing}
    ${hasEvents || visit.outlook.sender !== null ? section('Events', events) : nothing} ${groups}`;
  }

  #member({ id }: EntityView, { name, text, links, value }: MemberView): TemplateResult {
    const shown = links
      ? html`<rl-inspector-links
          .visit=${this.visit}
          .owner=${id}
          .member=${name}
          .links=${links}
        ></rl-inspector-links>`
      : text
        ? html`<span class="value">${text}</span>`
        : html`<span class="faint">${value === null ? 'none' : 'empty'}</span>`;
    return html`<dt>${name}</dt>
      <dd data-member=${name}>${shown}</dd>`;
  }

  #refusal({ id }: EntityView): unknown {
    if (this.#undeleted?.id !== id) return (this.#undeleted = null);
    const { problem } = this.#undeleted;
    return html`<div class="section">
      <p class="problem" role="alert">
        It cannot be deleted: ${problem.message}
        ${problem.source && link(problem.source, () => this.visit.showProblem(problem))}
      </p>
    </div>`;
  }

  #delete({ id, label }: EntityView): void {
    const { visit } = this;
    const command = { kind: 'delete', id, by: visit.outlook.sender } as const;
    const note = (verdict: Verdict): boolean => {
      this.#undeleted = verdict.ok ? null : { id, problem: verdict.problem };
      return verdict.ok;
    };
    const act = (): void => void visit.act(async (probe) => note(await probe.perform(command)));
    void visit.act(async (probe) => {
      if (!note(await probe.attempt(command))) return;
      const text = 'Its parts go with it, and so does whatever cannot exist without it.';
      visit.ask({ title: `Delete ${label}?`, text, action: 'Delete', act });
    });
  }

  #editing({ id }: EntityView): TemplateResult {
    const { visit } = this;
    const finish = (): void => visit.look({ task: 'view' });
    return html`<div class="section">
      <rl-edit-form
        .desk=${visit.desk}
        .entityId=${id}
        .by=${visit.outlook.sender}
        @rl-done=${finish}
        @rl-cancel=${finish}
      ></rl-edit-form>
    </div>`;
  }

  #creation(): TemplateResult {
    const { visit } = this;
    const { filter, className, sender } = visit.outlook;
    const classes = visit.model.classes.filter(({ kind }) => kind === 'class');
    const wanted = this.#creating ?? filter ?? className ?? '';
    const type = classes.find(({ lineage }) => lineage.includes(wanted)) ?? classes[0];
    const names = classes.map(({ name }) => name).sort();
    const cancel = (): void => visit.look({ task: 'view' });
    const change = (event: Event): void => {
      this.#creating = (event.target as HTMLSelectElement).value;
      this.requestUpdate();
    };
    return html`<div class="bar">
        <h2 tabindex="-1">New</h2>
        <select class="grow" aria-label="Class to create" @change=${change}>
          ${names.map((name) => html`<option .selected=${name === type?.name}>${name}</option>`)}
        </select>
        ${button({ icon: 'close', label: 'Close the form', act: cancel })}
      </div>
      ${
        type
          ? html`<div class="scroll">
              <div class="section">
                <rl-create-form
                  .desk=${visit.desk}
                  .className=${type.name}
                  .by=${sender}
                  @rl-done=${this.#created}
                  @rl-cancel=${cancel}
                ></rl-create-form>
              </div>
            </div>`
          : html`<p class="empty">This model has no class that can have objects.</p>`
      }`;
  }

  readonly #created = ({ detail }: CustomEvent<{ verdict: Verdict }>): void => {
    const { visit } = this;
    const id = detail.verdict.ok ? detail.verdict.created[0] : undefined;
    void visit.act(async (probe) => {
      const entity = id === undefined ? null : await probe.read(id);
      if (entity) visit.choose(entity);
      else visit.look({ task: 'view' });
    });
  };

  #absence(): TemplateResult {
    const { visit } = this;
    const { entity, className } = visit.outlook;
    const create = (): void => visit.look({ task: 'create' });
    const isPast = visit.course.cursor < visit.course.last;
    let content: unknown = nothing;
    if (entity && visit.entity === null) {
      content = html`<p>
        ${isPast ? 'It does not exist at this moment.' : 'It no longer exists.'}
      </p>`;
    } else if (!entity && className) {
      content = html`<strong>
          ${isEmpty(visit.status) ? 'This world is empty' : `There is no ${className} yet`}
        </strong>
        <p>Create an object, then send it events and watch its statechart.</p>
        ${button({ icon: 'plus', text: `New ${className}`, kind: 'primary', act: create })}`;
    } else if (!entity) {
      content = html`<strong>This model has no classes</strong>
        <p>Begin with one, such as <code>class Book { title; }</code></p>`;
    }
    return html`<div class="bar">
        ${this.#back()}
        <h2 class="cut" tabindex="-1">${entity?.label ?? className ?? 'Details'}</h2>
      </div>
      <div class="empty">${content}</div>`;
  }
}
