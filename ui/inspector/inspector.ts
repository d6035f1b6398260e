// `<rl-inspector>`: the choice of a subject, the news of builds, and the chosen subject's panes.

import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { RuleloomElement, type Registrable } from '../base/element.js';
import { ActorElement } from './actor/actor.js';
import { BuildsElement } from './builds.js';
import { windowOf } from './parts/answer.js';
import { button, icon } from './parts/buttons.js';
import { notices } from './parts/notices.js';
import { prefer, preferences, THEMES, type Theme } from './parts/preferences.js';
import { shortcutList, shortcutOf, shortcutStyles } from './parts/shortcuts.js';
import { shared } from './parts/styles.js';
import type { Build, Subject } from './subject.js';
import { WorldPanesElement } from './world/world.js';

/** Subjects of the same name are numbered. */
function namesOf(subjects: readonly Subject[]): readonly string[] {
  const seen = new Map<string, number>();
  return subjects.map(({ name }) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}

/**
 * Shows worlds and XState actors, one at a time. It fills its box, which must have a height.
 *
 * @tag rl-inspector
 * @attr theme - `system`, `light` or `dark`. It starts as the user last chose.
 * @slot actions - Buttons at the end of the top bar.
 * @csspart bar - The top bar.
 * @cssprop --rl-accent - The colour of what is chosen or active.
 * @cssprop --rl-highlight - The colour of the past, and of the transition just taken.
 */
export class InspectorElement extends RuleloomElement {
  static readonly tag = 'rl-inspector';
  static override properties = {
    subjects: { attribute: false },
    chosen: { attribute: false },
    builds: { attribute: false },
    connection: { attribute: false },
    theme: { reflect: true },
  };
  static override styles = [
    shared,
    notices,
    shortcutStyles,
    css`
      :host {
        --rl-control-height: 28px;
        --rl-radius: 6px;

        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        height: 100%;
        color-scheme: light dark;
        background: var(--panel);
        font:
          13px / 1.4 Inter,
          system-ui,
          sans-serif;
        text-align: start;
      }
      @media (pointer: coarse) {
        :host {
          --rl-control-height: 38px;
        }
      }
      :host([theme='light']) {
        color-scheme: light;
      }
      :host([theme='dark']) {
        color-scheme: dark;
      }
      section {
        display: flex;
        flex-direction: column;
        min-height: 200px;
        overflow: hidden;
        container-type: inline-size;
      }
      .bar {
        gap: 2px;
        background: var(--chrome);
      }
      .brand {
        display: flex;
        align-items: center;
        gap: 7px;
        margin-inline-end: 8px;
        color: var(--accent);
        font-weight: 650;
        white-space: nowrap;
      }
      .bar select {
        max-width: 280px;
        text-overflow: ellipsis;
      }
      @container (width < 480px) {
        .brand span {
          display: none;
        }
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [ActorElement, BuildsElement, WorldPanesElement];
  }

  declare subjects: readonly Subject[];
  /** The id of the subject in view. Failing that it shows one of the same name, or the first. */
  declare chosen: string | null;
  declare builds: readonly Build[];
  declare connection: 'open' | 'lost';
  declare theme: Theme;

  #subject: Subject | undefined;
  #listening: AbortController | null = null;

  constructor() {
    super();
    this.subjects = this.builds = [];
    this.chosen = null;
    this.connection = 'open';
    this.theme = preferences().theme;
  }

  override focus(): void {
    this.shadowRoot?.querySelector('section')?.focus({ preventScroll: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    let isInUse = false;
    const pressOutside = (event: KeyboardEvent): void => {
      const isAdrift = event.target === this.ownerDocument.body;
      if (isAdrift && (isInUse || this.#fillsWindow)) this.#press(event);
    };
    this.addEventListener('keydown', (event) => this.#press(event), { signal });
    // A control that vanishes leaves the focus on the body, but the user is still here.
    const note = (event: Event): void => void (isInUse = event.composedPath().includes(this));
    this.ownerDocument.addEventListener('keydown', pressOutside, { signal });
    this.ownerDocument.addEventListener('focusin', note, { signal, capture: true });
    this.ownerDocument.addEventListener('pointerdown', note, { signal, capture: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  /** If so, the keys are its own even while nothing has the focus. */
  get #fillsWindow(): boolean {
    const { innerWidth, innerHeight } = windowOf(this);
    return this.clientWidth * this.clientHeight > 0.9 * innerWidth * innerHeight;
  }

  get #help(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  #press(event: KeyboardEvent): void {
    const shortcut = shortcutOf(event);
    if (!shortcut) return;
    const panes = this.renderRoot.querySelector<ActorElement | WorldPanesElement>('.subject');
    if (shortcut === 'help') this.#help?.showModal();
    else if (!panes?.obey(shortcut)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('subjects') && !changed.has('chosen')) return;
    const { subjects, chosen } = this;
    const old = this.#subject;
    this.#subject =
      subjects.find(({ id }) => id === chosen) ??
      subjects.find(({ id }) => id === old?.id) ??
      subjects.findLast(({ name }) => name === old?.name) ??
      subjects[0];
  }

  protected override render(): TemplateResult {
    const next = THEMES[(THEMES.indexOf(this.theme) + 1) % THEMES.length]!;
    const turn = (): void => prefer({ theme: (this.theme = next) });
    const help = (): void => this.#help?.showModal();
    return html`<section aria-label="Ruleloom inspector" tabindex="-1">
      <div class="bar" part="bar">
        <span class="brand">${icon('logo')}<span>Ruleloom inspector</span></span>
        ${this.#choice()}
        <span class="grow"></span>
        ${button({ icon: this.theme, label: `Theme: ${this.theme}. Change to ${next}`, act: turn })}
        ${button({ icon: 'keys', label: 'Keyboard shortcuts', key: '?', act: help })}
        <slot name="actions"></slot>
      </div>
      ${this.connection === 'lost' ? this.#lost() : nothing}
      <rl-inspector-builds .builds=${this.builds}></rl-inspector-builds>
      ${this.#panes()}
      <dialog aria-labelledby="keys">
        <h2 id="keys">Keyboard shortcuts</h2>
        ${shortcutList()}
        <div class="choices">
          ${button({ text: 'Close', kind: 'plain', act: () => this.#help?.close() })}
        </div>
      </dialog>
    </section>`;
  }

  #choice(): unknown {
    const { subjects } = this;
    if (subjects.length < 2) return html`<strong class="cut">${this.#subject?.name}</strong>`;
    const names = namesOf(subjects);
    const choose = (event: Event): void => {
      this.chosen = (event.target as HTMLSelectElement).value;
    };
    const group = (kind: Subject['kind'], label: string): unknown => {
      const options = subjects.flatMap((subject, index) =>
        subject.kind === kind
          ? html`<option value=${subject.id} .selected=${live(subject === this.#subject)}>
              ${names[index]}
            </option>`
          : [],
      );
      return options.length > 0 ? html`<optgroup label=${label}>${options}</optgroup>` : nothing;
    };
    return html`<select aria-label="Subject" @change=${choose}>
      ${group('world', 'Worlds')} ${group('actor', 'XState actors')}
    </select>`;
  }

  #lost(): TemplateResult {
    return html`<div class="notice bad" role="alert">
      ${icon('warning')}
      <p><strong>The connection is lost.</strong> This is what was last seen, until it is back.</p>
    </div>`;
  }

  #panes(): TemplateResult {
    const subject = this.#subject;
    if (subject?.kind === 'actor') {
      return html`<rl-inspector-actor
        class="subject"
        .actor=${subject.actor}
      ></rl-inspector-actor>`;
    }
    if (subject) {
      return html`<rl-inspector-world
        class="subject"
        .probe=${subject.probe}
        .isLost=${this.connection === 'lost'}
      ></rl-inspector-world>`;
    }
    const isBroken = this.builds.some(({ faults }) => faults.length > 0);
    return html`<div class="empty">
      <strong>Nothing to inspect yet</strong>
      <p>
        ${
          isBroken
            ? 'Mend the model and save it, and it will appear here.'
            : html`Save a model, or call <code>inspect(world)</code> in a program.`
        }
      </p>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-inspector': InspectorElement;
  }
}
