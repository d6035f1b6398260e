// An entity's machine, live.

import { css, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Entity } from 'ruleloom/runtime';
import { describeModel } from '../../runtime/description/describe.js';
import type { MachineDescription } from '../../runtime/description/description.js';
import { machineView, watchTransitions } from '../../runtime/desk/machines.js';
import { BoundElement } from '../base/bound-element.js';
import type { Registrable } from '../base/element.js';
import type { Label } from '../base/labels.js';
import { theme } from '../base/theme.js';
import { ChartViewElement } from './chart-view.js';

const NO_SUCH_MACHINE: Label = [
  'diagram.noSuchMachine',
  '{class} has no state machine called {name}. It has: {machines}',
];

function machinesOf({ $world, $class }: Entity): readonly MachineDescription[] {
  return describeModel($world).classes.find(({ name }) => name === $class)?.machines ?? [];
}

/**
 * Shows an entity's machine as a statechart: its active states, the transition just taken, and its
 * timers counting down. It is 24rem high unless it is given a height.
 *
 * @tag rl-statechart
 * @attr for - The entity: `Game` for the oldest of that class, or `Book#7`.
 * @attr machine - The machine's name. By default, the entity's first.
 * @fires rl-pick - A state or transition was picked: `{ kind, id, source }`.
 * @csspart frame - The area that is panned and zoomed.
 * @csspart bar - The strip below it.
 * @csspart status - The name and source line of the part in hand.
 * @csspart button - Each of the buttons that zoom and fit.
 * @csspart notice - What stands in the place of a drawing.
 * @cssprop --rl-diagram-active - The colour of active states.
 * @cssprop --rl-diagram-taken - The colour of the transition just taken, and of countdowns.
 */
export class StatechartElement extends BoundElement {
  static readonly tag = 'rl-statechart';
  static override properties: PropertyDeclarations = { machine: {} };
  static override styles = [
    theme,
    css`
      :host {
        display: grid;
        height: 24rem;
        overflow: clip;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--panel);
      }
      p {
        place-self: center;
        margin: 1rem;
        color: var(--danger);
      }
    `,
  ];

  protected static override get uses(): readonly Registrable[] {
    return [ChartViewElement];
  }

  /** The machine's name. By default, the entity's first. */
  declare machine: string | null;

  #watched: { readonly entity: Entity; readonly stop: () => void } | null = null;
  /** By machine. */
  readonly #taken = new Map<string, readonly string[]>();
  readonly #now = (): number => this.#watched?.entity.$world.now ?? 0;

  constructor() {
    super();
    this.machine = null;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watch(null);
  }

  /** `updateComplete` waits for the drawing too. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isSettled = await super.getUpdateComplete();
    await this.renderRoot.querySelector(ChartViewElement.tag)?.updateComplete;
    return isSettled;
  }

  #watch(entity: Entity | null): void {
    if (entity === (this.#watched?.entity ?? null)) return;
    this.#watched?.stop();
    this.#taken.clear();
    this.#watched = entity && {
      entity,
      stop: watchTransitions(entity, (machine, ids) => {
        this.#taken.set(machine, ids);
        this.requestUpdate();
      }),
    };
  }

  protected override render(): TemplateResult {
    const entity = this.boundEntity;
    this.#watch(this.isConnected ? entity : null);
    const machines = entity ? machinesOf(entity) : [];
    const chart = machines.find(({ name }) => !this.machine || name === this.machine) ?? null;
    if (entity && this.machine && !chart && machines.length > 0) {
      const values = {
        class: entity.$class,
        name: this.machine,
        machines: machines.map(({ name }) => name).join(', '),
      };
      return html`<p part="notice" role="alert">${this.wording.say(NO_SUCH_MACHINE, values)}</p>`;
    }
    return html`<rl-chart-view
      exportparts="frame, bar, status, button, notice"
      .labels=${this.labels}
      .chart=${chart}
      .live=${entity && chart && machineView(entity, chart.name, this.#taken.get(chart.name))}
      .now=${this.#now}
    ></rl-chart-view>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-statechart': StatechartElement;
  }
}
