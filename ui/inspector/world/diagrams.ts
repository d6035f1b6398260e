// `<rl-inspector-diagrams>`: the chosen object's statecharts, the class diagram, and the source of
// what is picked in them.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { MachineDescription } from '../../../runtime/description/description.js';
import type { Registrable } from '../../base/element.js';
import { ChartViewElement } from '../../diagram/chart-view.js';
import { ClassViewElement } from '../../diagram/class-view.js';
import type { Picked } from '../../diagram/figure/figure.js';
import { Answer } from '../parts/answer.js';
import { enlarger } from '../parts/layout.js';
import { excerptInChart, excerptInModel, type Excerpt } from '../parts/picks.js';
import { SourceElement } from '../parts/source.js';
import { column, shared } from '../parts/styles.js';
import { classNamed, totalsOf } from './opening.js';
import { PaneElement } from './pane.js';

export class DiagramsElement extends PaneElement {
  static readonly tag = 'rl-inspector-diagrams';
  static override styles = [
    shared,
    column,
    css`
      .canvas {
        position: relative;
        flex: 1 1 0;
        min-height: 0;
      }
      .canvas > * {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        min-height: 0;
      }
      /* The other diagram keeps its size, and so its viewport. */
      .canvas > [inert] {
        visibility: hidden;
        opacity: 0;
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [ChartViewElement, ClassViewElement, SourceElement];
  }

  readonly #file = new Answer<string | null>(this);
  /** The class diagram is laid out only once somebody has asked for it. */
  #hasShownClasses = false;

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
  }

  /** Shows the diagram after the one in view. */
  showNext(): void {
    const machine = this.#machine;
    this.#show(this.#machines[machine ? this.#machines.indexOf(machine) + 1 : 0]);
  }

  get #machines(): readonly MachineDescription[] {
    return classNamed(this.visit.model, this.visit.outlook.className)?.machines ?? [];
  }

  get #chart(): MachineDescription | undefined {
    const machines = this.#machines;
    return machines.find(({ name }) => name === this.visit.outlook.machine) ?? machines[0];
  }

  /** The machine in view, unless the classes are. */
  get #machine(): MachineDescription | undefined {
    return this.visit.outlook.showsClasses ? undefined : this.#chart;
  }

  get #excerpt(): Excerpt | null {
    const { outlook, model } = this.visit;
    const { pick } = outlook;
    if (!pick) return null;
    if (pick.kind === 'problem') {
      return { title: pick.problem.message, source: pick.problem.source, lines: [] };
    }
    if (pick.kind === 'class' || pick.kind === 'association') return excerptInModel(model, pick);
    return this.#chart ? excerptInChart(this.#chart, pick) : null;
  }

  #show(machine: MachineDescription | undefined): void {
    const change = machine ? { machine: machine.name } : {};
    this.visit.look({ ...change, showsClasses: !machine, pick: null });
  }

  protected override willUpdate(): void {
    const { probe, desk } = this.visit;
    const file = this.#excerpt?.source?.replace(/:\d+$/, '');
    this.#file.follow([probe, file], desk, async () => (file ? probe.source(file) : null));
    this.#hasShownClasses ||= !this.#machine;
  }

  protected override render(): TemplateResult {
    const { visit } = this;
    const excerpt = this.#excerpt;
    const tab = (text: string, machine?: MachineDescription): TemplateResult =>
      html`<button
        type="button"
        aria-pressed=${machine === this.#machine}
        @click=${() => this.#show(machine)}
      >
        ${text}
      </button>`;
    return html`<div class="bar">
        <div class="tabs" role="group" aria-label="Diagrams">
          ${this.#machines.map((one) => tab(`${visit.outlook.className ?? ''}.${one.name}`, one))}
          ${tab('Class diagram')}
        </div>
        ${enlarger(visit.outlook.isEnlarged, (isEnlarged) => visit.look({ isEnlarged }))}
      </div>
      <div class="canvas" @rl-pick=${this.#pick}>${this.#statechart()} ${this.#classes()}</div>
      ${
        excerpt
          ? html`<rl-inspector-source
              .excerpt=${excerpt}
              .text=${(this.#file.isCurrent && this.#file.value) || null}
              @rl-dismiss=${this.#dismiss}
            ></rl-inspector-source>`
          : nothing
      }`;
  }

  #statechart(): unknown {
    const { entity, outlook, now } = this.visit;
    const chart = this.#chart;
    if (!chart) return nothing;
    const { pick } = outlook;
    return html`<rl-chart-view
      ?inert=${!this.#machine}
      .chart=${chart}
      .live=${entity?.machines.find(({ name }) => name === chart.name) ?? null}
      .now=${now}
      .selected=${pick?.kind === 'state' || pick?.kind === 'transition' ? pick.id : null}
    ></rl-chart-view>`;
  }

  #classes(): unknown {
    const { model, status, outlook } = this.visit;
    if (!this.#hasShownClasses) return nothing;
    return html`<rl-class-view
      ?inert=${this.#machine !== undefined}
      .model=${model}
      .counts=${Object.fromEntries(totalsOf(model, status.counts))}
      .selected=${outlook.pick?.kind === 'class' ? outlook.pick.id : outlook.className}
    ></rl-class-view>`;
  }

  readonly #pick = ({ detail: pick }: CustomEvent<Picked>): void => {
    this.visit.look({ pick, showsClasses: !this.#machine });
    if (pick.kind === 'class') this.visit.chooseClass(pick.id);
  };

  readonly #dismiss = (): void => {
    this.focus();
    this.visit.look({ pick: null });
  };
}
