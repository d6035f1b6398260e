// `<rl-inspector-actor>`: an XState actor that no model wrote, and its events so far.

import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { RuleloomElement, type Registrable } from '../../base/element.js';
import { ChartViewElement } from '../../diagram/chart-view.js';
import type { Picked } from '../../diagram/figure/figure.js';
import { enlarger, layout, paneTabs, type Pane } from '../parts/layout.js';
import { ListElement, rowsOf, type Rows } from '../parts/list.js';
import { Pace } from '../parts/pace.js';
import { excerptInChart } from '../parts/picks.js';
import type { Shortcut } from '../parts/shortcuts.js';
import { SourceElement } from '../parts/source.js';
import { column, shared } from '../parts/styles.js';
import { steer, transport, transportStyles, type Course } from '../parts/transport.js';
import { timeText } from '../parts/words.js';
import type { ActorMoment, ForeignActor } from '../subject.js';
import { SenderElement } from './sender.js';

const PANES = ['diagram', 'details', 'timeline'] as const;

function innermost(paths: readonly string[]): readonly string[] {
  return paths.filter((path) => path && !paths.some((other) => other.startsWith(`${path}.`)));
}

export class ActorElement extends RuleloomElement {
  static readonly tag = 'rl-inspector-actor';
  static override properties = { actor: { attribute: false } };
  static override styles = [
    shared,
    column,
    layout,
    transportStyles,
    css`
      rl-chart-view,
      rl-inspector-list {
        flex: 1 1 0;
        min-height: 0;
      }
      .states {
        display: flex;
        flex-wrap: wrap;
        gap: 4px;
      }
      .states .tag {
        flex: 0 1 auto;
      }
      .bar .figure {
        margin-inline-end: 6px;
      }
      pre,
      .tag {
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [ChartViewElement, ListElement, SenderElement, SourceElement];
  }

  declare actor: ForeignActor;

  readonly #pace = new Pace(this, () => this.requestUpdate());
  /** The number of the moment in view; null follows the present. */
  #cursor: number | null = null;
  #pane: Pane = 'details';
  #isEnlarged = false;
  #pick: Picked | null = null;

  /** Tells whether the shortcut meant anything here. */
  obey(shortcut: Shortcut): boolean {
    if (shortcut === 'enlarge') this.#enlarge(!this.#isEnlarged);
    else if (shortcut === 'dismiss' && this.#pick) this.#choose(null);
    else return steer(this.#course, shortcut);
    return true;
  }

  get #course(): Course {
    const { moments } = this.actor;
    const first = moments[0]?.number ?? 0;
    const last = moments.at(-1)?.number ?? 0;
    const go = (number: number): void => {
      this.#cursor = number < last ? number : null;
      this.renderRoot.querySelector<ListElement>('rl-inspector-list')?.reveal(number - first);
      this.requestUpdate();
    };
    return { first, last, cursor: Math.max(first, Math.min(last, this.#cursor ?? last)), go };
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('actor')) this.#cursor = this.#pick = null;
    this.#pace.follow(this.actor);
  }

  protected override render(): TemplateResult {
    const course = this.#course;
    const moment = this.actor.moments.findLast(({ number }) => number <= course.cursor);
    const show = (pane: Pane): void => {
      this.#pane = pane;
      this.requestUpdate();
    };
    return html`<div
      class=${classMap({ panes: true, past: course.cursor < course.last, enlarged: this.#isEnlarged })}
      data-pane=${this.#pane}
    >
      <div class="diagram">
        <div class="bar">
          <h2 class="grow">Statechart</h2>
          ${enlarger(this.#isEnlarged, (is) => this.#enlarge(is))}
        </div>
        ${this.#diagram(moment)}
      </div>
      ${paneTabs(PANES, this.#pane, show)}
      <div class="details">${this.#details(moment)}</div>
      <div class="timeline">
        <div class="bar"><h2>Timeline</h2></div>
        <rl-inspector-list .rows=${this.#rows(course)}></rl-inspector-list>
      </div>
      <div class="foot">${transport(course)}</div>
    </div>`;
  }

  #enlarge(isEnlarged: boolean): void {
    this.#isEnlarged = isEnlarged;
    this.requestUpdate();
  }

  #choose(pick: Picked | null): void {
    this.#pick = pick;
    this.requestUpdate();
  }

  #diagram(moment: ActorMoment | undefined): TemplateResult {
    const { chart } = this.actor;
    if (!chart) return html`<p class="empty">This actor is no machine, so it has no chart.</p>`;
    const excerpt = this.#pick && excerptInChart(chart, this.#pick);
    return html`<rl-chart-view
        .chart=${chart}
        .live=${moment ? { active: moment.active, taken: moment.taken, timers: [] } : null}
        .selected=${this.#pick?.id ?? null}
        @rl-pick=${({ detail }: CustomEvent<Picked>) => this.#choose(detail)}
      ></rl-chart-view>
      ${
        excerpt &&
        html`<rl-inspector-source
          .excerpt=${excerpt}
          @rl-dismiss=${() => this.#choose(null)}
        ></rl-inspector-source>`
      }`;
  }

  #details(moment: ActorMoment | undefined): TemplateResult {
    const { actor } = this;
    const section = (title: string, content: unknown): TemplateResult =>
      html`<div class="section" data-section=${title}>
        <h3>${title}</h3>
        ${content}
      </div>`;
    const states = innermost(moment?.active ?? []).map(
      (path) => html`<span class="tag">${path}</span>`,
    );
    const sender = html`<rl-inspector-sender
      .actor=${actor}
      @rl-sent=${() => steer(this.#course, 'present')}
    ></rl-inspector-sender>`;
    return html`<div class="bar">
        <h2 class="cut grow">${actor.chart?.name ?? 'Actor'}</h2>
        <span class="figure">XState ${actor.version}, ${actor.status}</span>
      </div>
      <div class="scroll" role="group" aria-label="Details" tabindex="0">
        ${states.length > 0 ? section('State', html`<p class="states">${states}</p>`) : nothing}
        ${section('Events', sender)}
        ${moment?.context ? section('Context', html`<pre>${moment.context}</pre>`) : nothing}
        ${moment?.event ? section('Last event', html`<pre>${moment.event}</pre>`) : nothing}
      </div>`;
  }

  #rows({ first, cursor, last, go }: Course): Rows<unknown> {
    const { moments } = this.actor;
    return rowsOf<ActorMoment>({
      label: 'Timeline',
      question: [this.actor],
      revision: moments.at(-1) ?? last,
      current: cursor - first,
      empty: 'No event yet.',
      load: (offset, limit) =>
        Promise.resolve({ total: moments.length, items: moments.slice(offset, offset + limit) }),
      draw: ({ number, title, active, time }) =>
        html`<span class="figure number">${number}</span>
          <span class="cut ${number > cursor ? 'future' : ''}">${title}</span>
          <span class="cut grow faint">${innermost(active).join(', ')}</span>
          <span class="figure">${timeText(time).time}</span>`,
      isChosen: ({ number }) => number === cursor,
      choose: ({ number }) => go(number),
    });
  }
}
