// `<rl-inspector-world>`: all the panes of one world.

import { css, html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Probe } from '../../../runtime/probe/probe.js';
import { RuleloomElement, type Registrable } from '../../base/element.js';
import { button, icon } from '../parts/buttons.js';
import { layout, paneTabs, type Pane } from '../parts/layout.js';
import { notices } from '../parts/notices.js';
import type { Shortcut } from '../parts/shortcuts.js';
import { column, shared } from '../parts/styles.js';
import { steer, transport, transportStyles } from '../parts/transport.js';
import { ClockElement } from './clock.js';
import { DetailsElement } from './details.js';
import { DiagramsElement } from './diagrams.js';
import { ObjectsElement } from './objects.js';
import { importRun } from './run-files.js';
import { TimelineElement } from './timeline.js';
import { Visit } from './visit.js';

const PANES = ['diagram', 'objects', 'details', 'timeline'] as const;

export class WorldPanesElement extends RuleloomElement {
  static readonly tag = 'rl-inspector-world';
  static override properties = { probe: { attribute: false }, isLost: { attribute: false } };
  static override styles = [
    shared,
    column,
    layout,
    transportStyles,
    notices,
    css`
      /* Where there is least room, the clock comes with the timeline. */
      @container subject (height < 560px) and (width < 720px) {
        .panes:not([data-pane='timeline']) rl-inspector-clock {
          display: none;
        }
      }
      .drop {
        position: absolute;
        inset: 8px;
        border: 2px dashed var(--accent);
        border-radius: 10px;
        background: color-mix(in srgb, var(--tint) 92%, transparent);
        pointer-events: none;
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [ClockElement, DetailsElement, DiagramsElement, ObjectsElement, TimelineElement];
  }

  declare probe: Probe;
  /** Its connection is known to be down, which its owner says. */
  declare isLost: boolean;

  readonly #visit = new Visit(this);
  #wasLost = false;
  #isDropping = false;
  #focused: Element | null = null;

  constructor() {
    super();
    this.addEventListener('dragover', (event) => this.#drag(event, true));
    this.addEventListener('dragleave', (event) => this.#drag(event, false));
    this.addEventListener('drop', (event) => {
      this.#drag(event, false);
      const file = event.dataTransfer?.files[0];
      if (file && this.#visit.isReady) importRun(this.#visit, file);
    });
  }

  /** Tells whether the shortcut meant anything here. */
  obey(shortcut: Shortcut): boolean {
    const visit = this.#visit;
    if (!visit.isReady) return false;
    const { paused } = visit.status.clock;
    const acts: Partial<Record<Shortcut, (() => void) | false>> = {
      pause: () => visit.clock({ kind: paused ? 'resume' : 'pause' }),
      timer: () => visit.clock({ kind: 'next-timer' }),
      search: () => void this.#enter('objects'),
      details: () => void this.#enter('details'),
      timeline: () => void this.#enter('timeline'),
      create: () => visit.look({ task: 'create', pane: 'details' }),
      edit: Boolean(visit.entity) && (() => visit.look({ task: 'edit', pane: 'details' })),
      back: () => visit.goBack(),
      diagram: () => this.renderRoot.querySelector<DiagramsElement>('.diagram')?.showNext(),
      enlarge: () => visit.look({ isEnlarged: !visit.outlook.isEnlarged }),
      dismiss: this.#dismissal,
    };
    const act = acts[shortcut];
    if (act) act();
    return Boolean(act) || steer(visit.course, shortcut);
  }

  /** What Escape closes now, if anything. */
  get #dismissal(): (() => void) | false {
    const visit = this.#visit;
    if (visit.complaint) return () => visit.complain(null);
    if (visit.outlook.pick) return () => visit.look({ pick: null });
    return visit.outlook.task !== 'view' && (() => visit.look({ task: 'view' }));
  }

  protected override willUpdate(): void {
    if (this.#wasLost && !this.isLost) this.#visit.refresh();
    this.#wasLost = this.isLost;
    this.#focused = this.renderRoot.querySelector('.panes > :focus-within');
    this.#visit.follow(this.probe);
  }

  protected override render(): TemplateResult {
    const visit = this.#visit;
    if (!visit.isReady)
      return html`${this.#failure()}
        <p class="empty">Waiting for the world…</p>`;
    const { course, outlook } = visit;
    const past = course.cursor < course.last;
    return html`${this.#failure()} ${this.#run()} ${this.#complaint()}
      <div
        class=${classMap({ panes: true, past, enlarged: outlook.isEnlarged })}
        data-pane=${outlook.pane}
        ?inert=${visit.isChanging}
      >
        <rl-inspector-diagrams class="diagram" .visit=${visit}></rl-inspector-diagrams>
        ${paneTabs(PANES, outlook.pane, (pane) => visit.look({ pane }))}
        <rl-inspector-objects class="objects" .visit=${visit}></rl-inspector-objects>
        <rl-inspector-details class="details" .visit=${visit}></rl-inspector-details>
        <rl-inspector-timeline class="timeline" .visit=${visit}></rl-inspector-timeline>
        <div class="foot">
          ${transport(course)}
          <rl-inspector-clock .visit=${visit}></rl-inspector-clock>
        </div>
      </div>
      ${
        this.#isDropping
          ? html`<p class="drop empty"><strong>Drop a run file to import it</strong></p>`
          : nothing
      }
      ${this.#question()}`;
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector('dialog');
    if (dialog && !dialog.open && this.isConnected) dialog.showModal();
    // A pane that has just been hidden would drop the focus.
    if (this.#focused?.checkVisibility() === false && this.#visit.isReady) {
      this.renderRoot.querySelector<HTMLElement>(`.${this.#visit.outlook.pane}`)?.focus();
    }
  }

  async #enter(pane: Pane): Promise<void> {
    this.#visit.look({ pane });
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`.${pane}`)?.focus();
  }

  #drag(event: DragEvent, isOver: boolean): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (isOver !== this.#isDropping) this.requestUpdate();
    this.#isDropping = isOver;
  }

