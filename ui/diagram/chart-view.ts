// A statechart, with the live state of one machine on it.

import type { PropertyDeclarations, PropertyValues } from 'lit';
import type { Statechart } from '../../runtime/description/description.js';
import type { MachineView } from '../../runtime/desk/desk.js';
import type { Label } from '../base/labels.js';
import { IDLE_TIMER } from './chart/captions.js';
import { drawChart } from './chart/draw.js';
import type { Part } from './figure/figure.js';
import { countdown } from './view/countdown.js';
import { DiagramElement, type Subject } from './view/diagram-element.js';
import type { Scene } from './view/scene.js';

const CHART: Label = ['diagram.chart', 'Statechart of {name}'];
const NO_CHART: Label = ['diagram.noChart', 'There is no state machine to show.'];
const STATE: Label = ['diagram.state', 'State {text}'];
const ACTIVE: Label = ['diagram.activeState', 'Active state {text}'];
const TRANSITION: Label = ['diagram.transition', 'From {from} to {to}: {text}'];
const STAYS: Label = ['diagram.staysIn', 'In {from}: {text}'];
const AUTOMATIC: Label = ['diagram.automatic', 'automatic'];
const TAKEN: Label = ['diagram.taken', '{text} (just taken)'];
const COLLAPSE: Label = ['diagram.collapse', 'Collapse {name}'];
const EXPAND: Label = ['diagram.expand', 'Expand {name}'];

const TICK = 100;

/**
 * Draws a statechart in the box that it is given.
 *
 * @tag rl-chart-view
 * @attr selected - The path of a state, or the id of a transition, to show as chosen.
 * @fires rl-pick - A state or transition was picked: `{ kind, id, source }`.
 * @csspart frame - The area that is panned and zoomed.
 * @csspart bar - The strip below it.
 * @csspart status - The name and source line of the part in hand.
 * @csspart button - Each of the buttons that zoom and fit.
 * @csspart notice - What stands in the place of a drawing.
 * @cssprop --rl-diagram-active - The colour of active states.
 * @cssprop --rl-diagram-taken - The colour of the transition just taken, and of countdowns.
 */
export class ChartViewElement extends DiagramElement {
  static readonly tag = 'rl-chart-view';
  static override properties: PropertyDeclarations = {
    chart: { attribute: false },
    live: { attribute: false },
    now: { attribute: false },
  };

  declare chart: Statechart | null;
  declare live: Pick<MachineView, 'active' | 'taken' | 'timers'> | null;
  /** The clock that the timers' deadlines are on. */
  declare now: () => number;

  #collapsed = new Set<string>();
  #hasFolded = false;
  #stopTicking: (() => void) | null = null;

  constructor() {
    super();
    this.chart = this.live = null;
    this.now = Date.now;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#setTicking(false);
  }

  protected override get emptyLabel(): Label {
    return NO_CHART;
  }

  protected override get leads(): readonly Part[] {
    const parts = this.scene?.pieces.map(({ part }) => part) ?? [];
    const active = parts.filter((part) => this.#isActive(part));
    const isInnermost = ({ id }: Part): boolean =>
      !active.some((one) => one.id.startsWith(`${id}.`));
    return [...active.filter(isInnermost), ...parts.filter((part) => this.#isTaken(part))];
  }

  protected override subjectAfter(changed: PropertyValues): Subject | null | undefined {
    if (!changed.has('chart') && !this.#hasFolded) return undefined;
    const { chart } = this;
    const before = changed.get('chart') as Statechart | null | undefined;
    const nameOf = ({ name, root }: Statechart): string => `${name} ${root.initial}`;
    if (before && (!chart || nameOf(before) !== nameOf(chart))) this.#collapsed.clear();
    this.#hasFolded = false;
    if (!chart) return null;
    const collapsed = new Set(this.#collapsed);
    return {
      name: nameOf(chart),
      key: JSON.stringify([chart.name, chart.root, chart.transitions, [...collapsed]]),
      draw: () => drawChart(chart, { collapsed, isLive: true }),
    };
  }

  protected override press(part: Part): void {
    if (part.kind !== 'fold') return super.press(part);
    if (!this.#collapsed.delete(part.id)) this.#collapsed.add(part.id);
    this.#hasFolded = true;
    this.requestUpdate();
  }

  protected override nameOf(part: Part | null): string {
    const { wording, chart } = this;
    if (!part) return wording.say(CHART, { name: chart?.name ?? '' });
    const { kind, id, text } = part;
    if (kind === 'fold')
      return wording.say(this.#collapsed.has(id) ? EXPAND : COLLAPSE, { name: text });
    if (kind === 'state') return wording.say(this.#isActive(part) ? ACTIVE : STATE, { text });
    const transition = chart?.transitions.find((one) => one.id === id);
    if (!chart || !transition) return text;
    const said = wording.say(transition.to === null ? STAYS : TRANSITION, {
      from: transition.from || chart.name,
      to: transition.to || chart.name,
      text: text || wording.say(AUTOMATIC),
    });
    return this.#isTaken(part) ? wording.say(TAKEN, { text: said }) : said;
  }

  #isActive({ kind, id }: Part): boolean {
    return kind === 'state' && !!this.live?.active.includes(id);
  }

  #isTaken({ kind, id }: Part): boolean {
    return kind === 'transition' && !!this.live?.taken.includes(id);
  }

  protected override decorate(scene: Scene): void {
    scene.mark('active', (part) => this.#isActive(part));
    scene.mark('taken', (part) => this.#isTaken(part));
    this.#tick();
  }

  #tick(): void {
    let isRunning = false;
    for (const { part, gauge } of this.scene?.pieces ?? []) {
      if (!gauge) continue;
      const timer = this.live?.timers.find(({ transition }) => transition === part.id);
      const text = timer ? countdown(timer.deadline - this.now(), this.wording) : IDLE_TIMER;
      if (gauge.textContent !== text) gauge.textContent = text;
      gauge.classList.toggle('running', !!timer);
      isRunning ||= !!timer;
    }
    this.#setTicking(isRunning && this.isConnected);
  }

  #setTicking(isOn: boolean): void {
    if (!isOn) {
      this.#stopTicking?.();
      this.#stopTicking = null;
    } else if (!this.#stopTicking) {
      const view = this.ownerDocument.defaultView!;
      const id = view.setInterval(() => this.#tick(), TICK);
      this.#stopTicking = () => view.clearInterval(id);
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-chart-view': ChartViewElement;
  }
}