  #failure(): unknown {
    const visit = this.#visit;
    if (visit.failure === null || this.isLost) return nothing;
    return html`<div class="notice bad" role="alert">
      ${icon('warning')}
      <p class="grow">The world does not answer: ${visit.failure}</p>
      ${button({ text: 'Try again', kind: 'plain', act: () => visit.refresh() })}
    </div>`;
  }

  #complaint(): unknown {
    const visit = this.#visit;
    if (visit.complaint === null) return nothing;
    return html`<div class="notice bad">
      ${icon('warning')}
      <p class="grow" role="alert">${visit.complaint}</p>
      ${button({ icon: 'close', label: 'Dismiss', act: () => visit.complain(null) })}
    </div>`;
  }

  #run(): unknown {
    const visit = this.#visit;
    if (visit.status.origin !== 'run') return nothing;
    const close = (): void => void visit.act((probe) => probe.reset());
    return html`<div class="notice">
      ${icon('open')}
      <p class="grow" role="status">This is an imported run. Your own world waits behind it.</p>
      ${button({ text: 'Close the run', kind: 'plain', act: close })}
    </div>`;
  }

  #question(): unknown {
    const visit = this.#visit;
    if (!visit.question) return nothing;
    const { title, text, action, act } = visit.question;
    // Closing it, rather than only removing it, gives the focus back.
    const close = (): void => {
      this.renderRoot.querySelector('dialog')?.close();
      visit.ask(null);
    };
    const agree = (): void => {
      close();
      act();
    };
    return html`<dialog aria-labelledby="question" @cancel=${close}>
      <h2 id="question">${title}</h2>
      <p>${text}</p>
      <div class="choices">
        ${button({ text: 'Cancel', kind: 'plain', act: close })}
        ${button({ text: action, kind: 'danger', act: agree })}
      </div>
    </dialog>`;
  }
}
